// A round as named cells.

/** @import {Card, Cells, Count, Seat} from "./types.js" */

import { CARD_NAMES, CARDS, COUNTS, MOST_PLAYERS, NOBODY, range } from "./deal.js";

/** Cell names, as `CELL.bids[seat]`. Made once, since dimming the keypad reads thousands a tap. */
export const CELL = /** @type {Record<Count, string[]>} */ (
  Object.fromEntries(
    COUNTS.map((field) => [field, range(MOST_PLAYERS).map((seat) => `${field}.${seat}`)]),
  )
);

/** @type {(id: string) => [string, Seat]} A cell's field and seat. A card's seat is NaN. */
export function parts(id) {
  const [field, seat] = id.split(".");
  return [field, Number(seat)];
}

/** @param {Cells} cells */
export const isBlank = (cells) => Object.keys(cells).length === 0;

/** @type {(cells: Cells, wanted: (id: string) => unknown) => Cells} */
export const only = (cells, wanted) =>
  Object.fromEntries(Object.entries(cells).filter(([id]) => wanted(id)));
/** @type {(cells: Cells, id: string, value: number | undefined) => Cells} */
export const withCell = (cells, id, value) =>
  value === undefined ? only(cells, (other) => other !== id) : { ...cells, [id]: value };

/** @type {(cells: Cells, seat: Seat) => Card[]} */
export const cardsOf = (cells, seat) => CARD_NAMES.filter((card) => cells[card] === seat);

/** @type {(cells: Cells) => Cells} A card that nobody has claimed by now is in the kitty. */
export const withKitty = (cells) => ({
  ...Object.fromEntries(CARD_NAMES.map((card) => [card, NOBODY])),
  ...cells,
});

const READING_ORDER = [...Object.values(CELL).flat(), ...CARD_NAMES];
/** @type {(one: Cells, other: Cells) => string[]} */
export const differing = (one, other) => READING_ORDER.filter((id) => one[id] !== other[id]);

/** @type {(id: string, value: number | null) => Seat} Whose cell it is. A card is its holder's. */
export const ownerOf = (id, value) => (id in CARDS ? (value ?? NOBODY) : parts(id)[1]);

/** @type {(cells: Cells, sitters: Seat[]) => Cells} */
export const withoutSitters = (cells, sitters) =>
  only(cells, (id) => !sitters.includes(ownerOf(id, cells[id])));

/**
 * The same numbers once seat `n` has become `seats[n]`. Those of a seat that has gone are left out.
 * @template {number | null} Value
 * @param {Record<string, Value>} cells
 * @param {(Seat | undefined)[]} seats
 */
export function reseated(cells, seats) {
  /** @type {Record<string, Value>} */
  const moved = {};
  for (const [id, value] of Object.entries(cells)) {
    const owner = ownerOf(id, value);
    const seat = seats[owner];
    if (owner === NOBODY) moved[id] = value;
    else if (seat === undefined) continue;
    else if (id in CARDS) moved[id] = /** @type {Value} */ (seat);
    else moved[`${parts(id)[0]}.${seat}`] = value;
  }
  return moved;
}
