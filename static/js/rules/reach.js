// Who can still win. A test holds it equal to scorekeeper/sparts/standings.py.

/** @import {Rules, Seat, Sheet} from "./types.js" */

import { HEARTS, kittySize, range, sum, tricksInRound } from "./deal.js";
import { bidParts } from "./scoring.js";
import { partTimersOf } from "./sheet.js";

/**
 * Before the last round: how far that player trails, or null if they can no longer come first.
 * Whoever will have sat out more than half cannot, and is nobody's rival either.
 * @type {(sheet: Sheet, seat: Seat) => number | null}
 */
export function gapToClose(sheet, seat) {
  const { seats, rounds, number, totals } = sheet;
  const partTimers = partTimersOf(seats, [...rounds, sheet.deal(number)], number);
  const rivals = seats.filter((other) => !partTimers.includes(other));
  const gap = Math.max(...rivals.map((other) => totals[other])) - totals[seat];
  return partTimers.includes(seat) || gap > widestSwing(sheet) ? null : gap;
}

/**
 * The most that the next round can close a gap by. It may be too large but is never too small: the
 * chaser gets the best that their tricks allow, and the leader the worst.
 * @type {(sheet: Sheet) => number}
 */
export function widestSwing({ game: { rules }, seats, deal, number }) {
  const size = Math.max(deal(number).dealtIn.length, rules.fewest_players);
  const counts = range(tricksInRound(size) + 1);
  const forBids = counts.map((taken) => bidOutcomes(taken, counts, rules));
  const moonCards = [...Array(HEARTS - 1).fill(rules.heart), rules.ten_of_hearts];
  moonCards.push(rules.queen_of_spades);
  const cards = [...moonCards, rules.jack_of_diamonds];
  const kitty = rules.kitty === "taken" ? kittySize(size) : 0;
  /** @param {number[]} values What a pile of each number of tricks can hold of them. */
  const byPile = (values) => counts.map((n) => sum(values.slice(0, n && n * size + kitty)));

  /** @type {(bestCards: number[], worstCards: number[]) => number} */
  function swing(bestCards, worstCards) {
    const best = forBids.map((bids, taken) => Math.max(...bids) + bestCards[taken]);
    const worst = forBids.map((bids, taken) => Math.min(...bids) + worstCards[taken]);
    const gaps = best.map(
      (most, taken) => most - Math.min(...worst.slice(0, counts.length - taken)),
    );
    // Under the other rules, a sitter's points lie between those of two who were dealt in.
    if (size < seats.length && rules.sit_out === "nothing") gaps.push(...best, -Math.min(...worst));
    return Math.max(...gaps);
  }

  const widest = swing(byPile(gains(cards)), byPile(losses(cards)));
  if (rules.moon === "none") return widest;
  // A moon parts two players by the worth of the shooter's pile, and the J♦ may add to that.
  const pile = Math.max(sum(gains(moonCards)), -sum(losses(moonCards)));
  const moon = pile + Math.abs(rules.jack_of_diamonds);
  const [up, level, down] = [moon, 0, -moon].map((points) => counts.map(() => points));
  return Math.max(widest, swing(up, level), swing(level, down));
}

/** @param {number[]} values The best first. */
const gains = (values) => values.filter((value) => value > 0).sort((a, b) => b - a);

/** @param {number[]} values The worst first. */
const losses = (values) => values.filter((value) => value < 0).sort((a, b) => a - b);

/**
 * Phase 1 for that many tricks taken: under every bid, with the fewest bags and the most.
 * @type {(taken: number, bids: number[], rules: Rules) => number[]}
 */
function bidOutcomes(taken, bids, rules) {
  const limit = rules.bag_limit;
  return bids.flatMap((bid) =>
    [0, limit - 1].map((carried) => {
      const penalties = limit && Math.floor((carried + Math.max(taken - bid, 0)) / limit);
      return sum(bidParts(bid, taken, rules)) + penalties * rules.bag_penalty;
    }),
  );
}
