// The table's words for numbers, names, cells, clashes and a score's arithmetic.

/** @import {Clash, Key, ScoredRound, Sheet} from "./types.js" */
/** @typedef {{names: string[]}} Named */

import { CELL, parts } from "./cells.js";
import { visible } from "./looks.js";
import { bidParts } from "./scoring.js";
import { CARDS, HEARTS, hiddenByKitty, NOBODY, tricksInRound } from "./sparts.js";

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const SAT_OUT = {
  nothing: "Sat out",
  average: "Sat out (the round’s average)",
  lowest: "Sat out (the round’s lowest)",
};

/** @param {number} points With a true minus sign: a hyphen is easy to miss in a dim room. */
export const total = (points) => String(points).replace("-", "−");
/** @param {number} points */
export const signed = (points) => (points > 0 ? `+${points}` : total(points));
/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) =>
  `${total(count)} ${noun}${Math.abs(count) === 1 ? "" : "s"}`;
/** @param {string[]} words */
export const listed = (words) =>
  [words.slice(0, -1).join(", "), words.at(-1)].filter(Boolean).join(" and ");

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

/** @type {(sheet: Named, key: Key) => string} */
export const nameOf = ({ names }, key) => isolated(names[key]);

/** @type {(sheet: Sheet, key: Key, dealtIn?: number) => string} */
export function holderName(sheet, key, dealtIn = sheet.deal(sheet.number).dealtIn.length) {
  if (key !== NOBODY) return nameOf(sheet, key);
  return hiddenByKitty(dealtIn, sheet.game.rules) ? "Kitty" : "Nobody";
}

/** @type {(sheet: Named, id: string) => string} */
export function cellName(sheet, id) {
  const [field, key] = parts(id);
  return CARDS[field] ?? `${nameOf(sheet, key)}’s ${field === "bids" ? "bid" : field}`;
}

/** @type {(sheet: Sheet, id: string, value: number | undefined, dealtIn?: number) => string} */
export function cellValue(sheet, id, value, dealtIn) {
  if (value === undefined) return "blank";
  return id in CARDS ? holderName(sheet, value, dealtIn) : String(value);
}

/** @type {(sheet: Sheet, dealtIn: Key[], clash: Clash) => string} */
export function clashMessage(
  sheet,
  { length: size },
  { code, cells, count = 0, key = 0, tricks = 0 },
) {
  const hidden = hiddenByKitty(size, sheet.game.rules);
  switch (code) {
    case "table_size":
      return `A round needs 4, 5 or 6 players dealt in, not ${size}.`;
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
      return `${nameOf(sheet, key)} has no hearts, and the ten is one.`;
    default:
      return `${nameOf(sheet, key)} cannot hold ${counted(count, "scoring card")} with ${counted(tricks, "trick")}.`;
  }
}

/**
 * One player's score in a round, as reasons with their points. A test holds it equal to the Python.
 * @type {(sheet: Sheet, round: ScoredRound, key: Key) => [string, number][]}
 */
export function arithmetic({ game }, { cells, scores, dealtIn }, key) {
  const { satOut, sitOut, forBid, forExtra, held, hearts, forHearts } = scores[key];
  if (satOut) return [[SAT_OUT[game.rules.sit_out], sitOut]];
  const [bid, tricks] = [cells[CELL.bids[key]], cells[CELL.tricks[key]]];
  const lost = tricks > bid && !forBid && bidParts(game, dealtIn.length, bid, bid)[0];
  const why = bid ? "only an exact bid gets" : "a missed zero gets no";
  /** @type {[string, number][]} */
  const steps = [[`Bid ${bid}, took ${tricks}${lost ? ` (${why} ${signed(lost)})` : ""}`, forBid]];
  if (forExtra) steps.push([counted(tricks - bid, "extra trick"), forExtra]);
  for (const card of held) steps.push([CARDS[card], game.rules[card]]);
  const noun = held.includes("ten_of_hearts") ? "other heart" : "heart";
  if (hearts) steps.push([counted(hearts, noun), forHearts]);
  return steps;
}
