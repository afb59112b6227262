// This phone's entries: those that the server has yet to decide, and those kept in case it loses them.
//
// Each undecided entry is stored under a name of its own, since one list would lose an entry
// whenever two tabs wrote at once. Decided ones move to a list for their game.

/** @import {Entry} from "../rules/types.js" */
/** @import {Store} from "./storage.js" */
/** @import {Outcome, Stored} from "./types.js" */
/** @typedef {ReturnType<typeof openOutbox>} Outbox */

/**
 * @typedef {object} Parcel
 * @property {Entry} entry
 * @property {number} turn Entries go out in this order.
 * @property {boolean} [received] The server has it, and it waits there for something else.
 * @property {boolean} [again] The server had it once, and has since been restored.
 */

const KEPT_FOR_MS = 30 * 24 * 60 * 60 * 1000;

/** @type {(one: Parcel, other: Parcel) => number} */
const inTurn = (one, other) => one.turn - other.turn || (one.entry.id < other.entry.id ? -1 : 1);

/** @param {Store} store */
export function openOutbox(store) {
  /** @type {(id: string) => Stored<Parcel>} */
  const parcelOf = (id) => store.item(`entry ${id}`);
  /** @type {(name: string) => Stored<Parcel[]>} */
  const list = (name) => store.item(name);
  /** @type {Stored<{id: string, turn: number}>} The latest entry that the server has received. */
  const last = store.item("last");

  /** @type {() => Parcel[]} */
  const undecided = () =>
    store
      .names("entry ")
      .flatMap((name) => /** @type {Stored<Parcel>} */ (store.item(name)).get() ?? [])
      .sort(inTurn);

  const kept = () => store.names("kept ").flatMap((name) => list(name).get() ?? []);

  /** @param {string} game Its list's name holds a time, so that the oldest gives way first. */
  const listFor = (game) => store.names("kept ").find((name) => name.endsWith(game));

  return {
    undecided,
    lastReceived: () => last.get()?.id,

    /** Every entry on the phone, oldest first. */
    everything() {
      const parcels = [...kept(), ...undecided()].sort(inTurn);
      return [...new Map(parcels.map(({ entry }) => [entry.id, entry])).values()];
    },

    /** @param {string} game Whether this phone could start that game again. */
    hasStartOf(game) {
      const name = listFor(game);
      const parcels = [...((name && list(name).get()) || []), ...undecided()];
      return parcels.some(({ entry }) => entry.kind === "start" && entry.game === game);
    },

    /** @param {Entry} entry */
    add(entry) {
      // Counting on from the last keeps the order even if the phone's clock is put back.
      const latest = Math.max(undecided().at(-1)?.turn ?? 0, last.get()?.turn ?? 0);
      parcelOf(entry.id).set({ entry, turn: Math.max(Date.now(), latest + 1) });
    },

    /** @type {(sent: Parcel[], outcomes: Record<string, Outcome>) => void} */
    acknowledge(sent, outcomes) {
      const { entry, turn } = sent[sent.length - 1];
      if (turn > (last.get()?.turn ?? -1)) last.set({ id: entry.id, turn });

      // A disputed start stays too, since the game is drawn from it until a person has decided.
      const open = sent.filter(({ entry: { id, kind } }) => {
        const { state } = outcomes[id];
        return state === "waiting" || (state === "disputed" && kind === "start");
      });
      const decided = sent.filter((parcel) => !open.includes(parcel));
      for (const game of new Set(decided.map((parcel) => parcel.entry.game))) {
        const added = decided.filter((parcel) => parcel.entry.game === game);
        const stored = list(listFor(game) ?? `kept ${added[0].turn} ${game}`);
        stored.set([...(stored.get() ?? []), ...added.map(({ entry, turn }) => ({ entry, turn }))]);
      }
      for (const { entry } of decided) parcelOf(entry.id).set(null);
      for (const { entry, turn, received } of open) {
        if (!received) parcelOf(entry.id).set({ entry, turn, received: true });
      }
    },

    /** The server has been restored, so everything goes out again. */
    sendAgain() {
      const parcels = [...kept(), ...undecided().filter(({ received }) => received)];
      for (const { entry, turn } of parcels) parcelOf(entry.id).set({ entry, turn, again: true });
      for (const name of store.names("kept ")) list(name).set(null);
      last.set(null);
    },

    /** Call it only when the server has just shown that it has lost nothing. */
    dropOld() {
      for (const name of store.names("kept ")) {
        if (Date.now() - Number(name.split(" ")[1]) < KEPT_FOR_MS) continue;
        const latest = list(name).get()?.at(-1);
        if (Date.now() - (latest?.turn ?? 0) > KEPT_FOR_MS) list(name).set(null);
      }
    },
  };
}
