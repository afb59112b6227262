// Who is ahead: in a game, and over a night. A test holds the night's order equal to the Python.

/** @import {Player, Sheet} from "./types.js" */

import { indexOfPerson } from "./people.js";

/**
 * `points` is the sum of their totals. Only the games that count for a player are in their row.
 * @typedef {{player: Player, place: number, games: number, wins: number, leaguePoints: number,
 *   points: number}} Standing
 */

const MOST_LEAGUE_POINTS = 60;

/** @param {Sheet} sheet The seats, from first place to last. */
export const ranked = ({ seats, places }) => [...seats].sort((a, b) => places[a] - places[b]);

/** @param {Sheet} sheet */
export const inStatistics = ({ finished, game, rounds }) =>
  finished && game.endedEarly !== "uncounted" && Boolean(rounds.length || game.finalTotals);

/** @type {(place: number, places: number[]) => number} A tie counts as half a win. */
function leaguePoints(place, places) {
  const opponents = places.length - 1;
  const beaten = places.filter((other) => other > place).length;
  const level = places.filter((other) => other === place).length - 1;
  if (!opponents) return MOST_LEAGUE_POINTS / 2;
  return Math.floor((MOST_LEAGUE_POINTS * (2 * beaten + level)) / (2 * opponents));
}

/** @type {(sheets: Sheet[]) => Standing[]} By league points, then by total points. */
export function nightStandings(sheets) {
  /** @type {Standing[]} */
  const rows = [];
  for (const { game, seats, places, totals, partTimers } of sheets.filter(inStatistics)) {
    const counting = seats.filter((seat) => !partTimers.includes(seat));
    const theirPlaces = counting.map((seat) => places[seat]);
    for (const seat of seats) {
      const player = game.players[seat];
      const known = rows.map((row) => row.player);
      const blank = { player, place: 0, games: 0, wins: 0, leaguePoints: 0, points: 0 };
      const row = rows[indexOfPerson(player, known)] ?? blank;
      if (row === blank) rows.push(row);
      if (!counting.includes(seat)) continue;
      row.games += 1;
      row.wins += Number(places[seat] === 1);
      row.leaguePoints += leaguePoints(places[seat], theirPlaces);
      row.points += totals[seat];
    }
  }
  /** @type {(one: Standing, other: Standing) => number} Someone with no game that counts is last. */
  const behind = (one, other) =>
    Number(!one.games) - Number(!other.games) ||
    other.leaguePoints - one.leaguePoints ||
    other.points - one.points;
  return rows
    .map((row) => ({ ...row, place: 1 + rows.filter((other) => behind(row, other) > 0).length }))
    .sort((one, other) => behind(one, other) || one.player.name.localeCompare(other.player.name));
}
