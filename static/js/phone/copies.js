// The phone's copies of what the server last said: the group, and its games of the evening.

/** @import {Entry, Game, GameJson} from "../game/types.js" */
/** @import {GroupJson, Outbox, Shelf, Store} from "./types.js" */
/** @typedef {{json: GameJson, ownWipes: Record<string, number>}} Copy */
/** @typedef {ReturnType<typeof openCopies>} Copies */

import { startedGame, withEntries } from "../game/apply.js";
import { gameFromJson } from "../game/json.js";
import { arrivedByFile } from "./steps.js";

// How many games' old ids are remembered, for the sake of an address that still has one.
const MOVES_KEPT = 20;

/**
 * @param {Store} store
 * @param {ReturnType<typeof import("./keys.js").storageKeys>} keys
 * @param {Outbox} outbox
 */
export function openCopies(store, keys, outbox) {
  /** @type {(id: string) => Shelf<Copy>} */
  const shelf = (id) => store.shelf(keys.game + id);
  /** @type {Shelf<[string, string][]>} */
  const moves = store.shelf(keys.moved);
  /** @type {Shelf<GroupJson & {canScore: boolean}>} */
  const group = store.shelf(keys.group);
  /** @type {Map<string, Copy>} Lets a game stay on screen when another tab tidies it away. */
  const seen = new Map();
  /** @type {WeakMap<Copy | Entry, Game>} */
  const games = new WeakMap();

  const ids = () => store.keys(keys.game).map((key) => key.slice(keys.game.length));

  /** @param {string} id */
  function copyOf(id) {
    const copy = shelf(id).get() ?? seen.get(id);
    if (copy) seen.set(id, copy);
    return copy;
  }

  /** @param {string} id */
  function onServer(id) {
    const copy = copyOf(id);
    if (copy && !games.has(copy)) games.set(copy, gameFromJson(copy.json, copy.ownWipes));
    return (copy && games.get(copy)) ?? null;
  }

  /** @param {string} id The game that its waiting entries apply to. */
  function base(id) {
    const known = onServer(id);
    if (known) return known;
    const [first] = outbox.of(id);
    if (first?.kind !== "start") return null;
    if (!games.has(first)) games.set(first, startedGame(id, first.start));
    return games.get(first) ?? null;
  }

  /**
   * Keeps a game that the server has sent. A lower revision is a late answer, unless it answers a
   * request made since the copy was kept (`askedAt`): then the server has been restored.
   * @type {(json: GameJson, askedAt?: number) => void}
   */
  function keep(json, askedAt) {
    const { id, revision, history } = json;
    const old = copyOf(id);
    const sameHistory = old?.json.history === history;
    if (sameHistory && revision < old.json.revision && askedAt !== old.json.revision) return;
    const before = base(id);
    shelf(id).set({ json, ownWipes: old?.ownWipes ?? {} });
    const now = onServer(id);
    if (before && now)
      for (const entry of arrivedByFile(before, outbox.of(id), now)) outbox.remove(entry);
  }

  return {
    group,
    ids,
    onServer,
    base,
    keep,
    /** @param {string} id */
    withEntries(id) {
      const game = base(id);
      return game && withEntries(game, outbox.of(id));
    },
    /**
     * An entry has been carried out. What it wiped must not be taken for another phone's doing.
     * @type {(entry: Entry, takenBack: Record<number, number>) => void}
     */
    settle(entry, takenBack) {
      const copy = copyOf(entry.game);
      if (copy && "wiped" in entry) {
        const ownWipes = { ...copy.ownWipes };
        for (const [n, was] of Object.entries(entry.wiped))
          ownWipes[`${n} ${takenBack[Number(n)]}`] = was;
        shelf(entry.game).set({ ...copy, ownWipes });
      }
      outbox.remove(entry);
    },
    /** @param {string} id */
    currentId: (id) => moves.get()?.find(([old]) => old === id)?.[1] ?? id,
    /** @type {(old: string, id: string) => void} The server had that game under another id. */
    move(old, id) {
      moves.set([...(moves.get() ?? []).slice(1 - MOVES_KEPT), [old, id]]);
      for (const entry of outbox.all()) {
        if (entry.game === old) outbox.change(entry, { game: id });
        else if (entry.kind === "start" && entry.start.follows === old) {
          outbox.change(entry, { start: { ...entry.start, follows: id } });
        }
      }
      const drafts = store.shelf(keys.drafts + old);
      if (drafts.get()) store.shelf(keys.drafts + id).set(drafts.get());
      drafts.set(null);
    },
    /** @param {(id: string) => boolean} wanted A game with waiting entries is always kept. */
    dropUnless(wanted) {
      const unsent = outbox.games();
      for (const id of ids()) if (!wanted(id) && !unsent.includes(id)) shelf(id).set(null);
    },
    /** For a phone that is no longer let in. */
    forget() {
      this.dropUnless(() => false);
      seen.clear();
      group.set(null);
    },
  };
}
