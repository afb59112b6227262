// The table screen: drawn from the game's JSON and the phone's unsent entries, never waiting.

import "../forms.js";
import { connect } from "./connection.js";
import { stayAvailable } from "./device.js";
import { h, redraw } from "./dom.js";
import { openDraft } from "./draft.js";
import { listen } from "./input.js";
import { openOutbox, plan } from "./outbox.js";
import { sheetOf } from "./sheet.js";
import { gamesWith, stored } from "./storage.js";
import { dialogContent } from "./views/dialogs.js";
import { grid } from "./views/grid.js";
import { header } from "./views/header.js";
import { pad } from "./views/pad.js";
import { scores } from "./views/scores.js";
import { troubleView } from "./views/trouble.js";
import { speak } from "./views/voice.js";

const element = (id) => document.getElementById(id);
const page = JSON.parse(element("page").textContent);
const wide = matchMedia("(min-width: 56rem) and (min-height: 34rem)");
const outbox = openOutbox(page.urls.page);
const drafts = stored("drafts", page.urls.page);
// A page reopened without a network may be older than what has been saved since.
const copy = stored("game", page.urls.page);

/** Everything that views and actions share. `draw` adds the sheet, the draft and any trouble. */
const table = {
  page,
  outbox,
  /** After a person acts. Whatever showed only for the moment gives way to `passing`. */
  update(passing) {
    Object.assign(table, { warning: null, dialog: null, said: "" }, passing);
    draw();
    // The rows scroll only with large text, or on a phone on its side.
    document.querySelector(".cell[aria-current]")?.scrollIntoView({ block: "nearest" });
    if (table.entries.length) table.link.wake();
  },
};

function draw() {
  const { link } = table;
  const entries = outbox.all();
  const sheet = sheetOf(link.game, entries);
  const draft = openDraft(sheet, drafts, outbox);
  const next = link.refusal ?? (entries[0] && plan(entries[0], link.game));
  const trouble = next?.trouble && next;
  const atTheSheet = location.hash === "#scores" && !wide.matches && !draft.fixing;
  const entering = page.canScore && draft.active && !atTheSheet && !trouble;
  Object.assign(table, { entries, sheet, draft, trouble, entering });

  redraw(element("top"), header(table));
  redraw(element("main"), [
    trouble && troubleView(table),
    entering && h("section.entry", { id: "entry" }, grid(table), pad(table)),
    !trouble && (!entering || wide.matches) && scores(table),
  ]);

  const dialog = element("dialog");
  const content = table.dialog && !trouble && dialogContent(table);
  redraw(dialog, content || []);
  if (!content) dialog.close();
  else if (!dialog.open) dialog.showModal();
  element("menu").classList.toggle("cut-off", !link.online || entries.length > 0);
  speak(table, element("voice"));
}

let drawnFrom;
/** After the server or another tab may have changed something. */
function refresh() {
  const { game, ...rest } = table.link;
  const state = JSON.stringify([game.revision, rest, outbox.all(), drafts.get()]);
  if (state === drawnFrom) return;
  drawnFrom = state;
  copy.set(rest.refusal?.trouble === "lockedOut" ? null : game);
  draw();
}

for (const url of gamesWith("game")) {
  const other = stored("game", url);
  if (url !== page.urls.page && other.get()?.status !== "playing") other.set(null);
}
const newest = copy.get()?.revision > page.game.revision ? copy.get() : page.game;
table.link = connect(page, { ...page.game, ...newest }, outbox, refresh);
refresh();
listen(table);
stayAvailable(page.urls.worker, () => !table.sheet.finished);
addEventListener("storage", refresh);
wide.addEventListener("change", draw);
