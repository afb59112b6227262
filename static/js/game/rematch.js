// The same table again. This mirrors `rematch` in scorekeeper/play/new_games.py.

/** @import {Sheet} from "./types.js" */

/**
 * For whoever is still there, with the deal moving on, and without a tie-break's extra rounds.
 * @type {(sheet: Sheet) => import("../phone/types.js").Setup}
 */
export function rematchSetup({ game, order, present, names }) {
  const beforeTheDealer = present.filter((key) => order.indexOf(key) < order.indexOf(game.dealer));
  return {
    names: present.map((key) => names[key]),
    firstDealer: beforeTheDealer.length % Math.max(present.length, 1),
    plannedRounds: game.plannedRounds - game.extraRounds || undefined,
    follows: game.id,
    rulesOf: game.id,
  };
}
