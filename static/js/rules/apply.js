// What an entry does to a game, if nobody has said otherwise. The screen shows the result at once.
// The server then decides for itself, in scorekeeper/play/journal, and its word replaces this.

/** @import {Entry, Game, Length, Numbers, Profile, Seat, Stamp, Start} from "./types.js" */

import { differing, reseated, withKitty, withoutSitters } from "./cells.js";
import { isComplete } from "./checks.js";
import { allBut, nextDealer } from "./deal.js";
import { unlessAway, withArrival, withAway, withDealer, withoutSeat } from "./lineup.js";
import { profilesOf, seatsNow } from "./people.js";
import { sheetOf } from "./sheet.js";

/** @type {(start: Stamp & Start, known: Profile[]) => Game} `known` are the group's players. */
export function startedGame(start, known) {
  const { playedOn, startedAt, follows, tableNumber, plannedRounds, target, rules } = start;
  const { sitOutChosen, dealer, away = [], rounds = [], adjustments = [], extraRounds = 0 } = start;
  const players = profilesOf(start.players, known).map((profile, seat) => ({
    ...profile,
    away: away.includes(seat),
  }));
  return {
    ...{ playedOn, startedAt, follows, tableNumber, plannedRounds, target, rules, sitOutChosen },
    ...{ id: start.game, players, dealer, rounds, adjustments, extraRounds, deals: {} },
    ...{ endedEarly: null, finalTotals: null, binned: false, revision: 0, heads: [], changes: [] },
  };
}

/** @type {(game: Game, entry: Entry, known: Profile[]) => Game} */
export function apply(game, entry, known) {
  const seats = seatsNow(entry.players, game);
  const next = game.rounds.filter(({ scored }) => scored).length + 1;
  const seat = "seat" in entry ? seats[entry.seat] : 0;
  if (seat === undefined) return game;

  switch (entry.kind) {
    case "round":
      return entry.number > next ? game : withNumbers(game, entry, seats);
    case "takeBack":
      return entry.number > next || entry.number < next - 1 ? game : withoutRound(game, entry);
    case "arrive": {
      const last = game.players.length - 1;
      const place = entry.leftOf === null ? 0 : (seats[entry.leftOf] ?? last) + 1;
      return withArrival(game, profilesOf([entry.player], known)[0], place);
    }
    case "away":
      return withAway(game, seat, entry.away);
    case "unseat":
      return withoutSeat(game, seat);
    case "adjust": {
      const { id, points, reason, number } = entry;
      if (game.adjustments.some((other) => other.id === id)) return game;
      const adjustment = { id, seat, points, reason, afterRound: number - 1 };
      return { ...game, adjustments: [...game.adjustments, adjustment] };
    }
    case "end": {
      const ranItsCourse = sheetOf(game).finished && !game.endedEarly;
      if (entry.number !== next || ranItsCourse) return game;
      const endedEarly = entry.counted ? "counted" : "uncounted";
      return { ...game, rounds: game.rounds.slice(0, next - 1), endedEarly };
    }
    case "length":
      return withLength(game, entry, next - 1);
    case "rules": {
      const sitOutChosen = game.sitOutChosen || "sit_out" in entry.rules;
      return { ...game, rules: { ...game.rules, ...entry.rules }, sitOutChosen };
    }
    case "dealer":
      return entry.number === next ? withDealer(game, seat) : game;
    default:
      return game;
  }
}

/** @type {(game: Game, number: number) => number} How often that round has been thrown in. */
export const dealsOf = (game, number) => game.deals[number] ?? 0;

/** @type {(game: Game, entry: Stamp & Numbers, seats: (Seat | undefined)[]) => Game} */
function withNumbers(game, entry, seats) {
  const { number } = entry;
  const sheet = sheetOf(game);
  if (entry.deal < dealsOf(game, number)) return game;
  if (sheet.finished && number > game.rounds.length) return game;
  const { dealtIn: dealtBefore, ...old } = sheet.deal(number);
  const chosen = entry.sitters;
  const dealtIn = chosen
    ? sheet.seats.filter((seat) => seats.includes(seat) && !chosen.includes(seats.indexOf(seat)))
    : dealtBefore;
  const sitters = allBut(game, dealtIn);

  const saw = reseated(entry.saw, seats);
  let cells = { ...old.cells };
  for (const [id, value] of Object.entries(reseated(entry.cells, seats))) {
    if (value === null) {
      if (!old.scored) delete cells[id];
    } else if (value !== saw[id] || !(id in cells)) cells[id] = value;
  }
  cells = withoutSitters(cells, sitters);
  const nothingSaid = !Object.keys(cells).length && `${dealtIn}` === `${dealtBefore}`;
  if (nothingSaid && number > game.rounds.length) return game;
  const scored = old.scored || entry.save || isComplete(cells, dealtIn, game.rules);
  if (scored) cells = withKitty(cells);

  const corrected = old.corrected || (old.scored && differing(cells, old.cells).length > 0);
  const rounds = [...game.rounds];
  rounds[number - 1] = { number, dealer: old.dealer, cells, sitters, scored, corrected };
  const dealer = scored && !old.scored ? nextDealer(game, old.dealer) : game.dealer;
  return { ...game, rounds, dealer };
}

/** @type {(game: Game, entry: {number: number, deal: number}) => Game} */
function withoutRound(game, { number, deal }) {
  if (deal < dealsOf(game, number)) return game;
  return {
    ...game,
    deals: { ...game.deals, [number]: dealsOf(game, number) + 1 },
    rounds: game.rounds.slice(0, number - 1),
    dealer: unlessAway(game, game.rounds[number - 1]?.dealer ?? game.dealer),
    // The game is in play again, unless that would lose the choice not to count it.
    endedEarly: game.endedEarly === "uncounted" ? "uncounted" : null,
  };
}

/** @type {(game: Game, length: Length, scored: number) => Game} */
function withLength(game, { rounds, target }, scored) {
  // Rounds added to a game that had run its course are extra, and so are any added to those.
  const playingOn = target === null && (game.extraRounds > 0 || scored >= game.plannedRounds);
  const added = Math.max(rounds - game.plannedRounds + game.extraRounds, 0);
  const extraRounds = playingOn ? added : 0;
  return { ...game, plannedRounds: rounds, target, extraRounds, endedEarly: null };
}
