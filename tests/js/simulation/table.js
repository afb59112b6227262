// What people at a table might do next, given the sheet in front of them.

import { CELL, only, ownerOf } from "../../../static/js/rules/cells.js";
import { isComplete } from "../../../static/js/rules/checks.js";
import { CARD_NAMES, range, tricksInRound } from "../../../static/js/rules/deal.js";
import { AS_PUBLISHED, NAMED_SETS } from "../../../static/js/rules/house-rules.js";
import { between, chance, pick, shuffled } from "./chance.js";

const NAMES = ["Ada", "Ben", "Cleo", "Dev", "Esme", "Finn", "Gus", "Hana", "Ivo"];

export function randomSetup() {
  const rules = { ...pick(Object.values(NAMED_SETS)), fewest_players: pick([3, 4, 4]) };
  const names = NAMES.slice(0, between(rules.fewest_players, pick([5, 8])));
  return { names, rules, dealer: between(0, 2), plannedRounds: between(1, 3) };
}

/** A round that can have happened. */
export function playedRound(dealtIn) {
  for (;;) {
    const takers = range(tricksInRound(dealtIn.length)).map(() => pick(dealtIn));
    const hearts = range(13).map(() => pick(takers));
    const cells = Object.fromEntries(CARD_NAMES.map((card) => [card, pick(takers)]));
    cells.ten_of_hearts = hearts[0];
    for (const seat of dealtIn) {
      cells[CELL.bids[seat]] = between(0, 4);
      cells[CELL.tricks[seat]] = takers.filter((taker) => taker === seat).length;
      cells[CELL.hearts[seat]] = hearts.filter((holder) => holder === seat).length;
    }
    if (isComplete(cells, dealtIn, { ...AS_PUBLISHED, fewest_players: 3 })) return cells;
  }
}

export const bidOf = (cells, seat) => only(cells, (id) => id === CELL.bids[seat]);

export const pileOf = (cells, seat) =>
  only(cells, (id) => id !== CELL.bids[seat] && ownerOf(id, cells[id]) === seat);

export function randomAct(sheet) {
  const { game, number, seats } = sheet;
  const [seat, redeal] = [pick(seats), chance(0.5)];
  const { fewest_players: fewest } = game.rules;

  function wholeRound(n) {
    const { dealtIn: usual } = sheet.deal(n);
    const chosen = shuffled(seats).slice(0, between(fewest, Math.min(seats.length, 6)));
    const dealtIn = chance(0.1) || usual.length < fewest ? chosen.sort() : usual;
    const sitters = seats.filter((other) => !dealtIn.includes(other));
    return { kind: "round", number: n, cells: playedRound(dealtIn), sitters, save: true };
  }

  const acts = [
    { kind: "adjust", seat, points: pick([-10, 5]), reason: "Renege" },
    { kind: "length", rounds: number + between(0, 1), target: pick([null, null, 30, -30]) },
    { kind: "rules", rules: { sit_out: pick(["nothing", "average", "lowest"]) } },
  ];
  if (game.rounds.length) {
    acts.push({ kind: "takeBack", number: between(number - 1 || 1, game.rounds.length) });
  }
  if (number > 1) acts.push(wholeRound(between(1, number - 1)));
  if (sheet.finished) return pick(acts);

  const { dealtIn } = sheet.deal(number);
  if (dealtIn.length >= fewest) {
    const bid = { [CELL.bids[pick(dealtIn)]]: pick([null, 1, 2, 3, 4]) };
    const pile = pileOf(playedRound(dealtIn), pick(dealtIn));
    acts.push(...[bid, bid, bid, pile].map((cells) => ({ kind: "round", number, cells })));
  }
  return pick([
    ...acts,
    ...Array(5).fill(wholeRound(number)),
    { kind: "arrive", name: pick(NAMES), seat: between(0, seats.length), redeal },
    { kind: "away", seat, away: !game.players[seat].away, redeal },
    { kind: "unseat", seat },
    { kind: "dealer", seat },
    { kind: "end", counted: redeal },
  ]);
}
