// A game told in words, from its scoresheet alone: for its ending, and for a group chat.

/** @import {ScoredRound, Seat, Sheet} from "../../../rules/types.js" */

import { CELL } from "../../../rules/cells.js";
import { sum } from "../../../rules/deal.js";
import { nightStandings, ranked } from "../../../rules/standings.js";
import { counted, isolated, listed, nameOf, total } from "../../../rules/words.js";
import { winnerLine } from "../words.js";

// A smaller gap is closed too often to be worth telling.
const LEAST_COMEBACK = 10;

/** @param {string} day As 2026-03-14. */
export const longDate = (day) =>
  new Date(day)
    .toLocaleDateString("en-GB", { dateStyle: "full", timeZone: "UTC" })
    .replace(",", "");

/** @param {Sheet} sheet */
export function progress({ game, rounds, finished }) {
  if (game.finalTotals) return "totals only";
  const [played, planned] = [rounds.length, game.plannedRounds].map((n) => counted(n, "round"));
  const ranItsCourse = finished && !game.endedEarly;
  if (game.target === null) return ranItsCourse ? planned : `after ${rounds.length} of ${planned}`;
  const target = total(game.target);
  return ranItsCourse ? `${played}, playing to ${target}` : `after ${played}, playing to ${target}`;
}

/** @type {(sheet: Sheet, round: ScoredRound) => Seat[]} Only a nil with a bonus is worth telling. */
const nilsIn = ({ game }, { cells, dealtIn }) =>
  (game.rules.made_zero ?? 0) > 0
    ? dealtIn.filter((seat) => cells[CELL.bids[seat]] === 0 && cells[CELL.tricks[seat]] === 0)
    : [];

/** @type {(sheet: Sheet, round: ScoredRound) => string[]} That round's moon and nils. */
export const cheers = (sheet, round) => [
  ...(round.moon === null ? [] : [`${nameOf(sheet, round.moon)} shot the moon!`]),
  ...nilsIn(sheet, round).map((seat) => `${nameOf(sheet, seat)} made a nil!`),
];

/** @param {Sheet} sheet The whole game's moons and nils. */
export function moments(sheet) {
  const moons = sheet.rounds.flatMap(({ moon, number }) =>
    moon === null ? [] : `${nameOf(sheet, moon)} shot the moon in round ${number}.`,
  );
  const nils = sheet.seats.flatMap((seat) => {
    const made = sheet.rounds.filter((round) => nilsIn(sheet, round).includes(seat));
    const [name, numbers] = [nameOf(sheet, seat), listed(made.map(({ number }) => `${number}`))];
    if (made.length > 1) return `${name} made nils in rounds ${numbers}.`;
    return made.length ? `${name} made a nil in round ${numbers}.` : [];
  });
  return [...moons, ...nils];
}

/**
 * Such as "by 13, from 21 behind after round 2". A test holds it equal to the server's picture.
 * @param {Sheet} sheet
 */
export function howItWasWon(sheet) {
  const { leaders, totals, rounds, partTimers, game } = sheet;
  const [winner] = leaders;
  const rivals = sheet.seats.filter((seat) => seat !== winner && !partTimers.includes(seat));
  if (!rounds.length && !game.finalTotals) return "";
  const lead = totals[winner] - Math.max(...rivals.map((seat) => totals[seat]));
  const margin = rivals.length && lead ? `by ${lead}` : `on ${total(totals[winner])}`;
  if (leaders.length > 1 || game.endedEarly === "uncounted" || !rounds.length) return margin;

  if (!winsUnadjusted(sheet, winner, rivals)) return `${margin}, after an adjustment`;

  const race = raceOf(sheet);
  const deficits = race.map(({ top, running, totals }) =>
    running.includes(winner) ? top - totals[winner] : 0,
  );
  const worst = Math.max(...deficits);
  if (worst >= LEAST_COMEBACK) {
    return `${margin}, from ${worst} behind after round ${deficits.indexOf(worst) + 1}`;
  }
  // The last round after which somebody new led alone. Drawing level does not take the lead.
  let [leader, since] = [-1, 0];
  for (const [index, { top, running, totals }] of race.entries()) {
    const ahead = running.filter((seat) => totals[seat] === top);
    if (ahead.length === 1 && ahead[0] !== leader) [leader, since] = [ahead[0], index + 1];
  }
  if (leader !== winner || race.length < 2) return margin;
  if (since === 1) return worst ? margin : `${margin}, leading from the first round`;
  if (since === race.length) return `${margin}, taking the lead in the last round`;
  return `${margin}, taking the lead in round ${since}`;
}

/** @type {(sheet: Sheet, winner: Seat, rivals: Seat[]) => boolean} */
function winsUnadjusted({ rounds }, winner, rivals) {
  /** @param {Seat} seat */
  const played = (seat) => sum(rounds.map(({ scores }) => scores[seat].points));
  return rivals.every((seat) => played(seat) <= played(winner));
}

/** @param {Sheet} sheet After each round: who has played and can win, and the best of their totals. */
function raceOf({ seats, lines, rounds, partTimers }) {
  return rounds.map(({ number }) => {
    // An adjustment counts with the round before it.
    const next = lines.findIndex(({ round }) => round?.number === number + 1);
    const { totals } = lines[(next < 0 ? lines.length : next) - 1];
    const running = seats.filter(
      (seat) =>
        !partTimers.includes(seat) &&
        rounds.slice(0, number).some(({ dealtIn }) => dealtIn.includes(seat)),
    );
    return { totals, running, top: Math.max(...running.map((seat) => totals[seat])) };
  });
}

/** @param {Sheet[]} games Those of one night. It says nothing until two of them count. */
export function howTheNightStands(games) {
  const { length } = games.filter((each) => each.finished && each.game.endedEarly !== "uncounted");
  const standings = nightStandings(games);
  if (length < 2 || !standings.length) return "";
  const leaders = standings.filter(({ place }) => place === 1);
  const names = listed(leaders.map(({ player }) => isolated(player.name)));
  const points = counted(leaders[0].leaguePoints, "league point");
  return leaders.length > 1
    ? `After ${length} games, ${names} share the night’s lead with ${points} each.`
    : `After ${length} games, ${names} leads the night with ${points}.`;
}

/** @type {(sheet: Sheet, group: string, extras: string[]) => string} It holds no link. */
export function gameText(sheet, group, extras) {
  const { places, totals, partTimers } = sheet;
  /** @param {Seat} seat */
  const line = (seat) =>
    `${places[seat]}. ${nameOf(sheet, seat)}: ${total(totals[seat])}` +
    (partTimers.includes(seat) ? " (sat out most of it)" : "");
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
