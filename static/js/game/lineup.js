// People arriving, stepping out and coming back, and what that does to the deal. This mirrors
// scorekeeper/play/lineup.py, and a test holds the two equal on random evenings.

/** @import {Game, Key, Player} from "./types.js" */

import { isBlank, isScored } from "./cells.js";
import { indexOfPerson, rekeyed } from "./people.js";
import { FEWEST_DEALT_IN, leftOf, MOST_PLAYERS, nextDealer } from "./sparts.js";

/** @type {(game: Game, dealer: Key) => Key} */
export const unlessAway = (game, dealer) =>
  game.players[dealer].away ? nextDealer(game, dealer) : dealer;

/** @type {(game: Game, dealer: Key) => Game} */
export function withDealer(game, dealer) {
  const rounds = game.rounds.map((round) => (isScored(round.cells) ? round : { ...round, dealer }));
  return { ...game, dealer, rounds };
}

/** @type {(game: Game, arrival: {player: Player, after: Key | null}) => Game} */
export function withArrival(game, { player, after }) {
  const seated = indexOfPerson(player, game.players);
  if (seated >= 0) return withAway(game, seated, false);
  const key = game.players.length;
  if (key === MOST_PLAYERS) return game;
  const order = [...game.order];
  order.splice(after === null ? 0 : order.indexOf(after) + 1, 0, key);
  const rounds = game.rounds.map((round) => ({ ...round, sitters: [...round.sitters, key] }));
  return withLineup(game, { ...game, order, rounds, players: [...game.players, player] });
}

/** @type {(game: Game, key: Key, away: boolean) => Game} */
export function withAway(game, key, away) {
  if (game.players[key].away === away) return game;
  const players = game.players.map((player, own) => (own === key ? { ...player, away } : player));
  return withLineup(game, { ...game, players });
}

/** @type {(game: Game, key: Key) => boolean} Whether the game would be the same without them. */
export const canUnseat = ({ players, rounds, adjustments }, key) =>
  players.length > FEWEST_DEALT_IN &&
  rounds.every(({ sitters, cells }) => sitters.includes(key) || isBlank(cells)) &&
  adjustments.every((adjustment) => adjustment.key !== key);

/** @type {(game: Game, gone: Key) => Game} Undoes an arrival. The later keys move down by one. */
export function withoutSeat(game, gone) {
  if (!canUnseat(game, gone)) return game;
  const neighbour = leftOf(gone, game.order);
  const order = game.order.filter((key) => key !== gone);
  const dealer = game.dealer === gone ? neighbour : game.dealer;
  const { rounds, dealer: next } = withLineup(game, { ...game, order, dealer });
  const keys = game.players.map((_, key) => key - Number(key > gone));
  return {
    ...game,
    players: game.players.filter((_, key) => key !== gone),
    order: order.map((key) => keys[key]),
    dealer: keys[next],
    adjustments: game.adjustments.map((each) => ({ ...each, key: keys[each.key] })),
    rounds: rounds.map((round) => ({
      ...round,
      cells: rekeyed(round.cells, keys) ?? {},
      sitters: round.sitters.flatMap((key) => (key === gone ? [] : keys[key])),
      dealer: keys[round.dealer === gone ? neighbour : round.dealer],
    })),
  };
}

/**
 * Who deals after a change of line-up. A round with a bid in it stands as it was dealt.
 * @type {(before: Game, after: Game) => Game}
 */
function withLineup(before, after) {
  const rounds = after.rounds.filter(({ cells }) => !isBlank(cells));
  const last = rounds.at(-1);
  if (last && !isScored(last.cells)) return after;
  // Unless the table chose the dealer, a newcomer on the last dealer's left deals next.
  const byRotation =
    last && after.order.includes(last.dealer) && before.dealer === nextDealer(before, last.dealer);
  const dealer = byRotation ? nextDealer(after, last.dealer) : unlessAway(after, after.dealer);
  return { ...after, rounds, dealer };
}
