// Version 2 of the phone's storage, as version 3. Its games were the public API's. Its entries and
// drafts gave seats as places in a list of people, as today's do.

/** @import {Cells, Deed, Entry, Game, Person, Rules, SitOut, Terms} from "../../rules/types.js" */
/** @import {Group, Member, StoredDraft} from "../types.js" */

/** @typedef {{id: string | null, name: string, seatKey?: number}} Person2 */

/**
 * A game. Version 1's lacked the optional fields.
 * @typedef {object} Json2
 * @property {string} id
 * @property {string} played_on
 * @property {string} [started_at]
 * @property {string | null} [follows]
 * @property {number | null} [table_number]
 * @property {number} planned_rounds
 * @property {number} [extra_rounds]
 * @property {Game["endedEarly"]} ended_early
 * @property {Partial<Rules>} rules
 * @property {boolean} [sit_out_chosen]
 * @property {{id: string, name: string, seat_key: number, away?: boolean}[]} players
 * @property {number} dealer
 * @property {(Record<string, (number | null)[] | number | null>
 *   & {number: number, dealer: number, corrected: boolean, sitting_out?: number[]})[]} rounds
 * @property {{id: string, seat: number, points: number, reason: string, after_round: number}[]} adjustments
 * @property {number[] | null} [final_totals]
 * @property {Record<number, number>} taken_back By round, its version when last taken back.
 * @property {number} setup_version
 * @typedef {{json: Json2, ownWipes: Record<string, number>}} Copy2
 */

/**
 * `wipes` and `wiped` are a round's `taken_back`, not counting this phone's own take-backs.
 * @typedef {{id: string, game: string, turn: number, number: number, people: Person2[]} & (
 *   {kind: "start", start: Omit<Terms, "target"> & {players: Person2[], lookups: unknown}}
 *   | {kind: "round", base: Cells, cells: Cells, sitters: number[], baseSitters: number[], wipes: number}
 *   | {kind: "takeBack", cells: Cells, wiped: Record<number, number>}
 *   | {kind: "arrive", player: Person2, after: number | null}
 *   | {kind: "away", key: number, away: boolean}
 *   | {kind: "unseat" | "dealer", key: number}
 *   | {kind: "adjust", key: number, points: number, reason: string}
 *   | {kind: "end", counted: boolean}
 *   | {kind: "length", rounds: number}
 *   | {kind: "sitOut", rule: SitOut}
 * )} Entry2
 */

/**
 * `takenBack` is as an entry's `wipes`. If `rescued`, its round was wiped and `bids` are its own.
 * @typedef {Omit<StoredDraft, "deal" | "people">
 *   & {people?: Person2[], takenBack: number, bids?: Cells, rescued?: boolean}} Draft2
 */

import { apply, dealsOf, startedGame } from "../../rules/apply.js";
import { CELL, differing } from "../../rules/cells.js";
import { CARD_NAMES, COUNTS, NOBODY } from "../../rules/deal.js";
import { AS_PUBLISHED } from "../../rules/house-rules.js";
import { peopleOf, profilesOf } from "../../rules/people.js";

/** @type {(person: Person2) => Person} */
const person = ({ id, name, seatKey }) => ({ id, name, seatId: seatKey });

/**
 * @param {{name: string, rules: Partial<Rules>, canScore: boolean,
 *   players: (Omit<Member, "status"> & {regular: boolean})[]}} old
 * @returns {Group & {canScore: boolean}}
 */
export const groupFrom2 = ({ name, rules, canScore, players }) => ({
  ...{ name, canScore, rules: { ...AS_PUBLISHED, ...rules } },
  players: players.map((player) => ({ ...player, status: player.regular ? "regular" : "guest" })),
});

/** @type {(copy: Copy2) => Game} Enough to play on with, until the server sends a new copy. */
export function gameFrom2({ json }) {
  const profiles = profilesOf(json.players, []);
  return {
    id: json.id,
    playedOn: json.played_on,
    startedAt: new Date(json.started_at ?? json.played_on).toISOString(),
    follows: json.follows ?? null,
    tableNumber: json.table_number ?? null,
    plannedRounds: json.planned_rounds,
    extraRounds: json.extra_rounds ?? 0,
    endedEarly: json.ended_early,
    rules: { ...AS_PUBLISHED, ...json.rules },
    sitOutChosen: json.sit_out_chosen ?? false,
    dealer: json.dealer,
    players: json.players.map(({ seat_key: seatId, away = false, ...own }, seat) => {
      return { ...profiles[seat], ...own, seatId, away };
    }),
    rounds: json.rounds.map(roundFrom2),
    // The database's migration also counts a round that was ever taken back as thrown in once.
    deals: Object.fromEntries(Object.keys(json.taken_back).map((number) => [number, 1])),
    adjustments: json.adjustments.map(({ after_round: afterRound, ...own }) => {
      return { ...own, afterRound };
    }),
    finalTotals: json.final_totals ?? null,
    ...{ target: null, binned: false, revision: 1, heads: [], changes: [] },
  };
}

/** @type {(round: Json2["rounds"][0]) => Game["rounds"][0]} */
function roundFrom2({ number, dealer, corrected, sitting_out: sitters = [], ...calls }) {
  const scored = Boolean(calls.tricks);
  /** @type {Cells} */
  const cells = {};
  for (const field of COUNTS) {
    /** @type {(number | null)[] | null} */ (calls[field])?.forEach((count, seat) => {
      if (count !== null && !sitters.includes(seat)) cells[CELL[field][seat]] = count;
    });
  }
  if (scored) for (const card of CARD_NAMES) cells[card] = Number(calls[card] ?? NOBODY);
  return { number, dealer, corrected, sitters, scored, cells };
}

/**
 * Version 2 did not store all that an author saw, so the entries are played through to find it.
 * @param {Entry2[]} old
 * @param {Map<string, Copy2>} copies
 * @param {string} device
 */
export function entriesFrom2(old, copies, device) {
  const games = new Map([...copies].map(([id, copy]) => [id, gameFrom2(copy)]));
  const inTurn = [...old].sort((one, other) => one.turn - other.turn);
  const entries = inTurn.map((each) => {
    const { id, game: gameId, number } = each;
    const game = games.get(gameId);
    const players = (each.kind === "start" ? each.start.players : each.people).map(person);
    const stamp = { id, game: gameId, number, players, device, author: null, after: [] };
    const deed = deedFrom2(each, games, copies.get(gameId));
    const entry = { ...deed, ...stamp, at: new Date().toISOString() };
    if (game) games.set(gameId, apply(game, entry, []));
    else if (entry.kind === "start") games.set(gameId, startedGame(entry, []));
    return entry;
  });
  return { entries, games };
}

/**
 * The deal that some numbers were called for. If another phone has wiped it since, it is the first.
 * @type {(number: number, wipes: number, game?: Game, copy?: Copy2) => number}
 */
function dealFrom2(number, wipes, game, copy) {
  if (!game) return Math.sign(wipes);
  const version = copy?.json.taken_back[number] ?? 0;
  return wipes === (copy?.ownWipes[`${number} ${version}`] ?? version) ? dealsOf(game, number) : 0;
}

/** @type {(old: Entry2, games: Map<string, Game>, copy?: Copy2) => Deed} */
function deedFrom2(old, games, copy) {
  const [{ number }, game] = [old, games.get(old.game)];
  /** @param {number} wipes */
  const deal = (wipes) => dealFrom2(number, wipes, game, copy);

  switch (old.kind) {
    case "start": {
      const { players, lookups, rules, ...terms } = old.start;
      // The old page has already asked about any game in play that it knew of.
      const added = { target: null, rememberRules: false, despite: [...games.keys()] };
      return { kind: "start", ...terms, ...added, rules: { ...AS_PUBLISHED, ...rules } };
    }
    case "round": {
      const { base: saw, baseSitters: sawSitters } = old;
      const save = CARD_NAMES.every((card) => card in old.cells);
      const changed = differing(saw, old.cells).map((id) => [id, old.cells[id] ?? null]);
      const cells = save ? old.cells : Object.fromEntries(changed);
      const sitters = save || old.sitters.join() !== sawSitters.join() ? old.sitters : null;
      return { kind: "round", deal: deal(old.wipes), cells, saw, sitters, sawSitters, save };
    }
    case "takeBack":
      return { kind: "takeBack", deal: deal(old.wiped[number]), saw: old.cells };
    case "arrive":
      return { kind: "arrive", player: person(old.player), leftOf: old.after };
    case "away":
      return { kind: "away", seat: old.key, away: old.away };
    case "adjust": {
      const known = game?.adjustments.map(({ id }) => id) ?? [];
      return { kind: "adjust", seat: old.key, points: old.points, reason: old.reason, known };
    }
    case "end":
      return { kind: "end", counted: old.counted };
    case "length": {
      const { plannedRounds: rounds = 0, endedEarly: ended = null } = game ?? {};
      const saw = { rounds, ended, target: null };
      return { kind: "length", rounds: old.rounds, target: null, saw };
    }
    case "sitOut":
      return { kind: "rules", rules: { sit_out: old.rule }, saw: { sit_out: game?.rules.sit_out } };
    default:
      return { kind: old.kind, seat: old.key };
  }
}

/** @type {(old: Draft2, game?: Game, copy?: Copy2) => StoredDraft} */
export function draftFrom2(old, game, copy) {
  const { number, base, sitters } = old;
  // Version 1's drafts list no people. Their seats were the server's seat ids. With no copy of
  // the game the list stays empty, and the screen takes the seats as they are.
  const seated = game ? peopleOf(game) : [];
  const bySeatId = seated.sort((one, other) => (one.seatId ?? 0) - (other.seatId ?? 0));
  const people = old.people?.map(person) ?? bySeatId;
  const deal = dealFrom2(number, old.takenBack, game, copy);
  // The bids of a round that has been wiped are nowhere else.
  const ownBids = old.rescued || (game && deal < dealsOf(game, number)) ? old.bids : {};
  return { number, deal, people, base, sitters, typed: { ...ownBids, ...old.typed } };
}
