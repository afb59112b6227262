// Who is ahead: in a game, and over a night. A test holds the night's order equal to the Python.

/** @import {Player, Sheet} from "../types.js" */

import { indexOfPerson } from "../people.js";
import { sum } from "../sparts.js";

/** @typedef {{player: Player, place: number, games: number, wins: number, points: number}} Standing */

/** @param {Sheet} sheet The keys, from first place to last. */
export const ranked = ({ order, places }) => order.toSorted((a, b) => places[a] - places[b]);

/** @param {Sheet} sheet */
const inStatistics = ({ finished, game, rounds }) =>
  finished && game.endedEarly !== "uncounted" && Boolean(rounds.length || game.finalTotals);

/**
 * By most wins, then best average place. A game that someone mostly sat out adds only its points.
 * @type {(sheets: Sheet[]) => Standing[]}
 */
export function nightStandings(sheets) {
  /** @type {{player: Player, places: number[], points: number}[]} */
  const rows = [];
  for (const { game, order, places, totals, partTimers } of sheets.filter(inStatistics)) {
    for (const key of order) {
      const player = game.players[key];
      const known = rows.map((row) => row.player);
      const row = rows[indexOfPerson(player, known)] ?? { player, places: [], points: 0 };
      if (!rows.includes(row)) rows.push(row);
      row.points += totals[key];
      if (!partTimers.includes(key)) row.places.push(places[key]);
    }
  }
  const merits = rows.map(({ player, places, points }) => ({
    player,
    points,
    games: places.length,
    wins: places.filter((place) => place === 1).length,
    average: places.length ? sum(places) / places.length : Number.MAX_SAFE_INTEGER,
  }));
  /** @type {(one: (typeof merits)[0], other: (typeof merits)[0]) => number} */
  const behind = (one, other) => other.wins - one.wins || one.average - other.average;
  return merits
    .toSorted((one, other) => one.player.name.localeCompare(other.player.name))
    .sort((one, other) => behind(one, other) || other.points - one.points)
    .map((row) => ({ ...row, place: 1 + merits.filter((other) => behind(row, other) > 0).length }));
}
