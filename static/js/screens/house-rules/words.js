// House rules in words. A test holds these equal to scorekeeper/sparts/rulebook.py.

/** @import {Rules} from "../../rules/types.js" */
/** @typedef {keyof Rules} Rule */
/** @typedef {keyof typeof NAMED_SETS} SetName */

import { CARD_NAMES, CARDS } from "../../rules/deal.js";
import { NAMED_SETS } from "../../rules/house-rules.js";
import { bidParts } from "../../rules/scoring.js";
import { signed, total } from "../../rules/words.js";

/** @type {Record<Rule, string>} */
export const LABELS = {
  bid_scoring: "How bids score",
  missed_zero: "A bid of 0 that takes tricks",
  kitty: "The kitty",
  sit_out: "A round sat out",
  made: "Bid made",
  overtrick: "Each extra trick",
  missed: "Bid missed",
  heart: "Each heart",
  queen_of_spades: CARDS.queen_of_spades,
  ten_of_hearts: CARDS.ten_of_hearts,
  jack_of_diamonds: CARDS.jack_of_diamonds,
  made_zero: "A nil (bid 0, take none)",
  bag_limit: "Bags before a penalty",
  bag_penalty: "Penalty for bags",
  moon: "Shooting the moon",
  last_bid: "The last bid",
  fewest_players: "Fewest players",
};

/** @type {Partial<Record<Rule, [string | number, string][]>>} The rules that are not numbers. */
export const CHOICES = {
  bid_scoring: [
    ["flat", "Flat"],
    ["exact", "Exact bid only"],
    ["per_trick", "Per trick bid"],
  ],
  missed_zero: [
    ["overtricks", "Scores just its tricks"],
    ["fails", "Is a missed bid"],
    ["ordinary", "Is like any other bid"],
  ],
  kitty: [
    ["aside", "Is set aside"],
    ["taken", "Goes to the first to capture a heart or the Q♠\ufe0e"],
  ],
  sit_out: [
    ["nothing", "Scores nothing"],
    ["average", "Scores the round’s average"],
    ["lowest", "Scores the round’s lowest"],
  ],
  moon: [
    ["none", "Is nothing special"],
    ["gain", "The shooter gains the points"],
    ["others_lose", "Everyone else loses the points"],
  ],
  last_bid: [
    ["free", "Can be anything"],
    ["uneven", "May not make the bids add up"],
  ],
  fewest_players: [
    [4, "Four"],
    [3, "Three"],
  ],
};

/** @type {Record<SetName, [string, string]>} Each set's name, and what it is like. */
export const SETS = {
  published: [
    "As published",
    "10 for making a bid of any size. Hearts and the Q♠\ufe0e cost points.",
  ],
  spades: [
    "Spades style",
    "10 for each trick bid, 50 for a nil, and −50 for every 5 extra tricks.",
  ],
  hearts: ["Hearts style", "Take every heart and the Q♠\ufe0e, and everyone else pays for them."],
};
export const SET_NAMES = /** @type {SetName[]} */ (Object.keys(SETS));

/** @type {(one: Rules, other: Rules) => Rule[]} */
export const differences = (one, other) =>
  /** @type {Rule[]} */ (Object.keys(LABELS)).filter((name) => one[name] !== other[name]);

/** @type {(name: Rule, value: Rules[Rule] | undefined) => string} */
export function valueInWords(name, value) {
  const choice = CHOICES[name]?.find(([each]) => each === value);
  if (choice) return choice[1];
  if (name === "bag_limit") return value ? `${value}` : "No bags";
  return typeof value === "number" ? signed(value) : "Like any other bid";
}

/** @type {(name: Rule, rules: Rules) => string} */
export const ruleInWords = (name, rules) => `${LABELS[name]}: ${valueInWords(name, rules[name])}`;

/** @param {Rules} rules In a line: the nearest named set, and how they depart from it. */
export function rulesLine(rules) {
  const counts = SET_NAMES.map((set) => differences(NAMED_SETS[set], rules).length);
  const nearest = SET_NAMES[counts.indexOf(Math.min(...counts))];
  const departures = differences(NAMED_SETS[nearest], rules).map((name) =>
    ruleInWords(name, rules),
  );
  const named = nearest !== "published" || !departures.length;
  return [...(named ? [SETS[nearest][0]] : []), ...departures].join(". ");
}

/** @type {(rules: Rules) => string[][]} What happened, and what it scores. */
export function bidRules(rules) {
  const each = rules.bid_scoring === "per_trick" ? " for each trick bid" : "";
  const [made, missed] = [signed(rules.made), signed(rules.missed)];
  const extra = `${signed(rules.overtrick)} for each extra trick`;
  const perTrick = `${signed(rules.overtrick)} for each trick`;
  const exact = rules.bid_scoring === "exact";
  const missedZero = {
    overtricks: perTrick,
    fails: signed(bidParts(0, 1, rules)[0]),
    ordinary: exact ? perTrick : `${made}, and ${perTrick}`,
  };
  return [
    ["Took exactly the bid", made + each],
    ["Took more than the bid", exact ? extra : `${made}${each}, and ${extra}`],
    ["Took fewer than the bid", missed + each],
    ["Bid 0 and took none", signed(bidParts(0, 0, rules)[0])],
    ["Bid 0 and took tricks", missedZero[rules.missed_zero]],
  ];
}

/** @type {(rules: Rules) => string[][]} What was captured, and what it scores. */
export const cardRules = (rules) => [
  ...CARD_NAMES.map((card) => [CARDS[card], signed(rules[card])]),
  ["Each other heart", signed(rules.heart)],
];

/** @param {number} target */
export const targetRule = (target) =>
  target > 0
    ? `The game ends when someone has ${total(target)} or more. The highest total wins.`
    : `The game ends when someone has ${total(target)} or less. The highest total wins.`;
