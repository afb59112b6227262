// Players and cards as the screen draws them.

/** @import {Seat, Sheet} from "../rules/types.js" */
/** @import {Child} from "./dom.js" */

import { CARDS } from "../rules/deal.js";
import { _, ngettext } from "../rules/language.js";
import { distinctShort } from "../rules/looks.js";
import { isolated, nameOf, signed } from "../rules/words.js";
import { h } from "./dom.js";

const FEWEST_LETTERS = 3;

/** @param {{colour: string, initial: string}} look */
export const badge = ({ colour, initial }) =>
  h(`span.badge.colour-${colour}`, { "aria-hidden": "true" }, initial);

/** @type {(sheet: Sheet, seat: Seat) => Child} Their badge, and their name in full. */
export const player = (sheet, seat) => [badge(sheet.looks[seat]), nameOf(sheet, seat)];

/** @param {number} number */
export const points = (number) =>
  h("b", { is: { gain: number > 0, loss: number < 0 } }, signed(number));

/** @param {string} card Drawn as a playing card, so that it cannot be taken for a count. */
export const playingCard = (card) =>
  h(
    "span.mini-card",
    { is: { heart: card !== "queen_of_spades" } },
    CARDS[card].slice(0, -2),
    h("span", CARDS[card].slice(-2)),
  );

/** @param {string} path Drawn with a pen on a square of 24. */
export const icon = (path) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: path }));

const sack = icon("M9 7 7 2h10l-2 5zm0 0c-8 8-7 15 3 15s11-7 3-15");

/** @type {(sheet: Sheet, seat: Seat) => Child} Red when the next one costs. */
export function bags(sheet, seat) {
  const [count, { bag_limit: limit, bag_penalty: penalty }] = [sheet.bags[seat], sheet.game.rules];
  if (!count) return null;
  const full = count === limit - 1;
  const held = ngettext("{count} bag", "{count} bags", count);
  const warning = full && _("the next bag scores {points}", { points: signed(penalty) });
  const label = [held, warning].filter(Boolean).join(", ");
  const attributes = { is: { full }, role: "img", "aria-label": label };
  return h("span.bags", attributes, sack, count, full && "!");
}

/** Follows the name of whoever holds the phone, for those who cannot see that it is marked. */
export const you = () => h("span.unseen", " ", _("(you)"));

export const crown = () =>
  h(
    "svg.crown",
    { viewBox: "0 0 24 24", role: "img", "aria-label": _("in the lead") },
    h("path", { d: "M4 17 2 6l6 5 4-8 4 8 6-5-2 11zm0 2h16v2H4z" }),
  );

// A name that the browser cut off could look like another. So each place on the screen that shows
// names finds out how many letters it has room for, and names are shortened to stay distinct.

/** @type {Record<string, number>} */
let lettersAt = {};
/** @type {Set<string>} Each place and text that is known to fit. */
const measured = new Set();
let unmeasured = false;
/** @type {string[]} */
let namesMeasured = [];

/** Call this when the room for names has changed. */
export function forgetFits() {
  lettersAt = {};
  measured.clear();
}

/**
 * A name, or a line that `say` makes of it, with the name shortened as far as that place needs.
 * @param {Sheet} sheet
 * @param {Seat} seat
 * @param {string} place
 * @param {(name: string) => string} [say]
 */
export function fittedName({ names }, seat, place, say = (name) => name) {
  if (names !== namesMeasured && names.join() !== namesMeasured.join()) forgetFits();
  namesMeasured = names;
  const room = lettersAt[place];
  const name = room ? distinctShort(names, room)[seat] : names[seat];
  const text = say(isolated(name));
  const fit = `${place} ${text}`;
  if (name.length > FEWEST_LETTERS && !measured.has(fit)) {
    measured.add(fit);
    unmeasured = true;
  }
  return h("span.name.clip", { "data-place": place, "data-letters": [...name].length }, text);
}

/** Measures the names on screen if any is new. True if some are now shorter, and need redrawing. */
export function shortenOverflowing() {
  if (!unmeasured) return false;
  unmeasured = false;
  const before = { ...lettersAt };
  let shortened = false;
  for (const name of document.querySelectorAll("[data-place]")) {
    const { scrollWidth, clientWidth, textContent } = name;
    const place = name.getAttribute("data-place") ?? "";
    // On a zoomed page, WebKit can round the two widths of a name that fits one pixel apart.
    if (scrollWidth <= clientWidth + 1 || before[place] <= FEWEST_LETTERS) continue;
    const letters = Math.min(Number(name.getAttribute("data-letters")), before[place] ?? Infinity);
    const excess = Math.ceil([...textContent].length * (1 - clientWidth / scrollWidth));
    const room = Math.max(letters - excess, FEWEST_LETTERS);
    lettersAt[place] = Math.min(room, lettersAt[place] ?? room);
    shortened = unmeasured = true;
  }
  return shortened;
}
