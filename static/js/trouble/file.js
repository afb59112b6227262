// The unsent games as a backup file, which the importer takes. Games and adjustments have the ids
// under which the outbox sends them, so whichever arrives second adds nothing.

/** @import {Sheet} from "../game/types.js" */
/** @import {Phone} from "../phone/types.js" */

import { callsToJson } from "../game/json.js";

/** @param {Sheet[]} sheets */
function backupOf(sheets) {
  const players = sheets.flatMap(({ game }) => game.players);
  const named = new Map(players.flatMap(({ id, name }) => (id ? [[id, { id, name }]] : [])));
  return {
    format: "sparts-scorekeeper",
    version: 2,
    players: [...named.values()],
    games: sheets.map(gameInBackup),
  };
}

/** @param {Sheet} sheet */
function gameInBackup({ game, order, rounds }) {
  const seated = order.map((key) => game.players[key]);
  return {
    id: game.id,
    played_on: game.playedOn,
    started_at: game.startedAt,
    planned_rounds: game.plannedRounds,
    extra_rounds: game.extraRounds,
    ended_early: game.endedEarly,
    rules: game.rules,
    sit_out_chosen: game.sitOutChosen,
    follows: game.follows,
    table_number: game.tableNumber,
    players: seated.map(({ id, name }) => id ?? name),
    away: seated.flatMap(({ away }, seat) => (away ? seat : [])),
    next_dealer: order.indexOf(game.dealer),
    rounds: game.rounds.map((round, index) => ({
      ...callsToJson(round, order),
      dealer: order.indexOf(round.dealer),
      as_called: rounds[index]?.asCalled ?? false,
      corrected: round.corrected,
    })),
    adjustments: game.adjustments.map(({ id, key, points, reason, afterRound }) => ({
      id,
      seat: order.indexOf(key),
      points,
      reason,
      after_round: afterRound,
    })),
  };
}

/** @type {(phone: Phone, ...alsoIds: string[]) => void} */
export function saveFile(phone, ...alsoIds) {
  const sheets = [...new Set([...phone.unsent(), ...alsoIds])].flatMap(
    (id) => phone.sheet(id) ?? [],
  );
  for (const entry of phone.outbox.all()) phone.outbox.change(entry, { filed: true });
  const link = document.createElement("a");
  const text = JSON.stringify(backupOf(sheets));
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = `sparts-unsent-${phone.tonight()}.json`;
  link.click();
}
