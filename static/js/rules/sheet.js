// A game, scored: its lines, totals and places. A test holds it equal to the Python.

/** @import {Deal, Game, Line, Player, Round, ScoredRound, Seat, Sheet} from "./types.js" */

import { allBut, nextDealer, present, range, usualSitters } from "./deal.js";
import { looks } from "./looks.js";
import { peopleOf } from "./people.js";
import { scoreRound } from "./scoring.js";

// Games and their parts are never changed in place, so what is worked out from one holds for as
// long as it is in use.
/** @type {WeakMap<Game, Sheet>} */
const sheets = new WeakMap();
/** @type {WeakMap<Player[], Pick<Sheet, "seats" | "names" | "looks" | "people">>} */
const lineups = new WeakMap();

/** @type {(game: Game) => Sheet} */
export function sheetOf(game) {
  const sheet = sheets.get(game) ?? newSheet(game);
  sheets.set(game, sheet);
  return sheet;
}

/** @type {(game: Game) => Sheet} */
function newSheet(game) {
  const { players, plannedRounds, target } = game;
  const lineup = lineups.get(players) ?? {
    seats: range(players.length),
    names: players.map(({ name }) => name),
    looks: looks(players),
    people: peopleOf(game),
  };
  lineups.set(players, lineup);

  const { rounds, bags } = scoreRounds(game);
  const lines = tally(game, rounds);
  const totals = game.finalTotals ?? lines.at(-1)?.totals ?? players.map(() => 0);
  const reached = target !== null && rounds.length > 0 && reaches(totals, target);
  const finished = Boolean(game.endedEarly) || rounds.length >= plannedRounds || reached;
  const length = finished || target !== null ? rounds.length : plannedRounds;
  const partTimers = partTimersOf(lineup.seats, rounds, length);
  const ranks = places(totals, partTimers);
  const number = rounds.length + 1;
  /** @type {Deal[]} */
  const deals = [...rounds];
  return {
    ...lineup,
    game,
    present: present(game),
    rounds,
    lines,
    totals,
    bags,
    places: ranks,
    partTimers,
    leaders: lineup.seats.filter((seat) => ranks[seat] === 1),
    finished,
    number,
    lastRound: !finished && number === plannedRounds && number > 1,
    deal(n) {
      deals[n - 1] ??= dealOf(game, game.rounds[n - 1] ?? comingRound(game, n, n - number));
      return deals[n - 1];
    },
  };
}

/** @type {(totals: number[], target: number) => boolean} A negative target is one to fall to. */
export const reaches = (totals, target) =>
  totals.some((total) => (target > 0 ? total >= target : total <= target));

/** @type {(game: Game, round: Round) => Deal} */
const dealOf = (game, round) => ({ ...round, dealtIn: allBut(game, round.sitters) });

/** @type {(game: Game, number: number, dealsAhead: number) => Round} */
function comingRound(game, number, dealsAhead) {
  let { dealer } = game;
  for (let deal = 0; deal < dealsAhead; deal++) dealer = nextDealer(game, dealer);
  const sitters = usualSitters(game, dealer);
  return { number, dealer, sitters, cells: {}, scored: false, corrected: false };
}

/** @param {Game} game Bags carry over, so each round is scored after the one before. */
function scoreRounds(game) {
  let bags = game.players.map(() => 0);
  /** @type {ScoredRound[]} */
  const rounds = [];
  for (const round of game.rounds.filter(({ scored }) => scored)) {
    const scored = scoreRound(dealOf(game, round), game.rules, bags);
    bags = scored.scores.map((score) => score.bags);
    rounds.push(scored);
  }
  return { rounds, bags };
}

/** @type {(game: Game, rounds: ScoredRound[]) => Line[]} */
function tally({ players, adjustments }, rounds) {
  let totals = players.map(() => 0);
  /** @type {Line[]} */
  const lines = [];
  for (const number of range(rounds.length + 1)) {
    const round = rounds[number - 1];
    if (round) {
      totals = totals.map((total, seat) => total + round.scores[seat].points);
      lines.push({ round, totals });
    }
    for (const adjustment of adjustments) {
      // If the round that it followed was taken back, it comes after the last one left.
      if (Math.min(adjustment.afterRound, rounds.length) !== number) continue;
      totals = totals.map((own, seat) => own + (seat === adjustment.seat ? adjustment.points : 0));
      lines.push({ adjustment, totals });
    }
  }
  return lines;
}

/** @type {(seats: Seat[], rounds: Round[], length: number) => Seat[]} */
export const partTimersOf = (seats, rounds, length) =>
  seats.filter(
    (seat) => 2 * rounds.filter(({ sitters }) => sitters.includes(seat)).length > length,
  );

/** @type {(totals: number[], partTimers: Seat[]) => number[]} Equal totals share a place. */
function places(totals, partTimers) {
  const last = totals.map((_, seat) => partTimers.includes(seat));
  return totals.map((mine, seat) => {
    const ahead = totals.filter((total, other) =>
      last[other] === last[seat] ? total > mine : last[seat],
    );
    return 1 + ahead.length;
  });
}
