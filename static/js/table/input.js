// Input that belongs to no one button: a laptop's keys, double taps, and leaving.

import { parts } from "../game/cells.js";
import { CARDS, highestCount, NOBODY } from "../game/sparts.js";
import { storageWorks } from "../phone/storage.js";
import { enter, save, select, undo } from "./actions.js";

const STEPS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

const DOUBLE_TAP = { px: 24, ms: 300, msBeforeARematch: 1500 };

export function listen(table) {
  listenToKeys(table);
  dropDoubleTaps();
  hurryTheKeypad();
  addEventListener("hashchange", () => table.update({ cameFromEntry: true }));
  addEventListener("beforeunload", (event) => {
    const cannotReturn = !table.link.online && !navigator.serviceWorker?.controller;
    const unsaved = table.entries.length || table.drafts.rounds().length;
    if (table.page.canScore && (cannotReturn || (unsaved && !storageWorks())))
      event.preventDefault();
  });
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("close", () => !dialog.open && table.dialog && table.update());
    dialog.addEventListener("click", (event) => {
      // Leaving with the server gone would swap a page that works for the browser's error.
      if (event.target.closest(".cut-off a")) event.preventDefault();
      else if (event.target === dialog) dialog.close();
    });
  }
}

/** A browser takes most of a frame to turn a touch into a click. The keypad does not wait. */
function hurryTheKeypad() {
  const lift = (event) => {
    const key = event.target.closest(".key");
    // Not cancelable: the finger was scrolling.
    if (!key || !event.cancelable) return;
    const [{ clientX: x, clientY: y }] = event.changedTouches;
    const { left, right, top, bottom } = key.getBoundingClientRect();
    if (x < left || x > right || y < top || y > bottom) return;
    event.preventDefault();
    key.click();
  };
  addEventListener("touchend", lift, { passive: false });
}

/** Saving changes the screen, so the second half of a double tap would land on something else. */
function dropDoubleTaps() {
  let first;
  const check = (tap) => {
    const near = first && Math.hypot(tap.x - first.x, tap.y - first.y) < DOUBLE_TAP.px;
    const ms = tap.target.closest("[form=rematch]") ? DOUBLE_TAP.msBeforeARematch : DOUBLE_TAP.ms;
    if (near && tap.timeStamp - first.timeStamp < ms) {
      tap.preventDefault();
      tap.stopPropagation();
    } else first = tap.detail && tap.target.closest(".save, .primary") && tap;
  };
  addEventListener("click", check, { capture: true });
}

function listenToKeys(table) {
  // A digit is entered at once, so 10 to 13 start with + and never depend on typing speed.
  let tens = 0;
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const elsewhere = document.querySelector("dialog[open]") || !document.querySelector(".pad");
    if (elsewhere || event.ctrlKey || event.metaKey || event.altKey || key === "Shift") return;
    const { cursor, ids, bidding } = table.editor;
    const { order, players } = table.sheet;
    const number = tens + Number(key);
    tens = key === "+" ? 10 : 0;

    if (/^\d$/.test(key) && cursor && !event.repeat) {
      const most = highestCount(parts(cursor)[0], players);
      const value = cursor in CARDS ? [NOBODY, ...order][number] : number;
      if (value <= most) enter(table, cursor, value);
    } else if (key === "Backspace") undo(table);
    else if (key === "Enter" && !target.closest("a, button")) save(table);
    else if (key in STEPS && !target.closest(".scores")) {
      const shown = bidding ? ids.slice(0, players) : ids;
      const at = cursor ? shown.indexOf(cursor) : Math.min(-STEPS[key], 0);
      select(table, shown.at((at + STEPS[key]) % shown.length));
    } else return;
    event.preventDefault();
    // Off whatever button was last clicked, so that Enter saves.
    if (!table.dialog) document.querySelector("main").focus({ preventScroll: true });
  });
}
