// A game told in words, from its scoresheet alone: for its ending, and for a group chat.

/** @import {Key, Sheet} from "../../game/types.js" */

import { nameKey } from "../../game/people.js";
import { counted, isolated, listed, nameOf, total } from "../../game/words.js";
import { winnerLine } from "../words.js";
import { ranked } from "./standings.js";

/** @param {string} day As 2026-03-14. */
export const longDate = (day) =>
  new Date(day)
    .toLocaleDateString("en-GB", { dateStyle: "full", timeZone: "UTC" })
    .replace(",", "");

/** @param {Sheet} sheet */
export function progress({ game, rounds, finished }) {
  if (game.finalTotals) return "totals only";
  const planned = counted(game.plannedRounds, "round");
  return finished && !game.endedEarly ? planned : `after ${rounds.length} of ${planned}`;
}

/** @param {Sheet} sheet Such as "by 13, from 21 behind after round 2". */
export function howItWasWon(sheet) {
  const { leaders, totals, lines, partTimers, game } = sheet;
  const [winner] = leaders;
  const rivals = sheet.order.filter((key) => key !== winner && !partTimers.includes(key));
  if (!(lines.length || game.finalTotals) || !rivals.length) return "";
  if (leaders.length > 1) return `level on ${total(totals[winner])}`;
  /** @param {number[]} then */
  const lead = (then) => then[winner] - Math.max(...rivals.map((key) => then[key]));
  const margin = `by ${lead(totals)}`;
  const earlier = lines.filter(({ round }) => round).slice(0, -1);
  if (!earlier.length) return margin;
  const leads = earlier.map((line) => lead(line.totals));
  const worst = Math.min(...leads);
  if (worst > 0) return `${margin}, ahead after every round`;
  if (!worst) return `${margin}, never behind`;
  return `${margin}, from ${-worst} behind after round ${leads.lastIndexOf(worst) + 1}`;
}

/** @param {Sheet[]} games Those of one night. It says nothing until two of them count. */
export function howTheNightStands(games) {
  const played = games.filter(({ finished, game }) => finished && game.endedEarly !== "uncounted");
  if (played.length < 2) return "";
  /** @type {Map<string, {name: string, wins: number, points: number}>} */
  const people = new Map();
  for (const { order, names, leaders, totals } of played) {
    for (const key of order) {
      const person = people.get(nameKey(names[key])) ?? { name: names[key], wins: 0, points: 0 };
      person.wins += Number(leaders.includes(key));
      person.points += totals[key];
      people.set(nameKey(names[key]), person);
    }
  }
  /** @type {(figure: "wins" | "points", noun: string) => string} */
  function best(figure, noun) {
    const most = Math.max(...[...people.values()].map((person) => person[figure]));
    const top = [...people.values()].filter((person) => person[figure] === most);
    const names = listed(top.map(({ name }) => isolated(name)));
    return `${names} ${total(most)} ${noun}${most === 1 ? "" : "s"}${top.length > 1 ? " each" : ""}`;
  }
  const standing = `${best("wins", "win")} · ${best("points", "point")} in all`;
  return `The night’s ${played.length} games: ${standing}`;
}

/** @type {(sheet: Sheet, group: string, extras: string[]) => string} It holds no link. */
export function gameText(sheet, group, extras) {
  const { places, totals, partTimers } = sheet;
  /** @param {Key} key */
  const line = (key) =>
    `${places[key]}. ${nameOf(sheet, key)}: ${total(totals[key])}` +
    (partTimers.includes(key) ? " (sat out most of it)" : "");
  const verdict = sheet.finished ? `${winnerLine(sheet)} ${howItWasWon(sheet)}`.trim() : "";
  return [
    `${isolated(group)} · ${longDate(sheet.game.playedOn)} · ${progress(sheet)}`,
    verdict,
    ...ranked(sheet).map(line),
    ...extras,
  ]
    .filter(Boolean)
    .join("\n");
}
