// The table's words for numbers, names, cells and clashes.

/** @import {Clash, Seat, Sheet} from "./types.js" */
/** @typedef {{names: string[]}} Named */

import { parts } from "./cells.js";
import { CARDS, HEARTS, hiddenByKitty, NOBODY, tricksInRound } from "./deal.js";
import { formats } from "./language.js";
import { visible } from "./looks.js";

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** @param {number} points With a true minus sign: a hyphen is easy to miss in a dim room. */
export const total = (points) => String(points).replace("-", "−");
/** @param {number} points */
export const signed = (points) => (points > 0 ? `+${points}` : total(points));
/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) =>
  `${total(count)} ${noun}${Math.abs(count) === 1 ? "" : "s"}`;
/** @param {string[]} words */
export const listed = (words) => formats().list.format(words);

/**
 * A name made safe to put in a sentence. A Hebrew or Arabic one would pull the numbers after it to
 * its left, so it is wrapped in isolation marks. Characters that force a direction are dropped.
 * @param {string} name
 */
export function isolated(name) {
  if (!visible(name).trim()) return "(no name)";
  const plain = name.replace(/[\u202a-\u202e\u2066-\u2069]/g, "");
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}

/** @type {(sheet: Named, seat: Seat) => string} */
export const nameOf = ({ names }, seat) => isolated(names[seat]);

/** @type {(sheet: Sheet, seat: Seat, dealtIn?: number) => string} */
export function holderName(sheet, seat, dealtIn = sheet.deal(sheet.number).dealtIn.length) {
  if (seat !== NOBODY) return nameOf(sheet, seat);
  return hiddenByKitty(dealtIn, sheet.game.rules) ? "Kitty" : "Nobody";
}

/** @type {(sheet: Named, id: string) => string} */
export function cellName(sheet, id) {
  const [field, seat] = parts(id);
  return CARDS[field] ?? `${nameOf(sheet, seat)}’s ${field === "bids" ? "bid" : field}`;
}

/** @type {(sheet: Sheet, id: string, value: number | undefined, dealtIn?: number) => string} */
export function cellValue(sheet, id, value, dealtIn) {
  if (value === undefined) return "blank";
  return id in CARDS ? holderName(sheet, value, dealtIn) : String(value);
}

/** @type {(sheet: Sheet, dealtIn: Seat[], clash: Clash) => string} */
export function clashMessage(
  sheet,
  { length: size },
  { code, cells, count = 0, seat = 0, tricks = 0 },
) {
  const hidden = hiddenByKitty(size, sheet.game.rules);
  switch (code) {
    case "table_size":
      return `A round needs ${sheet.game.rules.fewest_players} to 6 players dealt in, not ${size}.`;
    case "even_bids":
      return `The last bid may not make the bids add up to ${count}.`;
    case "out_of_range":
      return `With ${size} dealt in, ${cellName(sheet, cells[0])} cannot be that high.`;
    case "trick_total":
      return `That makes ${counted(count, "trick")}, not ${tricksInRound(size)}.`;
    case "too_many_hearts":
      return count > HEARTS
        ? `That makes ${count} hearts, not ${HEARTS}.`
        : `All ${HEARTS} hearts are counted, so somebody has the ${CARDS.ten_of_hearts}.`;
    case "cards_missing":
      return `That leaves ${counted(count, "card")} unclaimed${hidden ? `, for a kitty of ${hidden}` : ""}.`;
    case "ten_without_heart":
      return `${nameOf(sheet, seat)} has no hearts, and the ten is one.`;
    default:
      return `${nameOf(sheet, seat)} cannot hold ${counted(count, "scoring card")} with ${counted(tricks, "trick")}.`;
  }
}
