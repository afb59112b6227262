// A worked example for each house rule. The figures come from the scoring itself.

/** @import {Cells, Rules, ScoredRound} from "../../rules/types.js" */
/** @import {Rule} from "./words.js" */

import { CELL, withKitty } from "../../rules/cells.js";
import { COUNTS, range } from "../../rules/deal.js";
import { pileScore, scoreRound } from "../../rules/scoring.js";
import { signed } from "../../rules/words.js";

/** One bid is exceeded, one made, one missed, and one is of 0. Each row is bid, tricks, hearts. */
export const LESSON_ROUND = {
  names: ["Ada", "Ben", "Cleo", "Dev"],
  cells: cellsOf([3, 5, 4], [4, 4, 6], [5, 4, 3], [0, 0, 0]),
  cards: { queen_of_spades: 2, ten_of_hearts: 0, jack_of_diamonds: 1 },
};
const MOON_ROUND = {
  cells: cellsOf([7, 7, 13], [2, 2, 0], [2, 2, 0], [2, 2, 0]),
  cards: { queen_of_spades: 0, ten_of_hearts: 0, jack_of_diamonds: 2 },
};

/** @param {number[][]} rows */
function cellsOf(...rows) {
  const pairs = rows.flatMap((row, seat) => COUNTS.map((field, n) => [CELL[field][seat], row[n]]));
  return /** @type {Cells} */ (Object.fromEntries(pairs));
}

/** @type {(round: {cells: Cells, cards: Cells}, rules: Rules) => ScoredRound} A fifth sits out. */
export function scored({ cells, cards }, rules) {
  const round = { number: 1, dealer: 0, sitters: [4], scored: true, corrected: false };
  const deal = { ...round, cells: withKitty({ ...cells, ...cards }), dealtIn: range(4) };
  return scoreRound(deal, rules, [0, 0, 0, 0, 0]);
}

/** @type {(rules: Rules, bid: number, tricks: number, bags?: number) => string} */
const forBid = (rules, bid, tricks, bags = 0) =>
  signed(pileScore(cellsOf([bid, tricks, 0]), 0, rules, bags).bid);

/** @type {(rules: Rules, hearts: number, cards?: Cells) => string} */
const forCards = (rules, hearts, cards = {}) =>
  signed(pileScore({ ...cellsOf([3, 3, hearts]), ...cards }, 0, rules, 0).cards);

/** @param {Rules} rules So that an example of a bid shows the bid alone. */
const bagless = (rules) => ({ ...rules, bag_limit: 0 });

/** @type {Record<Rule, (rules: Rules) => string>} */
export const EXAMPLES = {
  bid_scoring(rules) {
    const [four, five, three] = [4, 5, 3].map((tricks) => forBid(bagless(rules), 4, tricks));
    return `Bid 4 and take 4: ${four}. Take 5: ${five}. Take 3: ${three}.`;
  },
  missed_zero: (rules) => `Bid 0 and take 2: ${forBid(bagless(rules), 0, 2)}.`,
  made_zero: (rules) => `Bid 0 and take none: ${forBid(rules, 0, 0)}.`,
  made: (rules) => `Bid 3 and take 3: ${forBid(rules, 3, 3)}.`,
  overtrick: (rules) => `Bid 3 and take 5: ${forBid(bagless(rules), 3, 5)}.`,
  missed: (rules) => `Bid 3 and take 2: ${forBid(rules, 3, 2)}.`,
  bag_limit: ({ bag_limit: limit, bag_penalty: penalty }) =>
    limit
      ? `Bid 2 and take 3, and you have a bag. Bags carry over, and every ${limit} score ${signed(penalty)}.`
      : "Nobody counts bags. Type a number, and too many extra tricks cost points.",
  bag_penalty: (rules) =>
    `Bid 3 and take 4, one bag short of the limit: ${forBid(rules, 3, 4, rules.bag_limit - 1)}.`,
  heart: (rules) => `Three low hearts: ${forCards(rules, 3)}.`,
  ten_of_hearts: (rules) =>
    `Three hearts, the ten among them: ${forCards(rules, 3, { ten_of_hearts: 0 })}.`,
  queen_of_spades: (rules) =>
    `The queen and two low hearts: ${forCards(rules, 2, { queen_of_spades: 0 })}.`,
  jack_of_diamonds: (rules) =>
    `The jack and two low hearts: ${forCards(rules, 2, { jack_of_diamonds: 0 })}.`,
  moon(rules) {
    const [shooter, other] = scored(MOON_ROUND, rules).scores.map(({ cards }) => signed(cards));
    return `Take every heart and the Q♠\ufe0e: ${shooter} for you, and ${other} for each other player.`;
  },
  sit_out(rules) {
    const [a, b, c, d, sitter] = scored(LESSON_ROUND, rules).scores.map(({ points }) =>
      signed(points),
    );
    return `The others score ${a}, ${b}, ${c} and ${d}: you get ${sitter}.`;
  },
  kitty: (rules) =>
    rules.kitty === "aside"
      ? "The Q♠\ufe0e is left over after the deal: nobody scores it."
      : `The Q♠\ufe0e is left over after the deal: ${forCards(rules, 0, { queen_of_spades: 0 })} for that player.`,
  last_bid: (rules) =>
    rules.last_bid === "free"
      ? "After bids of 4, 3 and 3, the last player may bid 3."
      : "After bids of 4, 3 and 3, the last player may not bid 3, which would make 13.",
  fewest_players: (rules) =>
    rules.fewest_players === 3
      ? "Three get 17 cards each, and one goes to the kitty."
      : "When only three are left, the game waits.",
};
