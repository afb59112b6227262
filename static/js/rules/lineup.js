// People arriving, stepping out and coming back, and what that does to the deal. A test holds it
// equal to scorekeeper/play/lineup.py on random evenings.

/** @import {Game, Player, Profile, Seat} from "./types.js" */

import { isBlank, reseated, withoutSitters } from "./cells.js";
import { MOST_PLAYERS, nextDealer, usualSitters } from "./deal.js";
import { indexOfPerson } from "./people.js";

/** @type {(game: Game, dealer: Seat) => Seat} */
export const unlessAway = (game, dealer) =>
  game.players[dealer].away ? nextDealer(game, dealer) : dealer;

/** @type {(game: Game, dealer: Seat) => Game} Unless the table chose them, the sitters follow. */
export function withDealer(game, dealer) {
  const rounds = game.rounds.map((round) => {
    if (round.scored) return round;
    const usual = round.sitters.join() === usualSitters(game, round.dealer).join();
    const sitters = usual ? usualSitters(game, dealer) : round.sitters;
    return { ...round, dealer, sitters, cells: withoutSitters(round.cells, sitters) };
  });
  return { ...game, dealer, rounds };
}

/** @type {(game: Game, profile: Profile, seat: Seat) => Game} */
export function withArrival(game, profile, seat) {
  const seated = indexOfPerson(profile, game.players);
  if (seated >= 0) return withAway(game, seated, false);
  if (game.players.length === MOST_PLAYERS) return game;
  const players = [...game.players];
  players.splice(seat, 0, { ...profile, away: false });
  return withCircle(game, players);
}

/** @type {(game: Game, seat: Seat, away: boolean) => Game} */
export function withAway(game, seat, away) {
  if (game.players[seat].away === away) return game;
  const players = game.players.map((player, own) => (own === seat ? { ...player, away } : player));
  return withCircle(game, players);
}

/** @type {(game: Game, seat: Seat) => boolean} Whether the game would be the same without them. */
export const canUnseat = ({ players, rounds, adjustments, rules }, seat) =>
  players.length > rules.fewest_players &&
  rounds.every(({ sitters, scored }) => sitters.includes(seat) || !scored) &&
  adjustments.every((adjustment) => adjustment.seat !== seat);

/** @type {(game: Game, seat: Seat) => Game} Undoes an arrival, and any open round that they are in. */
export function withoutSeat(game, seat) {
  if (!canUnseat(game, seat)) return game;
  const rounds = game.rounds.filter(({ sitters }) => sitters.includes(seat));
  const players = game.players.filter((_, own) => own !== seat);
  return withCircle({ ...game, rounds }, players);
}

/**
 * The game with those players in the circle. A round with a bid in it stands as it was dealt, and
 * newcomers have sat out the rounds so far.
 * @type {(before: Game, players: Player[]) => Game}
 */
function withCircle(before, players) {
  const seats = before.players.map(({ id }) => players.findIndex((player) => player.id === id));
  /** @param {Seat} old If that seat has gone, the one on its left deals in its place. */
  const dealerNow = (old) => (seats[old] >= 0 ? seats[old] : seats[(old + 1) % seats.length]);
  const begun = before.rounds.filter(({ cells }) => !isBlank(cells));
  const after = {
    ...before,
    players,
    dealer: dealerNow(before.dealer),
    adjustments: before.adjustments.map((each) => ({ ...each, seat: seats[each.seat] })),
    rounds: begun.map((round) => ({
      ...round,
      cells: reseated(round.cells, seats),
      dealer: dealerNow(round.dealer),
      sitters: players.flatMap((_, seat) =>
        seats.includes(seat) && !round.sitters.includes(seats.indexOf(seat)) ? [] : seat,
      ),
    })),
  };
  const last = begun.at(-1);
  if (last && !last.scored) return after;
  // Unless the table chose the dealer, a newcomer on the last dealer's left deals next.
  const inTurn =
    last && seats[last.dealer] >= 0 && before.dealer === nextDealer(before, last.dealer);
  const dealer = inTurn ? nextDealer(after, seats[last.dealer]) : unlessAway(after, after.dealer);
  return { ...after, dealer };
}
