// The group's entries that the server has yet to acknowledge, oldest first.
//
// Each has a storage key of its own. One list would lose an entry whenever two tabs wrote at once.

/** @import {Entry} from "../game/types.js" */
/** @import {Outbox, Shelf, Store} from "./types.js" */

import { isScored } from "../game/cells.js";

/** `crypto.randomUUID` is missing on plain HTTP. */
export function newId() {
  const digits = [...crypto.getRandomValues(new Uint8Array(32))];
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () =>
    ((digits.pop() ?? 0) % 16).toString(16),
  );
}

/** @type {(store: Store, prefix: string) => Outbox} */
export function openOutbox(store, prefix) {
  /** @type {(key: string) => Shelf<Entry>} */
  const shelf = (key) => store.shelf(key);
  const all = () =>
    store
      .keys(prefix)
      .flatMap((key) => shelf(key).get() ?? [])
      .sort((one, other) => one.turn - other.turn || (one.id < other.id ? -1 : 1));
  /** @param {string} gameId */
  const of = (gameId) => all().filter((entry) => entry.game === gameId);
  /** @param {Entry} entry */
  const put = (entry) => shelf(prefix + entry.id).set(entry);
  /** @param {Entry} entry */
  const remove = (entry) => shelf(prefix + entry.id).set(null);
  // Counting on from the last keeps the order even if the phone's clock is put back.
  const nextTurn = () => Math.max(Date.now(), (all().at(-1)?.turn ?? 0) + 1);

  return {
    of,
    all,
    put,
    remove,
    games: () => [...new Set(all().map((entry) => entry.game))],
    toTheBack: (entry) => put({ ...entry, turn: nextTurn() }),
    add(entry) {
      const last = of(entry.game).at(-1);
      // An entry that may have arrived already, or is in a saved file, has to go out as it is.
      const both = last && last.sentAt === undefined && !last.filed && folded(last, entry);
      const turn = nextTurn();
      if (last && both) {
        put({ ...both, turn });
        // If that is only in memory, the old entry is all that would outlive the page, and stays.
        if (store.works()) return remove(last);
      }
      put({ ...entry, turn });
    },
    foldFirst(gameId) {
      const [first, second] = of(gameId);
      const both = second && folded(first, second);
      if (!both) return false;
      put({ ...both, sentAt: first.sentAt });
      remove(first);
      return true;
    },
    change(entry, changes) {
      // Another tab may have sent it meanwhile, and it must not come back.
      store.recheck();
      const stored = shelf(prefix + entry.id).get();
      if (stored) put(/** @type {Entry} */ ({ ...stored, ...changes }));
    },
  };
}

/**
 * One entry that does the work of both, so that a round's bids do not go out one by one. Null if
 * the first is a scored round, whose correction belongs in the log, or is for another deal.
 * @type {(first: Entry, second: Entry) => Entry | null}
 */
function folded(first, second) {
  if (first.kind !== "round" || second.kind !== "round") return null;
  if (first.parked || isScored(first.cells)) return null;
  const [one, other] = [first, second].map(({ number, wipes, history, people, sitters }) =>
    JSON.stringify([number, wipes, history, people, sitters]),
  );
  return one === other ? { ...second, base: first.base, baseSitters: first.baseSitters } : null;
}
