// House rules in words, for when there is no server to ask. A test holds these equal to
// scorekeeper/sparts/rulebook.py. The figures are the rules' own, so no point is defined here.

/** @import {Rules} from "../../rules/types.js" */

import { CARD_NAMES, CARDS } from "../../rules/deal.js";
import { signed } from "../../rules/words.js";

/** @type {(rules: Rules) => [string, string][]} What happened, and what it scores. */
export function bidRules(rules) {
  const each = rules.bid_scoring === "per_trick" ? " for each trick bid" : "";
  const [made, missed] = [signed(rules.made), signed(rules.missed)];
  const extra = `${signed(rules.overtrick)} for each extra trick`;
  const perTrick = `${signed(rules.overtrick)} for each trick`;
  const exact = rules.bid_scoring === "exact";
  const missedZero = {
    overtricks: perTrick,
    fails: missed,
    ordinary: exact ? perTrick : `${made}, and ${perTrick}`,
  };
  return [
    ["Took exactly the bid", made + each],
    ["Took more than the bid", exact ? extra : `${made}${each}, and ${extra}`],
    ["Took fewer than the bid", missed + each],
    ["Bid 0 and took none", made],
    ["Bid 0 and took tricks", missedZero[rules.missed_zero]],
  ];
}

/** @type {(rules: Rules) => string[][]} What was captured, and what it scores. */
export const cardRules = (rules) => [
  ...CARD_NAMES.map((card) => [CARDS[card], signed(rules[card])]),
  ["Each other heart", signed(rules.heart)],
];

/**
 * The rules in a line: how they depart from the defaults.
 * @type {(rules: Rules, wording: import("../types.js").Wording) => string}
 */
export function summary(rules, { defaults, labels, choices }) {
  const departures = labels.flatMap(([name, label]) => {
    const value = rules[name];
    const said = typeof value === "string" ? choices[value] : signed(value);
    return value === defaults[name] ? [] : `${label}: ${said[0].toLowerCase()}${said.slice(1)}`;
  });
  return departures.join(". ") || "Default house rules";
}

/** @returns {import("../types.js").Wording} The sentences and labels that Python put in the page. */
export const wordingOfPage = () =>
  JSON.parse(document.getElementById("wording")?.textContent ?? "");
