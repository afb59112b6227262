// A game, scored: its lines, totals and places. A test holds it equal to the Python.

/** @import {Deal, Game, Key, Line, Player, Round, Rules, ScoredRound, Sheet} from "./types.js" */

import { isFinished } from "./apply.js";
import { isScored } from "./cells.js";
import { clashes } from "./checks.js";
import { looks } from "./looks.js";
import { peopleOf } from "./people.js";
import { scoresOf } from "./scoring.js";
import { FEWEST_DEALT_IN, nextDealer, present, range, usualSitters } from "./sparts.js";

// Games and their parts are never changed in place, so what is worked out from one holds for as
// long as it is in use. A tap therefore scores at most the round that it changed.
/** @type {WeakMap<Game, Sheet>} */
const sheets = new WeakMap();
/** @type {WeakMap<Round, {rules: Rules, scored: ScoredRound}>} */
const scoredRounds = new WeakMap();
/** @type {WeakMap<Player[], Pick<Sheet, "names" | "looks" | "people">>} */
const lineups = new WeakMap();

/** @type {(game: Game) => Sheet} */
export function sheetOf(game) {
  const sheet = sheets.get(game) ?? newSheet(game);
  sheets.set(game, sheet);
  return sheet;
}

/** @type {(game: Game) => Sheet} */
function newSheet(game) {
  const { order, players } = game;
  const rounds = game.rounds.filter(({ cells }) => isScored(cells)).map((r) => scored(game, r));
  const lines = tally(game, rounds);
  const totals = game.finalTotals ?? lines.at(-1)?.totals ?? players.map(() => 0);
  const finished = isFinished(game);
  const partTimers = partTimersOf(order, rounds, finished ? rounds.length : game.plannedRounds);
  const ranks = places(totals, partTimers);
  const number = rounds.length + 1;
  const lineup = lineups.get(players) ?? {
    names: players.map(({ name }) => name),
    looks: looks(players),
    people: peopleOf(game),
  };
  lineups.set(players, lineup);
  /** @type {Deal[]} */
  const deals = [...rounds];
  return {
    ...lineup,
    game,
    order,
    present: present(game),
    rounds,
    lines,
    totals,
    places: ranks,
    partTimers,
    leaders: order.filter((key) => ranks[key] === 1),
    finished,
    number,
    lastRound: !finished && number === game.plannedRounds && number > 1,
    deal(n) {
      deals[n - 1] ??= dealOf(game, game.rounds[n - 1] ?? comingRound(game, n, n - number));
      return deals[n - 1];
    },
    wipes: (n) => game.wipes[n] ?? 0,
  };
}

/** @type {(game: Game, round: Round) => Deal} */
const dealOf = ({ order }, round) => ({
  ...round,
  dealtIn: order.filter((key) => !round.sitters.includes(key)),
});

/** @type {(game: Game, number: number, dealsAhead: number) => Round} */
function comingRound(game, number, dealsAhead) {
  let { dealer } = game;
  for (let deal = 0; deal < dealsAhead; deal++) dealer = nextDealer(game, dealer);
  const sitters = usualSitters(game, dealer);
  return { number, dealer, sitters, cells: {}, version: 0, corrected: false };
}

/** @type {(game: Game, round: Round) => ScoredRound} */
function scored(game, round) {
  const { rules } = game;
  let known = scoredRounds.get(round);
  if (known?.rules !== rules) {
    const deal = dealOf(game, round);
    const asCalled = clashes(deal.cells, deal.dealtIn, rules).length > 0;
    known = { rules, scored: { ...deal, asCalled, scores: scoresOf(game, deal) } };
    scoredRounds.set(round, known);
  }
  return known.scored;
}

/** @type {(game: Game, rounds: ScoredRound[]) => Line[]} */
function tally({ players, adjustments }, rounds) {
  let totals = players.map(() => 0);
  /** @type {Line[]} */
  const lines = [];
  for (const number of range(rounds.length + 1)) {
    const round = rounds[number - 1];
    if (round) {
      totals = totals.map((total, key) => total + round.scores[key].points);
      lines.push({ round, totals });
    }
    for (const adjustment of adjustments) {
      // If the round that it followed was taken back, it comes after the last one left.
      if (Math.min(adjustment.afterRound, rounds.length) !== number) continue;
      totals = totals.map((total, key) => total + (key === adjustment.key ? adjustment.points : 0));
      lines.push({ adjustment, totals });
    }
  }
  return lines;
}

/** @type {(order: Key[], rounds: Round[], length: number) => Key[]} */
const partTimersOf = (order, rounds, length) =>
  order.filter((key) => 2 * rounds.filter(({ sitters }) => sitters.includes(key)).length > length);

/** @type {(totals: number[], partTimers: Key[]) => number[]} Equal totals share a place. */
function places(totals, partTimers) {
  const last = totals.map((_, key) => partTimers.includes(key));
  return totals.map((mine, key) => {
    const ahead = totals.filter((total, other) =>
      last[other] === last[key] ? total > mine : last[key],
    );
    return 1 + ahead.length;
  });
}

/** @type {(sheet: Sheet) => number} The most that the next round can close a gap by. */
export function widestSwing({ game, deal, number }) {
  const size = Math.max(deal(number).dealtIn.length, FEWEST_DEALT_IN);
  const { swing, sitter_swing } = game.lookups[size];
  return size < game.order.length && game.rules.sit_out === "nothing" ? sitter_swing : swing;
}

/**
 * Before the last round: how far that player trails, or null if they can no longer come first.
 * Whoever will have sat out more than half cannot, and is nobody's rival either.
 * @type {(sheet: Sheet, key: Key) => number | null}
 */
export function gapToClose(sheet, key) {
  const { order, rounds, number, totals } = sheet;
  const partTimers = partTimersOf(order, [...rounds, sheet.deal(number)], number);
  const rivals = order.filter((other) => !partTimers.includes(other));
  const gap = Math.max(...rivals.map((other) => totals[other])) - totals[key];
  return partTimers.includes(key) || gap > widestSwing(sheet) ? null : gap;
}
