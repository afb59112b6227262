// Input that belongs to no one button: a laptop's keys, and a finger lifting from the keypad.

/** @import {State} from "./types.js" */

import { parts } from "../../rules/cells.js";
import { CARD_NAMES, CARDS, highestCount, leftOf, NOBODY } from "../../rules/deal.js";
import { byId } from "../../ui/dom.js";
import { answer, save, select, sendPiles, tapCard, tapName, undo } from "./round/actions.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };
/** @type {Record<string, string>} */
const CARD_KEYS = { q: CARD_NAMES[0], t: CARD_NAMES[1], j: CARD_NAMES[2] };

/** @type {(event: Event, selector: string) => HTMLElement | null} */
const within = ({ target }, selector) =>
  target instanceof Element ? target.closest(selector) : null;

/**
 * A browser takes most of a frame to turn a touch into a click. The keypad does not wait.
 * @param {AbortSignal} signal
 */
export function listenToTaps(signal) {
  /** @param {TouchEvent} event */
  function lift(event) {
    const key = within(event, ".key, .save");
    // An event that cannot be cancelled means that the finger was scrolling.
    if (!key || !event.cancelable) return;
    const { left, right, top, bottom } = key.getBoundingClientRect();
    const { clientX: x, clientY: y } = event.changedTouches[0];
    if (x < left || x > right || y < top || y > bottom) return;
    event.preventDefault();
    key.click();
  }
  addEventListener("touchend", lift, { passive: false, signal });
}

/** @type {(state: State, signal: AbortSignal) => void} */
export function listenToKeys(state, signal) {
  // A digit is entered at once, so 10 to 17 start with + and never depend on typing speed.
  let tens = 0;
  /** @param {KeyboardEvent} event */
  function press(event) {
    const { key } = event;
    if (!document.querySelector(".keypad") || document.querySelector("dialog[open]")) return;
    if (event.ctrlKey || event.metaKey || event.altKey || key === "Shift") return;
    const { cursor, ids, phase, deal, pile } = state.editor;
    const own = state.view === "own";
    const [field, whose] = parts(cursor ?? "");
    const number = tens + Number(key);
    tens = key === "+" ? 10 : 0;

    if (/^\d$/.test(key) && cursor && !event.repeat) {
      const value = cursor in CARDS ? [NOBODY, ...deal.dealtIn][number] : number;
      const most = highestCount(field, deal.dealtIn.length);
      if (cursor in CARDS ? value >= NOBODY : value <= most) answer(state, value);
    } else if (key in CARD_KEYS) tapCard(state, CARD_KEYS[key]);
    else if (key === "p" && phase !== "bids" && whose >= 0 && !own) {
      const next = pile === undefined ? whose : leftOf(pile, deal.dealtIn);
      tapName(state, next);
    } else if (key === "Backspace") undo(state);
    else if (key === "Enter" && !within(event, "a, button")) (own ? sendPiles : save)(state);
    else if (key in STEPS && !own && !within(event, ".scores")) {
      const shown = phase === "bids" ? ids.slice(0, deal.dealtIn.length) : ids;
      const at = cursor ? shown.indexOf(cursor) : Math.min(-STEPS[key], 0);
      select(state, shown[(at + STEPS[key] + shown.length) % shown.length]);
    } else return;
    event.preventDefault();
    // The focus leaves whatever button was last clicked, so that Enter saves.
    if (!state.dialog) byId("main").focus({ preventScroll: true });
  }
  addEventListener("keydown", press, { signal });
}
