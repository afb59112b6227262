// Rounds that cannot have happened, and blanks that can have only one value. Both work on a round
// that is half entered, in any order. A test holds `clashes` equal to scorekeeper/sparts/checks.py.

/** @import {Cells, Clash, Count, Key, Rules} from "./types.js" */

import { CELL } from "./cells.js";
import {
  COUNTS,
  FEWEST_DEALT_IN,
  HEARTS,
  hiddenByKitty,
  highestCount,
  kittySize,
  MOST_DEALT_IN,
  NOBODY,
  sum,
  tricksInRound,
} from "./sparts.js";

const MISCOUNTS = ["trick_total", "too_many_hearts", "cards_missing", "too_many_cards"];
const HONOURS = ["queen_of_spades", "jack_of_diamonds"];

/** @param {{code: string}} clash A round with only miscounts can be saved as called. */
export const isMiscount = ({ code }) => MISCOUNTS.includes(code);

/**
 * Why a round is impossible, however its blanks are filled.
 * @type {(cells: Cells, dealtIn: Key[], rules: Rules) => Clash[]}
 */
export function clashes(cells, dealtIn, rules) {
  const size = dealtIn.length;
  if (size < FEWEST_DEALT_IN || size > MOST_DEALT_IN) return [{ code: "table_size", cells: [] }];
  /** @type {Clash[]} */
  const found = [];
  /** @type {(code: string, ids: string[], figures?: Partial<Clash>) => void} */
  const clash = (code, ids, figures) =>
    found.push({ code, cells: ids.filter((id) => id in cells), ...figures });
  /** @type {(field: Count) => string[]} */
  const ids = (field) => dealtIn.map((key) => CELL[field][key]);
  /** @type {(number | undefined)[][]} Both are in the order of `dealtIn`. */
  const [tricks, hearts] = [ids("tricks"), ids("hearts")].map((all) => all.map((id) => cells[id]));
  const [taken, counted, most] = [sum(tricks), sum(hearts), tricksInRound(size)];

  for (const field of COUNTS) {
    const limit = highestCount(field, size);
    for (const id of ids(field)) if (cells[id] > limit) clash("out_of_range", [id]);
  }
  if (taken > most || (taken < most && !tricks.includes(undefined))) {
    clash("trick_total", ids("tricks"), { count: taken });
  }
  const noTen = cells.ten_of_hearts === NOBODY;
  if (counted > HEARTS || (counted === HEARTS && noTen)) {
    clash("too_many_hearts", ids("hearts"), { count: counted });
  }

  // One player may have taken the kitty, and so hold that many more cards than their tricks do.
  let spare = rules.kitty === "taken" ? kittySize(size) : 0;
  /** @param {Key} key */
  const heldBy = (key) => HONOURS.filter((card) => cells[card] === key);
  const room = tricks.map((own) => (own ?? Math.max(most - taken, 0)) * size);
  const mostHearts = dealtIn.map(
    (key, index) => hearts[index] ?? (room[index] && room[index] + spare - heldBy(key).length),
  );
  const looseHearts = Math.max(HEARTS - sum(mostHearts), 0);
  const loose = (looseHearts || Number(noTen && counted < HEARTS)) + heldBy(NOBODY).length;
  if (loose > hiddenByKitty(size, rules)) {
    clash("cards_missing", [...ids("hearts"), ...heldBy(NOBODY)], { count: loose });
  }

  dealtIn.forEach((key, index) => {
    const hasTen = cells.ten_of_hearts === key;
    if (hasTen && hearts[index] === 0) {
      clash("ten_without_heart", [CELL.hearts[key], "ten_of_hearts"], { key });
    }
    const count = (hearts[index] ?? Number(hasTen)) + heldBy(key).length;
    const excess = count - room[index];
    if (room[index] && excess > 0 && excess <= spare) spare = 0;
    else if (excess > 0) {
      const pile = [CELL.tricks[key], CELL.hearts[key], ...heldBy(key)];
      clash("too_many_cards", pile, { key, count, tricks: room[index] / size });
    }
  });
  return found;
}

/**
 * The blank cells whose values follow from the others.
 * @type {(cells: Cells, dealtIn: Key[], rules: Rules) => Cells}
 */
export function workOut(cells, dealtIn, rules) {
  /** @type {Cells} */
  const worked = {};
  /** @param {string} id */
  const known = (id) => cells[id] ?? worked[id];
  /** @type {(field: Count, total: number, lastIsKnown: boolean) => void} */
  const complete = (field, total, lastIsKnown) => {
    const ids = dealtIn.map((key) => CELL[field][key]);
    const blanks = ids.filter((id) => known(id) === undefined);
    const left = total - sum(ids.map(known));
    if (left === 0 || (left > 0 && blanks.length === 1 && lastIsKnown)) {
      for (const id of blanks) worked[id] = left;
    }
  };
  complete("tricks", tricksInRound(dealtIn.length), true);
  for (const key of dealtIn) {
    if (known(CELL.tricks[key]) === 0 && !(CELL.hearts[key] in cells)) worked[CELL.hearts[key]] = 0;
  }
  complete("hearts", HEARTS, !hiddenByKitty(dealtIn.length, rules));
  return worked;
}
