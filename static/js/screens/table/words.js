// Sentences that several parts of the table screen use.

/** @import {Deal, Seat, Sheet} from "../../rules/types.js" */

import { kittySize, tricksInRound } from "../../rules/deal.js";
import { _, ngettext, pgettext } from "../../rules/language.js";
import { gapToClose } from "../../rules/reach.js";
import { listed, nameOf, total } from "../../rules/words.js";

/** @type {(sheet: Sheet, seats: Seat[]) => string} */
export const namesOf = (sheet, seats) => listed(seats.map((seat) => nameOf(sheet, seat)));

/** The narrow columns of the keypad's rows, and the lines of the scoresheet. */
export const headings = () => ({
  last: pgettext("column heading: the last round’s points, at most 6 letters", "Last"),
  score: pgettext("column heading: a player’s total, at most 6 letters", "Score"),
  bid: pgettext("row heading, at most 6 letters", "Bid"),
  took: pgettext("row heading, at most 6 letters", "Took"),
  bags: pgettext("row heading, at most 6 letters", "Bags"),
  hearts: pgettext("row heading, at most 6 letters", "Hearts"),
  cards: pgettext("row heading, at most 6 letters", "Cards"),
  points: pgettext("row heading, at most 6 letters", "points"),
  total: pgettext("row heading, at most 6 letters", "Total"),
});

/** @type {(deal: Deal, name: string) => string} */
export function dealLine({ dealtIn }, name) {
  const [cards, kitty] = [tricksInRound(dealtIn.length), kittySize(dealtIn.length)];
  if (!kitty) return _("{name} deals {cards} each", { name, cards });
  return _("{name} deals {cards} each, {kitty} to the kitty", { name, cards, kitty });
}

/** @type {(sheet: Sheet, deal: Deal, seat: Seat) => string} Blank for those who simply play. */
export function roleOf({ game }, { dealer, sitters }, seat) {
  if (game.players[seat].away) return pgettext("a player who has left the table", "away");
  // Translators: "sits out" and "deals" stand under a name. At most 9 letters each.
  if (sitters.includes(seat)) return dealer === seat ? _("deals, sits out") : _("sits out");
  return dealer === seat ? _("deals") : "";
}

/** @type {(sheet: Sheet, seat: Seat) => string} How far from the target, or from the lead. */
export function outlook(sheet, seat) {
  const { target } = sheet.game;
  if (sheet.lastRound) {
    const points = gapToClose(sheet, seat);
    if (points === null) return _("out of reach");
    return points > 0 ? _("{points} behind", { points }) : _("in the lead");
  }
  if (target === null) return "";
  const points = Math.abs(target - sheet.totals[seat]);
  // Translators: under a name, at most 16 letters. The points between their total and the target.
  return target > 0 ? _("{points} to go", { points }) : _("{points} from the end", { points });
}

/** @param {Sheet} sheet How long the game is, and how far it has come. */
export function progress({ game, rounds, finished }) {
  const { finalTotals, plannedRounds, target, endedEarly } = game;
  if (finalTotals) return _("only the totals are known");
  const facts = [
    finished || target !== null
      ? ngettext("{count} round", "{count} rounds", rounds.length)
      : ngettext("{some} of {count} round", "{some} of {count} rounds", plannedRounds, {
          some: rounds.length,
        }),
    target !== null && _("playing to {target}", { target: total(target) }),
    endedEarly === "counted" && _("Ended early"),
    endedEarly === "uncounted" && _("Not counted"),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** @param {Sheet} sheet */
export function winnerLine(sheet) {
  const [names, { length }] = [namesOf(sheet, sheet.leaders), sheet.leaders];
  if (!sheet.rounds.length && !sheet.game.finalTotals) return _("No round has been scored");
  return sheet.game.endedEarly === "uncounted"
    ? ngettext("{names} led", "{names} shared the lead", length, { names })
    : ngettext("{names} wins", "{names} share the win", length, { names });
}
