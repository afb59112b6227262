// House rules in words. A test holds these equal to scorekeeper/sparts/rulebook.py.

/** @import {Rules} from "../../rules/types.js" */
/** @typedef {keyof Rules} Rule */
/** @typedef {keyof typeof NAMED_SETS} SetName */

import { CARD_NAMES, CARDS } from "../../rules/deal.js";
import { NAMED_SETS } from "../../rules/house-rules.js";
import { _ } from "../../rules/language.js";
import { bidParts } from "../../rules/scoring.js";
import { signed, total } from "../../rules/words.js";

/** @type {() => Record<Rule, string>} */
export const labels = () => ({
  bid_scoring: _("How bids score"),
  missed_zero: _("A bid of 0 that takes tricks"),
  kitty: _("The kitty"),
  sit_out: _("A round sat out"),
  made: _("Bid made"),
  overtrick: _("Each extra trick"),
  missed: _("Bid missed"),
  heart: _("Each heart"),
  queen_of_spades: CARDS.queen_of_spades,
  ten_of_hearts: CARDS.ten_of_hearts,
  jack_of_diamonds: CARDS.jack_of_diamonds,
  made_zero: _("A nil (bid 0, take none)"),
  bag_limit: _("Bags before a penalty"),
  bag_penalty: _("Penalty for bags"),
  moon: _("Shooting the moon"),
  last_bid: _("The last bid"),
  fewest_players: _("Fewest players"),
});

/** @type {() => Partial<Record<Rule, [string | number, string][]>>} The rules that are not numbers. */
export const choices = () => ({
  bid_scoring: [
    ["flat", _("Flat")],
    ["exact", _("Exact bid only")],
    ["per_trick", _("Per trick bid")],
  ],
  missed_zero: [
    ["overtricks", _("Scores just its tricks")],
    ["fails", _("Is a missed bid")],
    ["ordinary", _("Is like any other bid")],
  ],
  kitty: [
    ["aside", _("Is set aside")],
    ["taken", _("Goes to the first to capture a heart or the Q♠\ufe0e")],
  ],
  sit_out: [
    ["nothing", _("Scores nothing")],
    ["average", _("Scores the round’s average")],
    ["lowest", _("Scores the round’s lowest")],
  ],
  moon: [
    ["none", _("Is nothing special")],
    ["gain", _("The shooter gains the points")],
    ["others_lose", _("Everyone else loses the points")],
  ],
  last_bid: [
    ["free", _("Can be anything")],
    ["uneven", _("May not make the bids add up")],
  ],
  fewest_players: [
    [4, _("Four")],
    [3, _("Three")],
  ],
});

/** @type {() => Record<SetName, [string, string]>} Each set's name, and what it is like. */
export const setDescriptions = () => ({
  published: [
    _("As published"),
    _("10 for making a bid of any size. Hearts and the Q♠\ufe0e cost points."),
  ],
  spades: [
    _("Spades style"),
    _("10 for each trick bid, 50 for a nil, and −50 for every 5 extra tricks."),
  ],
  hearts: [
    _("Hearts style"),
    _("Take every heart and the Q♠\ufe0e, and everyone else pays for them."),
  ],
});
export const SET_NAMES = /** @type {SetName[]} */ (Object.keys(NAMED_SETS));

/** @type {(one: Rules, other: Rules) => Rule[]} */
export const differences = (one, other) =>
  /** @type {Rule[]} */ (Object.keys(labels())).filter((name) => one[name] !== other[name]);

/** @type {(name: Rule, value: Rules[Rule] | undefined) => string} */
export function valueInWords(name, value) {
  const choice = choices()[name]?.find(([each]) => each === value);
  if (choice) return choice[1];
  if (name === "bag_limit") return value ? `${value}` : _("No bags");
  return typeof value === "number" ? signed(value) : _("Like any other bid");
}

/** @type {(name: Rule, rules: Rules) => string} */
export const ruleInWords = (name, rules) =>
  _("{label}: {value}", { label: labels()[name], value: valueInWords(name, rules[name]) });

/** @param {Rules} rules In a line: the nearest named set, and how they depart from it. */
export function rulesLine(rules) {
  const counts = SET_NAMES.map((set) => differences(NAMED_SETS[set], rules).length);
  const nearest = SET_NAMES[counts.indexOf(Math.min(...counts))];
  const departures = differences(NAMED_SETS[nearest], rules).map((name) =>
    ruleInWords(name, rules),
  );
  const named = nearest !== "published" || !departures.length;
  return [...(named ? [setDescriptions()[nearest][0]] : []), ...departures].join(". ");
}

/** @type {(rules: Rules) => string[][]} What happened, and what it scores. */
export function bidRules(rules) {
  const points = { made: signed(rules.made), extra: signed(rules.overtrick) };
  const [perTrick, exact] = [rules.bid_scoring === "per_trick", rules.bid_scoring === "exact"];
  /** @param {number} each */
  const staked = (each) =>
    perTrick ? _("{points} for each trick bid", { points: signed(each) }) : signed(each);
  const more = {
    flat: _("{made}, and {extra} for each extra trick", points),
    exact: _("{extra} for each extra trick", points),
    per_trick: _("{made} for each trick bid, and {extra} for each extra trick", points),
  };
  const justTricks = _("{extra} for each trick", points);
  const missedZero = {
    overtricks: justTricks,
    fails: signed(bidParts(0, 1, rules)[0]),
    ordinary: exact ? justTricks : _("{made}, and {extra} for each trick", points),
  };
  return [
    [_("Took exactly the bid"), staked(rules.made)],
    [_("Took more than the bid"), more[rules.bid_scoring]],
    [_("Took fewer than the bid"), staked(rules.missed)],
    [_("Bid 0 and took none"), signed(bidParts(0, 0, rules)[0])],
    [_("Bid 0 and took tricks"), missedZero[rules.missed_zero]],
  ];
}

/** @type {(rules: Rules) => string[][]} What was captured, and what it scores. */
export const cardRules = (rules) => [
  ...CARD_NAMES.map((card) => [CARDS[card], signed(rules[card])]),
  [_("Each other heart"), signed(rules.heart)],
];

/** @param {number} target */
export const targetRule = (target) =>
  target > 0
    ? _("The game ends when someone has {target} or more. The highest total wins.", {
        target: total(target),
      })
    : _("The game ends when someone has {target} or less. The highest total wins.", {
        target: total(target),
      });
