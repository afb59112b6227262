// One player's score in a round, taken apart into reasons with their points. A test holds it equal
// to scorekeeper/sparts/arithmetic.py.

/** @import {Rules, ScoredRound, Seat, Sheet} from "./types.js" */
/** @typedef {[string, number]} Step */

import { CELL } from "./cells.js";
import { CARDS } from "./deal.js";
import { bidParts } from "./scoring.js";
import { counted, signed } from "./words.js";

const SAT_OUT = {
  nothing: "Sat out",
  average: "Sat out (the round’s average)",
  lowest: "Sat out (the round’s lowest)",
};

/** @type {(sheet: Sheet, round: ScoredRound, seat: Seat) => Step[]} */
export function arithmetic({ game: { rules } }, round, seat) {
  const { satOut, sitOut } = round.scores[seat];
  if (satOut) return [[SAT_OUT[rules.sit_out], sitOut]];
  return [...bidSteps(round, seat, rules), ...cardSteps(round, seat, rules)];
}

/** @type {(round: ScoredRound, seat: Seat, rules: Rules) => Generator<Step>} */
function* bidSteps({ cells, scores }, seat, rules) {
  const { forBid, forExtra, bagPenalties } = scores[seat];
  const [bid, tricks] = [cells[CELL.bids[seat]], cells[CELL.tricks[seat]]];
  const lost = tricks > bid && !forBid ? bidParts(bid, bid, rules)[0] : 0;
  if (!lost) yield [`Bid ${bid}, took ${tricks}`, forBid];
  else if (bid) yield [`Bid ${bid}, took ${tricks} (only an exact bid gets ${signed(lost)})`, 0];
  else yield [`Bid 0, took ${tricks} (a missed zero gets no ${signed(lost)})`, 0];
  if (forExtra) yield [counted(tricks - bid, "extra trick"), forExtra];
  if (bagPenalties) {
    yield [counted(bagPenalties * rules.bag_limit, "bag"), bagPenalties * rules.bag_penalty];
  }
}

/** @type {(round: ScoredRound, seat: Seat, rules: Rules) => Generator<Step>} */
function* cardSteps({ scores, moon }, seat, rules) {
  const { held, hearts } = scores[seat];
  if (moon !== null) {
    const { pile } = scores[moon];
    if (seat === moon) yield ["Shot the moon", rules.moon === "gain" ? -pile : 0];
    else if (rules.moon === "others_lose") yield ["Another player shot the moon", pile];
    if (held.includes("jack_of_diamonds")) yield [CARDS.jack_of_diamonds, rules.jack_of_diamonds];
    return;
  }
  for (const card of held) yield [CARDS[card], rules[card]];
  const noun = held.includes("ten_of_hearts") ? "other heart" : "heart";
  if (hearts) yield [counted(hearts, noun), hearts * rules.heart];
}
