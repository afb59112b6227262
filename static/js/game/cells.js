// Rounds as cells: to and from the API's lists, and merged when two phones have entered one.

import { CARDS, COUNTS, NOBODY } from "./sparts.js";

/** A cell's field and, unless it is a card, its seat. */
export function parts(id) {
  const [field, seat] = id.split(".");
  return [field, seat && Number(seat)];
}

export const isScored = (cells) => Object.keys(CARDS).every((card) => card in cells);
export const only = (cells, wanted) =>
  Object.fromEntries(Object.entries(cells).filter(([id, v]) => v !== undefined && wanted(id)));
export const withCell = (cells, id, value) => only({ ...cells, [id]: value }, Boolean);
const rank = (id) => [...COUNTS, ...Object.keys(CARDS)].indexOf(parts(id)[0]);
export const differing = (one, other) =>
  Object.keys({ ...one, ...other })
    .filter((id) => one[id] !== other[id])
    .sort((a, b) => rank(a) - rank(b) || parts(a)[1] - parts(b)[1]);
export const seatOrder = (game) => game.players.map((player) => player.seat_key);
export const roundsScored = (game) => game.rounds.filter((round) => round.tricks).length;

/** A card that nobody has claimed by the time of saving is in the kitty. */
export const withKitty = (cells) => ({
  ...Object.fromEntries(Object.keys(CARDS).map((card) => [card, NOBODY])),
  ...cells,
});

export function fromApi(round, order) {
  const cells = {};
  for (const field of COUNTS) {
    round?.[field]?.forEach((count, position) => {
      if (count !== null) cells[`${field}.${order[position]}`] = count;
    });
  }
  if (round?.tricks) for (const card in CARDS) cells[card] = order[round[card]] ?? NOBODY;
  return cells;
}

export function toApi(cells, order) {
  const round = {};
  for (const field of isScored(cells) ? COUNTS : ["bids"]) {
    round[field] = order.map((seat) => cells[`${field}.${seat}`] ?? null);
  }
  for (const card in CARDS) {
    if (cells[card] >= 0) round[card] = order.indexOf(cells[card]);
  }
  return round;
}

/**
 * Lay my changes since `base` over theirs. Where both changed a cell it holds mine, and is listed.
 * With `wary`, a cell that they left as it was counts as changed too.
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
