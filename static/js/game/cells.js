// A round as named cells, and how two phones' entries for one round are merged.

/** @import {Cells, Count, Key} from "./types.js" */

import { CARD_NAMES, COUNTS, MOST_PLAYERS, NOBODY, range } from "./sparts.js";

/** Cell names, as `CELL.bids[key]`. Made once, since dimming the keypad reads thousands a tap. */
export const CELL = /** @type {Record<Count, string[]>} */ (
  Object.fromEntries(
    COUNTS.map((field) => [field, range(MOST_PLAYERS).map((key) => `${field}.${key}`)]),
  )
);

/** @type {(id: string) => [string, Key]} A cell's field and key. A card's key is NaN. */
export function parts(id) {
  const [field, key] = id.split(".");
  return [field, Number(key)];
}

/** @param {Cells} cells */
export const isScored = (cells) => CARD_NAMES.every((card) => card in cells);
/** @param {Cells} cells */
export const isBlank = (cells) => Object.keys(cells).length === 0;

/** @type {(cells: Cells, wanted: (id: string) => unknown) => Cells} */
export const only = (cells, wanted) =>
  Object.fromEntries(Object.entries(cells).filter(([id]) => wanted(id)));
/** @type {(cells: Cells, id: string, value: number | undefined) => Cells} */
export const withCell = (cells, id, value) =>
  value === undefined ? only(cells, (other) => other !== id) : { ...cells, [id]: value };

/** @type {(cells: Cells) => Cells} A card that nobody has claimed by now is in the kitty. */
export const withKitty = (cells) => ({
  ...Object.fromEntries(CARD_NAMES.map((card) => [card, NOBODY])),
  ...cells,
});

const READING_ORDER = [...Object.values(CELL).flat(), ...CARD_NAMES];
/** @type {(one: Cells, other: Cells) => string[]} */
export const differing = (one, other) => READING_ORDER.filter((id) => one[id] !== other[id]);

/**
 * Lays my changes since `base` over theirs. Where both changed a cell, it holds my value and is
 * listed as a conflict. With `wary`, a cell that they left as it was counts as changed too.
 * @type {(base: Cells, mine: Cells, theirs: Cells, wary?: boolean)
 *   => {cells: Cells, conflicts: string[]}}
 */
export function merge(base, mine, theirs, wary = false) {
  const cells = { ...theirs };
  const conflicts = [];
  for (const id of differing(mine, theirs)) {
    if (mine[id] === undefined) {
      if (theirs[id] === base[id] && !isScored(theirs)) delete cells[id];
    } else if (theirs[id] === undefined) {
      if (mine[id] !== base[id] || isScored(mine)) cells[id] = mine[id];
    } else if (mine[id] !== base[id]) {
      cells[id] = mine[id];
      if (wary || theirs[id] !== base[id]) conflicts.push(id);
    }
  }
  return { cells, conflicts };
}
