// What an entry does to a game. The screen shows the result at once, and the server later makes the
// same change: each case here mirrors a function of scorekeeper/play.

/** @import {Entry, Game, Key, Round, RoundChange, Stamp, Start} from "./types.js" */

import { differing, isScored, merge } from "./cells.js";
import { unlessAway, withArrival, withAway, withDealer, withoutSeat } from "./lineup.js";
import { keysNow, rekeyed } from "./people.js";
import { nextDealer, range } from "./sparts.js";

/** @param {Game} game */
export const roundsScored = ({ rounds }) => rounds.filter(({ cells }) => isScored(cells)).length;
/** @param {Game} game */
export const isFinished = (game) =>
  Boolean(game.endedEarly || game.finalTotals) || roundsScored(game) >= game.plannedRounds;
/** @type {(one: Key[], other: Key[]) => boolean} */
export const sameKeys = (one, other) => one.join() === other.join();
/** @type {(entry: Entry, game: Game) => boolean} The round before it is not scored. */
export const isEarly = (entry, game) => entry.number > roundsScored(game) + 1;

/** @type {(id: string, start: Start) => Game} */
export const startedGame = (id, start) => ({
  ...start,
  id,
  order: range(start.players.length),
  extraRounds: 0,
  endedEarly: null,
  rounds: [],
  adjustments: [],
  finalTotals: null,
  takenBack: {},
  wipes: {},
  revision: 0,
  setupVersion: 0,
  history: null,
});

/**
 * The entry with the keys that its players have in this game. Null if it has a number for someone
 * whose key is in doubt.
 * @type {(entry: Entry, game: Game, keys?: (Key | undefined)[]) => Entry | null}
 */
export function fitted(entry, game, keys = keysNow(entry.people, game)) {
  if (entry.kind === "round") {
    // Whoever the phone did not know of cannot have been dealt in.
    const unknown = game.order.filter((key) => !keys.includes(key));
    /** @param {Key[]} sitters */
    const moved = (sitters) => [...sitters.flatMap((key) => keys[key] ?? []), ...unknown].sort();
    const lost = keys.some((now, key) => now === undefined && !entry.sitters.includes(key));
    const [base, cells] = [rekeyed(entry.base, keys) ?? {}, rekeyed(entry.cells, keys)];
    const sitters = { sitters: moved(entry.sitters), baseSitters: moved(entry.baseSitters) };
    return cells && !lost ? { ...entry, ...sitters, base, cells } : null;
  }
  if (entry.kind === "takeBack") return { ...entry, cells: rekeyed(entry.cells, keys) ?? {} };
  if (entry.kind === "arrive" && entry.after !== null) {
    return { ...entry, after: keys[entry.after] ?? game.order[game.order.length - 1] };
  }
  if (!("key" in entry)) return entry;
  const key = keys[entry.key];
  return key === undefined ? null : { ...entry, key };
}

/** @type {WeakMap<Entry, {before: Game, after: Game}>} So that a tap applies one entry, not all. */
const applied = new WeakMap();

/** @type {(game: Game, entries: Entry[]) => Game} */
export function withEntries(game, entries) {
  let now = game;
  for (const entry of entries) {
    if (entry.parked && isEarly(entry, now)) break;
    let known = applied.get(entry);
    if (known?.before !== now) {
      const fitting = fitted(entry, now);
      known = { before: now, after: fitting ? apply(now, fitting) : now };
      applied.set(entry, known);
    }
    now = known.after;
  }
  return now;
}

/** @type {(game: Game, entry: Entry) => Game} */
function apply(game, entry) {
  const { number } = entry;
  switch (entry.kind) {
    case "start":
      return game;
    case "round":
      return isEarly(entry, game) ? game : withRound(game, entry);
    case "takeBack": {
      const round = game.rounds[number - 1];
      if (!round || number < roundsScored(game)) return game;
      const rounds = game.rounds.slice(0, number - 1);
      const endedEarly = game.endedEarly === "uncounted" ? game.endedEarly : null;
      return { ...game, rounds, endedEarly, dealer: unlessAway(game, round.dealer) };
    }
    case "arrive":
      return withArrival(game, entry);
    case "away":
      return withAway(game, entry.key, entry.away);
    case "unseat":
      return withoutSeat(game, entry.key);
    case "adjust": {
      const { id, key, points, reason } = entry;
      if (game.adjustments.some((other) => other.id === id)) return game;
      const adjustment = { id, key, points, reason, afterRound: roundsScored(game) };
      return { ...game, adjustments: [...game.adjustments, adjustment] };
    }
    case "end": {
      const scored = roundsScored(game);
      if (scored >= game.plannedRounds) return game;
      const endedEarly = entry.counted ? "counted" : "uncounted";
      return { ...game, rounds: game.rounds.slice(0, scored), endedEarly };
    }
    case "length": {
      const playingOn = game.extraRounds || roundsScored(game) >= game.plannedRounds;
      const added = Math.max(entry.rounds - game.plannedRounds + game.extraRounds, 0);
      const extraRounds = playingOn ? added : 0;
      return { ...game, plannedRounds: entry.rounds, extraRounds, endedEarly: null };
    }
    case "sitOut":
      return { ...game, rules: { ...game.rules, sit_out: entry.rule }, sitOutChosen: true };
    case "dealer":
      return withDealer(game, entry.key);
  }
}

/** @type {(game: Game, entry: Stamp & RoundChange) => Game} */
function withRound(game, { number, base, cells: mine, sitters }) {
  /** @type {Round | undefined} */
  const old = game.rounds[number - 1];
  const cells = old && sameKeys(old.sitters, sitters) ? merge(base, mine, old.cells).cells : mine;
  const wasScored = Boolean(old && isScored(old.cells));
  if (wasScored && !isScored(cells)) return game;
  const corrected = Boolean(old?.corrected || (wasScored && differing(cells, old.cells).length));
  const dealer = old?.dealer ?? game.dealer;
  const rounds = [...game.rounds];
  rounds[number - 1] = { number, cells, sitters, dealer, corrected, version: old?.version ?? 0 };
  const moves = !wasScored && isScored(cells);
  return { ...game, rounds, dealer: moves ? nextDealer(game, dealer) : game.dealer };
}
