// A worked example for each house rule. The figures come from the scoring itself.

/** @import {Cells, Rules, ScoredRound} from "../../rules/types.js" */
/** @import {Rule} from "./words.js" */

import { CELL, withKitty } from "../../rules/cells.js";
import { COUNTS, range } from "../../rules/deal.js";
import { _ } from "../../rules/language.js";
import { pileScore, scoreRound } from "../../rules/scoring.js";
import { listed, signed } from "../../rules/words.js";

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

/** @type {(rules: Rules, bid: number, tricks: number) => string} */
const bidExample = (rules, bid, tricks) =>
  _("Bid {bid} and take {tricks}: {points}.", {
    bid,
    tricks,
    points: forBid(bagless(rules), bid, tricks),
  });

/** @type {Record<Rule, (rules: Rules) => string>} */
export const EXAMPLES = {
  bid_scoring(rules) {
    const [four, five, three] = [4, 5, 3].map((tricks) => forBid(bagless(rules), 4, tricks));
    return _("Bid 4 and take 4: {four}. Take 5: {five}. Take 3: {three}.", { four, five, three });
  },
  missed_zero: (rules) => bidExample(rules, 0, 2),
  made_zero: (rules) => _("Bid 0 and take none: {points}.", { points: forBid(rules, 0, 0) }),
  made: (rules) => bidExample(rules, 3, 3),
  overtrick: (rules) => bidExample(rules, 3, 5),
  missed: (rules) => bidExample(rules, 3, 2),
  bag_limit: ({ bag_limit: limit, bag_penalty: penalty }) =>
    limit
      ? _(
          "Bid 2 and take 3, and you have a bag. Bags carry over, and every {limit} score {points}.",
          { limit, points: signed(penalty) },
        )
      : _("Nobody counts bags. Type a number, and too many extra tricks cost points."),
  bag_penalty: (rules) =>
    _("Bid 3 and take 4, one bag short of the limit: {points}.", {
      points: forBid(rules, 3, 4, rules.bag_limit - 1),
    }),
  heart: (rules) => _("Three low hearts: {points}.", { points: forCards(rules, 3) }),
  ten_of_hearts: (rules) =>
    _("Three hearts, the ten among them: {points}.", {
      points: forCards(rules, 3, { ten_of_hearts: 0 }),
    }),
  queen_of_spades: (rules) =>
    _("The queen and two low hearts: {points}.", {
      points: forCards(rules, 2, { queen_of_spades: 0 }),
    }),
  jack_of_diamonds: (rules) =>
    _("The jack and two low hearts: {points}.", {
      points: forCards(rules, 2, { jack_of_diamonds: 0 }),
    }),
  moon(rules) {
    const [yours, theirs] = scored(MOON_ROUND, rules).scores.map(({ cards }) => signed(cards));
    return _(
      "Take every heart and the Q♠\ufe0e: {yours} for you, and {theirs} for each other player.",
      { yours, theirs },
    );
  },
  sit_out(rules) {
    const points = scored(LESSON_ROUND, rules).scores.map((score) => signed(score.points));
    return _("The others score {theirs}. You get {yours}.", {
      theirs: listed(points.slice(0, 4)),
      yours: points[4],
    });
  },
  kitty: (rules) =>
    rules.kitty === "aside"
      ? _("The Q♠\ufe0e is left over after the deal: nobody scores it.")
      : _("The Q♠\ufe0e is left over after the deal: {points} for that player.", {
          points: forCards(rules, 0, { queen_of_spades: 0 }),
        }),
  last_bid: (rules) =>
    rules.last_bid === "free"
      ? _("After bids of 4, 3 and 3, the last player may bid 3.")
      : _("After bids of 4, 3 and 3, the last player may not bid 3, which would make 13."),
  fewest_players: (rules) =>
    rules.fewest_players === 3
      ? _("Three get 17 cards each, and one goes to the kitty.")
      : _("When only three are left, the game waits."),
};
