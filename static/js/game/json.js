// Between the server's JSON, whose lists go by seat, and the phone's games, which go by key.

/** @import {CallsJson, Cells, Game, GameJson, Key} from "./types.js" */

import { CELL, isScored } from "./cells.js";
import { CARD_NAMES, COUNTS, NOBODY, range } from "./sparts.js";

/**
 * `ownWipes` gives, for each take-back that this phone made, what `wipes` was before it.
 * @type {(json: GameJson, ownWipes?: Record<string, number>) => Game}
 */
export function gameFromJson(json, ownWipes = {}) {
  const seatKeys = json.players.map((player) => player.seat_key);
  const order = seatKeys.map((own) => seatKeys.filter((other) => other < own).length);
  const seats = range(order.length).map((key) => order.indexOf(key));
  const { final_totals: finalTotals, taken_back: takenBack } = json;
  return {
    id: json.id,
    playedOn: json.played_on,
    startedAt: new Date(json.started_at).toISOString(),
    follows: json.follows,
    tableNumber: json.table_number,
    plannedRounds: json.planned_rounds,
    extraRounds: json.extra_rounds,
    endedEarly: json.ended_early,
    rules: json.rules,
    lookups: json.lookups,
    sitOutChosen: json.sit_out_chosen,
    order,
    players: seats.map((seat) => {
      const { id, name, colour, initial, away } = json.players[seat];
      const aliases = json.aliases[id] ?? [];
      return { id, name, colour, initial, away, aliases, seatKey: seatKeys[seat] };
    }),
    dealer: order[json.dealer],
    rounds: json.rounds.map((round) => ({
      number: round.number,
      cells: cellsFromJson(round, order),
      sitters: round.sitting_out.map((seat) => order[seat]).sort(),
      dealer: order[round.dealer],
      version: round.version,
      corrected: round.corrected,
    })),
    adjustments: json.adjustments.map(({ id, seat, points, reason, after_round: afterRound }) => ({
      id,
      key: order[seat],
      points,
      reason,
      afterRound,
    })),
    finalTotals: finalTotals && seats.map((seat) => finalTotals[seat]),
    takenBack,
    wipes: Object.fromEntries(
      Object.entries(takenBack).map(([n, version]) => [n, ownWipes[`${n} ${version}`] ?? version]),
    ),
    revision: json.revision,
    setupVersion: json.setup_version,
    history: json.history,
  };
}

/** @type {(calls: CallsJson, order: Key[]) => Cells} */
export function cellsFromJson(calls, order) {
  /** @type {Cells} */
  const cells = {};
  for (const field of COUNTS) {
    calls[field]?.forEach((count, seat) => {
      if (count !== null && !calls.sitting_out.includes(seat))
        cells[CELL[field][order[seat]]] = count;
    });
  }
  if (calls.tricks) for (const card of CARD_NAMES) cells[card] = order[calls[card] ?? -1] ?? NOBODY;
  return cells;
}

/** @type {(round: {cells: Cells, sitters: Key[]}, order: Key[]) => CallsJson} */
export function callsToJson({ cells, sitters }, order) {
  /** @type {CallsJson} */
  const calls = { bids: [], sitting_out: sitters.map((key) => order.indexOf(key)).sort() };
  for (const field of isScored(cells) ? COUNTS : COUNTS.slice(0, 1)) {
    calls[field] = order.map((key) => cells[CELL[field][key]] ?? null);
  }
  for (const card of CARD_NAMES) if (cells[card] >= 0) calls[card] = order.indexOf(cells[card]);
  return calls;
}
