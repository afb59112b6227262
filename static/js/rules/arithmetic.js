// One player's score in a round, taken apart into reasons with their points. A test holds it equal
// to scorekeeper/sparts/arithmetic.py.

/** @import {Rules, ScoredRound, Seat} from "./types.js" */
/** @typedef {[string, number]} Step */

import { CELL } from "./cells.js";
import { CARDS } from "./deal.js";
import { _, ngettext } from "./language.js";
import { bidParts } from "./scoring.js";
import { signed } from "./words.js";

const satOutReasons = () => ({
  nothing: _("Sat out"),
  average: _("Sat out (the round’s average)"),
  lowest: _("Sat out (the round’s lowest)"),
});

/** @type {(rules: Rules, round: ScoredRound, seat: Seat) => Step[]} */
export function arithmetic(rules, round, seat) {
  const { satOut, sitOut } = round.scores[seat];
  if (satOut) return [[satOutReasons()[rules.sit_out], sitOut]];
  return [...bidSteps(round, seat, rules), ...cardSteps(round, seat, rules)];
}

/** @type {(round: ScoredRound, seat: Seat, rules: Rules) => Generator<Step>} */
function* bidSteps({ cells, scores }, seat, rules) {
  const { forBid, forExtra, bagPenalties } = scores[seat];
  const [bid, tricks] = [cells[CELL.bids[seat]], cells[CELL.tricks[seat]]];
  const lost = tricks > bid && !forBid ? bidParts(bid, bid, rules)[0] : 0;
  const facts = { bid, tricks, points: signed(lost) };
  if (!lost) yield [_("Bid {bid}, took {tricks}", facts), forBid];
  else if (bid) yield [_("Bid {bid}, took {tricks} (only an exact bid gets {points})", facts), 0];
  else yield [_("Bid 0, took {tricks} (a missed zero gets no {points})", facts), 0];
  if (forExtra)
    yield [ngettext("{count} extra trick", "{count} extra tricks", tricks - bid), forExtra];
  if (bagPenalties) {
    const bags = bagPenalties * rules.bag_limit;
    yield [ngettext("{count} bag", "{count} bags", bags), bagPenalties * rules.bag_penalty];
  }
}

/** @type {(round: ScoredRound, seat: Seat, rules: Rules) => Generator<Step>} */
function* cardSteps({ scores, moon }, seat, rules) {
  const { held, hearts } = scores[seat];
  if (moon !== null) {
    const { pile } = scores[moon];
    if (seat === moon) yield [_("Shot the moon"), rules.moon === "gain" ? -pile : 0];
    else if (rules.moon === "others_lose") yield [_("Another player shot the moon"), pile];
    if (held.includes("jack_of_diamonds")) yield [CARDS.jack_of_diamonds, rules.jack_of_diamonds];
    return;
  }
  for (const card of held) yield [CARDS[card], rules[card]];
  if (!hearts) return;
  const reason = held.includes("ten_of_hearts")
    ? ngettext("{count} other heart", "{count} other hearts", hearts)
    : ngettext("{count} heart", "{count} hearts", hearts);
  yield [reason, hearts * rules.heart];
}
