// Takes over what the first release left in localStorage, where each game had an outbox of rounds
// and a copy. Its drafts stay under their keys, and the table screen reads them as they are.

/** @import {Cells, Entry, GameJson, Lookup} from "../../game/types.js" */
/** @import {Copies} from "../copies.js" */
/** @import {Outbox, Shelf, Store} from "../types.js" */

/**
 * @typedef {object} OldEntry
 * @property {string} id
 * @property {number} number
 * @property {Cells} base
 * @property {Cells} cells
 * @property {boolean} asCalled
 * @property {string[]} names By key.
 * @property {number} setup The game's `setup_version`.
 * @property {number} takenBack
 * @property {number} [sentAt]
 * @property {boolean} [parked]
 */
/** @typedef {GameJson & {bid_table: Lookup["bids"], widest_swing: number}} OldGame */

import { freeColour } from "../../game/looks.js";

/**
 * @param {Store} store
 * @param {ReturnType<typeof import("../keys.js").storageKeys>} keys
 * @param {Outbox} outbox
 * @param {Copies} copies
 */
export function takeOver(store, keys, outbox, copies) {
  /** @param {string} prefix */
  const idsWith = (prefix) => store.keys(prefix).map((key) => key.slice(prefix.length));
  for (const id of new Set([...idsWith(keys.releasedOutbox), ...idsWith(keys.releasedGame)])) {
    /** @type {Shelf<OldEntry[]>} */
    const entries = store.shelf(keys.releasedOutbox + id);
    /** @type {Shelf<OldGame>} */
    const copy = store.shelf(keys.releasedGame + id);
    const game = copy.get();
    if (game && !copies.onServer(id)) copies.keep(newGame(game));
    entries.get()?.forEach((entry, turn) => {
      outbox.put(newEntry(entry, id, turn, game));
    });
    // With the storage full, the new entries are only in memory, so the old ones have to stay.
    if (!store.works()) continue;
    entries.set(null);
    copy.set(null);
  }
}

/** @type {(old: OldEntry, gameId: string, turn: number, game: OldGame | null) => Entry} */
function newEntry({ id, names, setup, takenBack, ...round }, gameId, turn, game) {
  const seated = game?.setup_version === setup ? game.players : [];
  const people = names.map((name, seatKey) => {
    const player = seated.find((each) => each.seat_key === seatKey);
    return { id: player?.id ?? null, name, seatKey };
  });
  const stamp = { id: `${gameId} ${id}`, game: gameId, turn, people, history: null };
  return { ...round, ...stamp, kind: "round", sitters: [], baseSitters: [], wipes: takenBack };
}

/**
 * Enough to go on scoring with no server. The old copy has points only for its own number of
 * players, and the first answer from the server replaces it.
 * @type {(old: OldGame) => GameJson}
 */
function newGame(old) {
  const { bid_table: bids, widest_swing: swing } = old;
  /** @type {string[]} */
  const colours = [];
  return {
    ...old,
    started_at: old.played_on,
    extra_rounds: 0,
    follows: null,
    table_number: null,
    rules: { ...old.rules, sit_out: "nothing" },
    lookups: { [old.players.length]: { bids, swing, sitter_swing: swing } },
    sit_out_chosen: false,
    players: old.players.map((player, seat) => {
      colours.push(freeColour(colours));
      return { ...player, colour: colours[seat], initial: null, away: false };
    }),
    aliases: {},
    rounds: old.rounds.map((round) => ({ ...round, sitting_out: [] })),
    final_totals: null,
    history: null,
  };
}
