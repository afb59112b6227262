// How the night stands, from the games on this phone. A test holds it equal to the night's page.

/** @import {Player, Sheet} from "../../game/types.js" */

import { indexOfPerson } from "../../game/people.js";
import { sum } from "../../game/sparts.js";
import { counted, isolated, nameOf, total } from "../../game/words.js";
import { winnerLine } from "../../table/words.js";
import { ranked } from "./frame.js";

/** @typedef {{player: Player, place: number, games: number, wins: number, points: number}} Standing */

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

/** @param {Sheet} sheet Such as "Ada 31 · Ben −4". */
export const totalsLine = (sheet) =>
  ranked(sheet)
    .map((key) => `${nameOf(sheet, key)}\u00a0${total(sheet.totals[key])}`)
    .join(" · ");

/** @type {(heading: string, sheets: Sheet[]) => string} For a group chat. */
export function nightText(heading, sheets) {
  const standings = nightStandings(sheets).map(
    ({ place, player, wins, points }) =>
      `${place}. ${isolated(player.name)}: ${counted(wins, "win")}, ${total(points)} point${Math.abs(points) === 1 ? "" : "s"}`,
  );
  const games = sheets.map((sheet, index) => {
    const state = sheet.finished ? winnerLine(sheet) : "still in play";
    return `Game ${index + 1}: ${state}\n${totalsLine(sheet)}`;
  });
  return [heading, standings.join("\n"), ...games].filter(Boolean).join("\n\n");
}
