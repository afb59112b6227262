// Sentences that several parts of the table screen use.

/** @import {Deal, Seat, Sheet} from "../../rules/types.js" */

import { kittySize, tricksInRound } from "../../rules/deal.js";
import { gapToClose } from "../../rules/reach.js";
import { counted, listed, nameOf, total } from "../../rules/words.js";

/** @type {(sheet: Sheet, seats: Seat[]) => string} */
export const namesOf = (sheet, seats) => listed(seats.map((seat) => nameOf(sheet, seat)));

/** @type {(deal: Deal, dealer: string) => string} */
export function dealLine({ dealtIn }, dealer) {
  const [cards, kitty] = [tricksInRound(dealtIn.length), kittySize(dealtIn.length)];
  if (!kitty) return `${dealer} deals ${cards} each`;
  return `${dealer} deals ${cards} each, ${kitty} to the kitty`;
}

/** @type {(sheet: Sheet, deal: Deal, seat: Seat) => string} Blank for those who simply play. */
export function roleOf({ game }, { dealer, sitters }, seat) {
  if (game.players[seat].away) return "away";
  if (sitters.includes(seat)) return dealer === seat ? "deals, sits out" : "sits out";
  return dealer === seat ? "deals" : "";
}

/** @type {(sheet: Sheet, seat: Seat) => string} How far from the target, or from the lead. */
export function outlook(sheet, seat) {
  const { target } = sheet.game;
  if (sheet.lastRound) {
    const points = gapToClose(sheet, seat);
    if (points === null) return "out of reach";
    return points > 0 ? `${points} behind` : "in the lead";
  }
  if (target === null) return "";
  const points = Math.abs(target - sheet.totals[seat]);
  return target > 0 ? `${points} to go` : `${points} from the end`;
}

/** @param {Sheet} sheet How long the game is, and how far it has come. */
export function progress({ game, rounds, finished }) {
  const { finalTotals, plannedRounds, target, endedEarly } = game;
  if (finalTotals) return "only the totals are known";
  const facts = [
    finished || target !== null
      ? counted(rounds.length, "round")
      : `${rounds.length} of ${counted(plannedRounds, "round")}`,
    target !== null && `playing to ${total(target)}`,
    endedEarly === "counted" && "Ended early",
    endedEarly === "uncounted" && "Not counted",
  ];
  return facts.filter(Boolean).join(" · ");
}

/** @param {Sheet} sheet */
export function winnerLine(sheet) {
  const names = namesOf(sheet, sheet.leaders);
  if (!sheet.rounds.length && !sheet.game.finalTotals) return "No round was scored";
  if (sheet.game.endedEarly === "uncounted") return `${names} led`;
  return sheet.leaders.length > 1 ? `${names} share the win` : `${names} wins`;
}
