// The game as this phone knows it: the server's copy with the unsent entries on top, all scored.

import { differing, fromApi, isScored, merge, roundsScored, seatOrder } from "./cells.js";
import { clashes, leftOf, places, range, score } from "./sparts.js";

// The server's rounds are read and scored once for each of its answers, not at every tap.
let read = {};

export function sheetOf(game, entries = []) {
  const order = seatOrder(game);
  const players = order.length;
  const names = range(players).map((seat) => game.players[order.indexOf(seat)].name);
  const all = withEntries(game, order, entries);
  const rounds = all.filter((round) => isScored(round.cells));

  let totals = names.map(() => 0);
  const lines = [];
  for (const number of range(rounds.length + 1)) {
    const round = rounds[number - 1];
    if (round) {
      round.scores ??= range(players).map((seat) => score(round.cells, seat, game));
      totals = totals.map((total, seat) => total + round.scores[seat].points);
      lines.push({ round, totals });
    }
    for (const { seat, points, reason, after_round } of game.adjustments) {
      if (Math.min(after_round, rounds.length) !== number) continue;
      totals = totals.map((total, other) => total + (other === order[seat] ? points : 0));
      lines.push({ adjustment: { seat: order[seat], points, reason }, totals });
    }
  }

  const number = rounds.length + 1;
  const finished = Boolean(game.ended_early) || number > game.planned_rounds;
  const scoredOnServer = roundsScored(game);
  const dealerOf = (n) =>
    n <= scoredOnServer
      ? order[game.rounds[n - 1].dealer]
      : leftOf(order[game.dealer], order, n - scoredOnServer - 1);
  const ranks = places(totals);
  return {
    game,
    order,
    players,
    names,
    rounds,
    lines,
    totals,
    places: ranks,
    leaders: order.filter((seat) => ranks[seat] === 1),
    finished,
    number,
    lastRound: !finished && number === game.planned_rounds && number > 1,
    dealerOf,
    asCalled: (round) => clashes(round.cells, players, game.rules).length > 0,
    cellsOf: (n) => all[n - 1]?.cells ?? {},
  };
}

function withEntries(game, order, entries) {
  if (read.game !== game) {
    const cellsOf = (round) => fromApi(round, order);
    read = { game, rounds: game.rounds.map((round) => ({ ...round, cells: cellsOf(round) })) };
  }
  const rounds = [...read.rounds];
  for (const { number, base, cells } of [...entries].sort((a, b) => a.number - b.number)) {
    if (number > 1 && !isScored(rounds[number - 2]?.cells ?? {})) continue;
    const old = rounds[number - 1] ?? { number, cells: {} };
    const merged = merge(base, cells, old.cells).cells;
    const changed = isScored(old.cells) && differing(merged, old.cells).length > 0;
    rounds[number - 1] = { number, cells: merged, corrected: old.corrected || changed };
  }
  return rounds;
}
