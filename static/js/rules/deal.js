// The deal: hands, kitty, who deals, who sits out and who passes to whom.
// This mirrors scorekeeper/sparts/deal.py, and a test holds the two equal.

/** @import {Card, Count, Deal, Game, Seat, Rules} from "./types.js" */

import { _ } from "./language.js";

export const HEARTS = 13;
export const MOST_DEALT_IN = 6;
export const MOST_PLAYERS = 8;
/** The holder of a card that is in the kitty. */
export const NOBODY = -1;
/** @type {Count[]} */
export const COUNTS = ["bids", "tricks", "hearts"];
/**
 * Each card's face, with the reader's letters. U+FE0E stops a phone from drawing the suit as an emoji.
 * @type {Record<string, string>}
 */
export const CARDS = {
  get queen_of_spades() {
    return _("Q♠\ufe0e");
  },
  ten_of_hearts: "10♥\ufe0e",
  get jack_of_diamonds() {
    return _("J♦\ufe0e");
  },
};
export const CARD_NAMES = /** @type {Card[]} */ (Object.keys(CARDS));

/** @param {number} length */
export const range = (length) => [...Array(length).keys()];
/** @param {(number | undefined)[]} numbers A blank counts as 0. */
export function sum(numbers) {
  let total = 0;
  for (const number of numbers) total += number ?? 0;
  return total;
}

/** @param {number} dealtIn */
export const tricksInRound = (dealtIn) => Math.floor(52 / dealtIn);
/** @type {(field: string, dealtIn: number) => number} */
export const highestCount = (field, dealtIn) =>
  field === "hearts" ? HEARTS : tricksInRound(dealtIn);
/** @param {number} dealtIn */
export const kittySize = (dealtIn) => 52 % dealtIn;
/** @type {(dealtIn: number, rules: Rules) => number} */
export const hiddenByKitty = (dealtIn, rules) => (rules.kitty === "aside" ? kittySize(dealtIn) : 0);
/** @type {(number: number, dealtIn: number) => number} */
export const passOffset = (number, dealtIn) => number % dealtIn;

/** @type {(seat: Seat, circle: Seat[], steps?: number) => Seat} */
export const leftOf = (seat, circle, steps = 1) =>
  circle[(circle.indexOf(seat) + steps) % circle.length];
/** @type {(seat: Seat, game: Game) => Seat[]} Everyone, starting on that player's left. */
const fromLeftOf = (seat, { players }) =>
  players.map((_player, steps) => (seat + steps + 1) % players.length);

/** @type {(deal: Deal, game: Game) => Seat[]} */
export const biddingOrder = ({ dealer, dealtIn }, game) =>
  fromLeftOf(dealer, game).filter((seat) => dealtIn.includes(seat));

/** @type {(deal: Deal, seat: Seat) => Seat} The same seat when the cards are kept. */
export const passesTo = ({ number, dealtIn }, seat) =>
  leftOf(seat, dealtIn, passOffset(number, dealtIn.length));

/** @param {Game} game */
export const present = ({ players }) => range(players.length).filter((seat) => !players[seat].away);

/** @type {(game: Game, seats: Seat[]) => Seat[]} Those dealt in, given the sitters, or the reverse. */
export const allBut = ({ players }, seats) =>
  range(players.length).filter((seat) => !seats.includes(seat));

/** @type {(game: Game, dealer: Seat) => Seat} The deal moves left, past whoever is away. */
export const nextDealer = (game, dealer) =>
  fromLeftOf(dealer, game).find((seat) => !game.players[seat].away) ?? dealer;

/**
 * Who sits out unless the table chooses others: whoever is away and, with more than six present,
 * the dealer and then the player on the dealer's right.
 * @type {(game: Game, dealer: Seat) => Seat[]}
 */
export function usualSitters(game, dealer) {
  const here = fromLeftOf(dealer, game).filter((seat) => !game.players[seat].away);
  return allBut(game, here.slice(0, MOST_DEALT_IN));
}
