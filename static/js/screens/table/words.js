// Sentences that several parts of the table screen use.

/** @import {Deal, Seat, Sheet} from "../../rules/types.js" */

import { kittySize, tricksInRound } from "../../rules/deal.js";
import { gapToClose } from "../../rules/reach.js";
import { listed, nameOf } from "../../rules/words.js";

/** @type {(sheet: Sheet, seats: Seat[]) => string} */
export const namesOf = (sheet, seats) => listed(seats.map((seat) => nameOf(sheet, seat)));

/** @type {(deal: Deal, dealer: string) => string} */
export function dealLine({ dealtIn }, dealer) {
  const [cards, kitty] = [tricksInRound(dealtIn.length), kittySize(dealtIn.length)];
  if (!kitty) return `${dealer} deals ${cards} each`;
  return `${dealer} deals ${cards} each, ${kitty} to the kitty`;
}

/** @type {(sheet: Sheet, seat: Seat) => string} Before the last round: how far from the lead. */
export function gapToLead(sheet, seat) {
  const gap = gapToClose(sheet, seat);
  if (gap === null) return "out of reach";
  return gap > 0 ? `${gap} behind` : "in the lead";
}

/** @param {Sheet} sheet */
export function winnerLine(sheet) {
  const names = namesOf(sheet, sheet.leaders);
  if (!sheet.rounds.length && !sheet.game.finalTotals) return "No rounds were played";
  if (sheet.game.endedEarly === "uncounted") return `${names} led at the end`;
  return sheet.leaders.length > 1 ? `${names} share the win` : `${names} wins`;
}

/** @type {(sheet: Sheet, seat: Seat) => string} How far that player's total is from the target. */
export function wayToTarget({ game, totals }, seat) {
  const target = game.target ?? 0;
  return target > 0 ? `${target - totals[seat]} to go` : `${totals[seat] - target} from the end`;
}
