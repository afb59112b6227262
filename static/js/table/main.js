// The table screen: drawn from the game's JSON and the phone's unsent entries, never waiting.

import "../forms.js";
import { connect } from "./connection.js";
import { stayAvailable } from "./device.js";
import { h, redraw } from "./dom.js";
import { openDraft } from "./draft.js";
import { listenToKeyboard } from "./keyboard.js";
import { openOutbox, plan } from "./outbox.js";
import { sheetOf } from "./sheet.js";
import { gamesWith, stored } from "./storage.js";
import { dialogContent } from "./views/dialogs.js";
import { grid } from "./views/grid.js";
import { header, saveState } from "./views/header.js";
import { pad, spokenPrompt } from "./views/pad.js";
import { scores, spokenTotals } from "./views/scores.js";
import { troubleView } from "./views/trouble.js";

const page = JSON.parse(document.getElementById("page").textContent);
const [top, main, dialog, voice] = ["top", "main", "dialog", "voice"].map((id) =>
  document.getElementById(id),
);
const wide = matchMedia("(min-width: 56rem) and (min-height: 34rem)");
const outbox = openOutbox(page.urls.page);
const drafts = stored("drafts", page.urls.page);
const copy = stored("game", page.urls.page);

/** Everything that views and actions share. */
const table = {
  page,
  outbox,
  /** After a person acts: what was showing for the moment is replaced by `passing`. */
  update(passing) {
    Object.assign(table, { warning: null, dialog: null, said: "" }, passing);
    draw();
    if (table.entries.length) table.link.wake();
  },
};

let drawnFrom;
function refresh() {
  const { game, online, refusal, chart, nextGame } = table.link;
  const state = JSON.stringify([
    game.revision,
    online,
    refusal,
    chart,
    nextGame,
    outbox.all(),
    drafts.get(),
  ]);
  if (state === drawnFrom) return;
  drawnFrom = state;
  // A page reopened without a network may be older than what has been saved since.
  copy.set(refusal?.trouble === "lockedOut" ? null : game);
  draw();
}

function draw() {
  const { link } = table;
  table.entries = outbox.all();
  const [entry] = table.entries;
  const sheet = sheetOf(link.game, table.entries);
  const draft = openDraft(sheet, drafts, outbox);
  const trouble = link.refusal ?? (entry && plan(entry, link.game));
  Object.assign(table, { sheet, draft, trouble: trouble?.trouble && trouble });
  table.entering =
    page.canScore && draft.active && (draft.fixing || wide.matches || location.hash !== "#scores");

  redraw(top, header(table));
  if (table.trouble) redraw(main, [troubleView(table)]);
  else {
    const entry = table.entering && h("section.entry", { id: "entry" }, grid(table), pad(table));
    redraw(main, [entry, (!entry || wide.matches) && scores(table)]);
  }
  const content = table.dialog && !table.trouble && dialogContent(table);
  redraw(dialog, content || []);
  if (content && !dialog.open) dialog.showModal();
  if (!content) dialog.close();
  document.getElementById("menu").classList.toggle("cut-off", !link.online || Boolean(entry));
  speak();
}

const spoken = {};
/** Tells a screen reader what was just done, and whatever is new. */
function speak() {
  const { online } = table.link;
  const now = {
    state: online ? "" : saveState(table),
    totals: table.trouble ? "" : spokenTotals(table.sheet),
    prompt: table.entering && !table.trouble ? spokenPrompt(table) : "",
  };
  const news = [table.said, ...Object.keys(now).map((key) => now[key] !== spoken[key] && now[key])];
  Object.assign(spoken, now);
  table.said = "";
  if (news.some(Boolean)) voice.textContent = news.filter(Boolean).join(" ");
}

for (const url of gamesWith("game")) {
  const other = stored("game", url);
  if (url !== page.urls.page && other.get()?.status !== "playing") other.set(null);
}
const newest = copy.get()?.revision > page.game.revision ? copy.get() : page.game;
table.link = connect(page, { ...page.game, ...newest }, outbox, refresh);
refresh();
listenToKeyboard(table);
stayAvailable(page.urls.worker, () => !table.sheet.finished);

addEventListener("hashchange", () => table.update());
addEventListener("storage", refresh);
wide.addEventListener("change", draw);
dialog.addEventListener("close", () => !dialog.open && table.dialog && table.update());
for (const popup of document.querySelectorAll("dialog")) {
  popup.addEventListener("click", (event) => {
    // Leaving with the server gone would swap a page that works for the browser's error.
    if (event.target.closest(".cut-off a")) event.preventDefault();
    else if (event.target === popup) popup.close();
  });
}

// Saving changes the screen, so the second half of a double tap would land on something else.
let saveTap;
addEventListener(
  "click",
  (tap) => {
    const near = saveTap && Math.hypot(tap.x - saveTap.x, tap.y - saveTap.y) < 24;
    if (near && tap.timeStamp - saveTap.timeStamp < 300) {
      tap.preventDefault();
      tap.stopPropagation();
    } else saveTap = tap.detail && tap.target.closest(".save, .primary") ? tap : null;
  },
  true,
);
