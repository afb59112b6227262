// A game told in words, from its scoresheet alone: for its ending, and for a group chat.

/** @import {ScoredRound, Seat, Sheet} from "../../../rules/types.js" */

import { CELL } from "../../../rules/cells.js";
import { sum } from "../../../rules/deal.js";
import { _, ngettext, words } from "../../../rules/language.js";
import { inStatistics, nightStandings, ranked } from "../../../rules/standings.js";
import { isolated, listed, nameOf, total } from "../../../rules/words.js";
import { progress, winnerLine } from "../words.js";

// A smaller gap is closed too often to be worth telling.
const LEAST_COMEBACK = 10;

/** @type {(sheet: Sheet, group: string) => string} Whose game it is, when, and how long. */
export function dateline(sheet, group) {
  const day = new Date(sheet.game.playedOn);
  const date = day.toLocaleDateString(words().locale, { dateStyle: "full", timeZone: "UTC" });
  return [isolated(group || "Sparts"), date, progress(sheet)].join(" · ");
}

/** @type {(sheet: Sheet, round: ScoredRound) => Seat[]} Only a nil with a bonus is worth telling. */
const nilsIn = ({ game }, { cells, dealtIn }) =>
  (game.rules.made_zero ?? 0) > 0
    ? dealtIn.filter((seat) => cells[CELL.bids[seat]] === 0 && cells[CELL.tricks[seat]] === 0)
    : [];

/** @type {(sheet: Sheet, round: ScoredRound) => string[]} That round's moon and nils. */
export const cheers = (sheet, round) => [
  ...(round.moon === null ? [] : [_("{name} shot the moon!", { name: nameOf(sheet, round.moon) })]),
  ...nilsIn(sheet, round).map((seat) => _("{name} made a nil!", { name: nameOf(sheet, seat) })),
];

/** @param {Sheet} sheet The whole game's moons and nils. */
export function moments(sheet) {
  const moons = sheet.rounds.flatMap(({ moon, number }) =>
    moon === null
      ? []
      : _("{name} shot the moon in round {round}.", { name: nameOf(sheet, moon), round: number }),
  );
  const nils = sheet.seats.flatMap((seat) => {
    const made = sheet.rounds.filter((round) => nilsIn(sheet, round).includes(seat));
    const [name, rounds] = [nameOf(sheet, seat), listed(made.map(({ number }) => `${number}`))];
    if (!made.length) return [];
    return ngettext(
      "{name} made a nil in round {rounds}.",
      "{name} made nils in rounds {rounds}.",
      made.length,
      { name, rounds },
    );
  });
  return [...moons, ...nils];
}

/**
 * Such as "by 13, from 21 behind after round 2". A test holds it equal to the server's picture.
 * @param {Sheet} sheet
 */
export function howItWasWon(sheet) {
  const { leaders, totals, rounds, game } = sheet;
  const [winner] = leaders;
  if (!rounds.length && !game.finalTotals) return "";
  const margin = marginOf(sheet, totals);
  if (!margin) return _("on {total}", { total: total(totals[winner]) });
  if (!inStatistics(sheet)) return _("by {margin}", { margin });
  if (!winsUnadjusted(sheet, -1)) return _("by {margin}, after an adjustment", { margin });

  const race = raceOf(sheet);
  const behind = race.map(({ top, running, totals }) =>
    running.includes(winner) ? top - totals[winner] : 0,
  );
  const wonBack = behind.map((points, index) => (winsUnadjusted(sheet, index + 1) ? points : 0));
  const points = Math.max(...wonBack);
  if (points >= LEAST_COMEBACK) {
    const round = wonBack.indexOf(points) + 1;
    return _("by {margin}, from {points} behind after round {round}", { margin, points, round });
  }
  // The last round after which somebody new led alone. Drawing level does not take the lead.
  let [leader, round] = [-1, 0];
  for (const [index, { top, running, totals }] of race.entries()) {
    const ahead = running.filter((seat) => totals[seat] === top);
    if (ahead.length === 1 && ahead[0] !== leader) [leader, round] = [ahead[0], index + 1];
  }
  if (race.length < 2 || (round === 1 && sum(behind))) return _("by {margin}", { margin });
  if (round === 1) return _("by {margin}, leading from the first round", { margin });
  if (round === race.length) return _("by {margin}, taking the lead in the last round", { margin });
  return _("by {margin}, taking the lead in round {round}", { margin, round });
}

/** @type {(sheet: Sheet, totals: number[]) => number} The winner's lead, if the totals were those. */
function marginOf({ seats, partTimers, leaders: [winner] }, totals) {
  const rivals = seats.filter((seat) => seat !== winner && !partTimers.includes(seat));
  return rivals.length && totals[winner] - Math.max(...rivals.map((seat) => totals[seat]));
}

/** @type {(sheet: Sheet, round: number) => boolean} Without the adjustments after later rounds. */
function winsUnadjusted(sheet, round) {
  const totals = [...sheet.totals];
  for (const { seat, points, afterRound } of sheet.game.adjustments) {
    if (Math.min(afterRound, sheet.rounds.length) > round) totals[seat] -= points;
  }
  return marginOf(sheet, totals) >= 0;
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
  const { length } = games.filter(inStatistics);
  if (length < 2) return "";
  const leaders = nightStandings(games).filter(({ place }) => place === 1);
  const names = listed(leaders.map(({ player }) => isolated(player.name)));
  const points = ngettext("{count} league point", "{count} league points", leaders[0].leaguePoints);
  return ngettext(
    "After {games} games, {names} leads the night with {points}.",
    "After {games} games, {names} share the night’s lead with {points} each.",
    leaders.length,
    { games: length, names, points },
  );
}

/** @type {(sheet: Sheet, group: string, extras: string[]) => string} It holds no link. */
export function gameText(sheet, group, extras) {
  const { places, totals, partTimers } = sheet;
  /** @param {Seat} seat */
  const line = (seat) =>
    `${places[seat]}. ${nameOf(sheet, seat)}: ${total(totals[seat])}` +
    (partTimers.includes(seat) ? ` (${_("sat out more than half")})` : "");
  const [headline, how] = [winnerLine(sheet), howItWasWon(sheet)];
  const verdict = sheet.finished && (how ? _("{headline} {how}.", { headline, how }) : headline);
  return [dateline(sheet, group), verdict, ...ranked(sheet).map(line), ...extras]
    .filter(Boolean)
    .join("\n");
}
