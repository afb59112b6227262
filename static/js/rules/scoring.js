// What one round scores. scorekeeper/sparts/scoring.py does the same, and a test holds them equal.

/** @import {Cells, Deal, Rules, Score, ScoredRound, Seat, SitOut} from "./types.js" */

import { CELL, cardsOf } from "./cells.js";
import { clashes } from "./checks.js";
import { sum } from "./deal.js";

/** @type {(deal: Deal, rules: Rules, bags: number[]) => ScoredRound} `bags` are carried into it. */
export function scoreRound(deal, rules, bags) {
  const { cells, dealtIn } = deal;

  const piles = bags.map((carried, seat) => pileScore(cells, seat, rules, carried));
  const moon = moonShooter(deal, rules);
  const played = moon === null ? piles : withMoon(piles, moon, rules);
  const sitOut = sitOutChoices({ dealtIn, scores: played })[rules.sit_out];
  const scores = played.map((score, seat) =>
    dealtIn.includes(seat) ? score : { ...piles[seat], satOut: true, sitOut, points: sitOut },
  );
  return { ...deal, scores, moon, asCalled: clashes(cells, dealtIn, rules).length > 0 };
}

/**
 * One player's points for the bid, and those for extra tricks: [10, 1] for a bid of 4 and 5 tricks.
 * @type {(bid: number, tricks: number, rules: Rules) => [number, number]}
 */
export function bidParts(bid, tricks, rules) {
  const zeroFails = bid === 0 && rules.missed_zero === "fails";
  if (bid === 0 && rules.made_zero !== null) {
    if (tricks === 0) return [rules.made_zero, 0];
    if (zeroFails) return [-rules.made_zero, 0];
  }
  const stake = rules.bid_scoring === "per_trick" ? Math.max(bid, 1) : 1;
  if (tricks === bid) return [rules.made * stake, 0];
  if (tricks < bid || zeroFails) return [rules.missed * stake, 0];
  const forfeit = rules.bid_scoring === "exact" || (!bid && rules.missed_zero === "overtricks");
  return [forfeit ? 0 : rules.made * stake, (tricks - bid) * rules.overtrick];
}

/**
 * What one player's own cells score, however many are still blank.
 * @type {(cells: Cells, seat: Seat, rules: Rules, carried: number) => Score}
 */
export function pileScore(cells, seat, rules, carried) {
  const [called, tricks] = [cells[CELL.bids[seat]], cells[CELL.tricks[seat]]];
  const played = called !== undefined && tricks !== undefined;
  const [forBid, forExtra] = played ? bidParts(called, tricks, rules) : [0, 0];
  const heap = carried + (played && rules.bag_limit ? Math.max(tricks - called, 0) : 0);
  const bagPenalties = rules.bag_limit && Math.floor(heap / rules.bag_limit);
  const bags = heap - bagPenalties * rules.bag_limit;
  const bid = forBid + forExtra + bagPenalties * rules.bag_penalty;

  const held = cardsOf(cells, seat);
  // The ten is counted with the hearts, and its own value replaces a heart's.
  const counted = cells[CELL.hearts[seat]] ?? 0;
  const hearts = Math.max(counted - Number(cells.ten_of_hearts === seat), 0);
  const cards = sum([hearts * rules.heart, ...held.map((card) => rules[card])]);
  const pile = cards - (cells.jack_of_diamonds === seat ? rules.jack_of_diamonds : 0);

  const parts = { forBid, forExtra, bags, bagPenalties, held, hearts, pile, bid, cards };
  return { ...parts, satOut: false, sitOut: 0, points: bid + cards };
}

/**
 * The only player with a heart or the Q♠, in a round whose tricks and cards add up.
 * @type {(deal: Deal, rules: Rules) => Seat | null}
 */
function moonShooter({ cells, dealtIn }, rules) {
  const holders = dealtIn.filter(
    (seat) => cells[CELL.hearts[seat]] || cells.queen_of_spades === seat,
  );
  if (rules.moon === "none" || holders.length !== 1) return null;
  const miscounts = clashes(cells, dealtIn, { ...rules, last_bid: "free", fewest_players: 3 });
  return miscounts.length ? null : holders[0];
}

/** @type {(scores: Score[], moon: Seat, rules: Rules) => Score[]} */
function withMoon(scores, moon, rules) {
  const { pile } = scores[moon];
  const [forShooter, forOthers] = rules.moon === "gain" ? [-pile, 0] : [0, pile];
  return scores.map((score, seat) => {
    const cards = score.cards - score.pile + (seat === moon ? forShooter : forOthers);
    return { ...score, cards, points: score.bid + cards };
  });
}

/**
 * What each choice of the house rule gives for sitting that round out.
 * @type {(round: {dealtIn: Seat[], scores: Score[]}) => Record<SitOut, number>}
 */
export function sitOutChoices({ dealtIn, scores }) {
  const points = dealtIn.map((seat) => scores[seat].points);
  const average = Math.floor(sum(points) / points.length);
  return { nothing: 0, average, lowest: Math.min(...points) };
}
