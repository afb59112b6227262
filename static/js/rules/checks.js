// Rounds that cannot have happened. The checks also work on a round that is half entered, in any
// order. A test holds `clashes` equal to scorekeeper/sparts/checks.py.

/** @import {Cells, Clash, Count, Seat, Rules} from "./types.js" */

import { CELL, withKitty } from "./cells.js";
import {
  COUNTS,
  HEARTS,
  hiddenByKitty,
  highestCount,
  kittySize,
  MOST_DEALT_IN,
  NOBODY,
  sum,
  tricksInRound,
} from "./deal.js";

const MISCOUNTS = [
  "trick_total",
  "too_many_hearts",
  "cards_missing",
  "too_many_cards",
  "even_bids",
];
const HONOURS = ["queen_of_spades", "jack_of_diamonds"];

/** @param {{code: string}} clash A round with only miscounts can be saved as called. */
export const isMiscount = ({ code }) => MISCOUNTS.includes(code);

/**
 * Why a round is impossible, however its blanks are filled.
 * @type {(cells: Cells, dealtIn: Seat[], rules: Rules) => Clash[]}
 */
export function clashes(cells, dealtIn, rules) {
  const size = dealtIn.length;
  if (size < rules.fewest_players || size > MOST_DEALT_IN)
    return [{ code: "table_size", cells: [] }];
  /** @type {Clash[]} */
  const found = [];
  /** @type {(code: string, ids: string[], figures?: Partial<Clash>) => void} */
  const clash = (code, ids, figures) =>
    found.push({ code, cells: ids.filter((id) => id in cells), ...figures });
  /** @type {(field: Count) => string[]} */
  const ids = (field) => dealtIn.map((seat) => CELL[field][seat]);
  /** @type {(number | undefined)[][]} All are in the order of `dealtIn`. */
  const [bids, tricks, hearts] = COUNTS.map((field) => ids(field).map((id) => cells[id]));
  const [taken, counted, most] = [sum(tricks), sum(hearts), tricksInRound(size)];

  for (const field of COUNTS) {
    const limit = highestCount(field, size);
    for (const id of ids(field)) if (cells[id] > limit) clash("out_of_range", [id]);
  }
  if (rules.last_bid === "uneven" && !bids.includes(undefined) && sum(bids) === most) {
    clash("even_bids", ids("bids"), { count: most });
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
  /** @param {Seat} seat */
  const heldBy = (seat) => HONOURS.filter((card) => cells[card] === seat);
  const room = tricks.map((own) => (own ?? Math.max(most - taken, 0)) * size);
  const mostHearts = dealtIn.map(
    (seat, index) => hearts[index] ?? (room[index] && room[index] + spare - heldBy(seat).length),
  );
  const looseHearts = Math.max(HEARTS - sum(mostHearts), 0);
  const loose = (looseHearts || Number(noTen && counted < HEARTS)) + heldBy(NOBODY).length;
  if (loose > hiddenByKitty(size, rules)) {
    clash("cards_missing", [...ids("hearts"), ...heldBy(NOBODY)], { count: loose });
  }

  dealtIn.forEach((seat, index) => {
    const hasTen = cells.ten_of_hearts === seat;
    if (hasTen && hearts[index] === 0) {
      clash("ten_without_heart", [CELL.hearts[seat], "ten_of_hearts"], { seat });
    }
    const count = (hearts[index] ?? Number(hasTen)) + heldBy(seat).length;
    const excess = count - room[index];
    if (room[index] && excess > 0 && excess <= spare) spare = 0;
    else if (excess > 0) {
      const pile = [CELL.tricks[seat], CELL.hearts[seat], ...heldBy(seat)];
      clash("too_many_cards", pile, { seat, count, tricks: room[index] / size });
    }
  });
  return found;
}

/**
 * Whether everyone's numbers are in and can have happened, with any unclaimed card in the kitty.
 * @type {(cells: Cells, dealtIn: Seat[], rules: Rules) => boolean}
 */
export const isComplete = (cells, dealtIn, rules) =>
  dealtIn.every((seat) => COUNTS.every((field) => CELL[field][seat] in cells)) &&
  !clashes(withKitty(cells), dealtIn, rules).length;
