// The table screen: drawn from the game's JSON and the phone's unsent entries, never waiting.

import "../pages/forms.js";
import { sheetOf } from "../game/sheet.js";
import { connect } from "../phone/connection.js";
import { stayAvailable } from "../phone/device.js";
import { nextStep, openOutbox } from "../phone/outbox.js";
import { gamesWith, stored } from "../phone/storage.js";
import { h, redraw } from "./dom.js";
import { openDrafts } from "./drafts.js";
import { openEditor } from "./editor.js";
import { listen } from "./input.js";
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
const drafts = openDrafts(page.urls.page);
// A page reopened without a network may be older than what has been saved since.
const copy = stored("game", page.urls.page);

/** Everything that views and actions share. `draw` adds the sheet, the editor and any trouble. */
const table = {
  page,
  outbox,
  drafts,
  /** After a person acts. Whatever showed only for the moment gives way to `passing`. */
  update(passing) {
    Object.assign(table, { warning: null, dialog: null, said: "" }, passing);
    draw();
    requestAnimationFrame(() => {
      // The rows scroll only with large text, or on a phone on its side.
      document.querySelector(".cell[aria-current]")?.scrollIntoView({ block: "nearest" });
      if (table.entries.length) table.link.wake();
    });
  },
};

function draw() {
  const { link } = table;
  const entries = outbox.all();
  const sheet = sheetOf(link.game, entries);
  const editor = openEditor(sheet, drafts, outbox);
  const step = nextStep(entries, link.game);
  const trouble = link.refusal
    ? { entry: step?.entry, ...link.refusal }
    : step?.trouble
      ? step
      : drafts.stranded(sheet);
  const atTheSheet = location.hash === "#scores" && !wide.matches && !editor.fixing;
  const entering = page.canScore && editor.active && !atTheSheet && !trouble;
  Object.assign(table, { entries, sheet, editor, trouble, entering, sending: Boolean(step) });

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
  element("menu").classList.toggle("cut-off", !link.online || Boolean(step?.body));
  element("half-entered").hidden = !drafts.rounds().length;
  speak(table, element("voice"));
}

function question() {
  const { number, cursor, cells } = table.editor;
  return [number, cursor, cells[cursor]].join();
}

let drawnFrom;
/** After the server or another tab may have changed something. */
function refresh() {
  const { game, ...rest } = table.link;
  const state = JSON.stringify([game.revision, rest, outbox.all(), drafts.all()]);
  if (state === drawnFrom) return;
  drawnFrom = state;
  copy.set(rest.refusal?.trouble === "lockedOut" ? null : game);
  const before = table.editor && question();
  draw();
  if (before && before !== question()) table.movedAt = performance.now();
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
