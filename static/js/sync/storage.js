// A group's part of the browser's localStorage, which every tab shares and which may be full or
// switched off.
//
// Changes reach it strictly in order. When one does not fit, it and all later ones wait in memory,
// so what would outlive the page is always a state that the phone was really in: a draft is never
// deleted while the entry that replaced it is unwritten.

/** @import {Stored} from "./types.js" */
/** @typedef {ReturnType<typeof openStorage>} Store */

// A long game's entries, twice over.
const ROOM_FOR_A_GAME = 120_000;

/** What can be given up for space, least missed first: by the start of its name. */
const SPARE = ["past", "kept "];

/** @param {string} group Any change to what is stored takes a new version, and a migration. */
export const prefixOf = (group) => `sparts v3 ${group} `;
const ANY_GROUPS_PAST = new RegExp(`^${prefixOf("\\S+")}past`);

/**
 * @param {() => Storage} storage
 * @param {string} prefix
 */
export function openStorage(storage, prefix) {
  /** @type {Map<string, {text: string | null, value: unknown}>} So that reading costs a tap nothing. */
  const parsed = new Map();
  /** @type {Set<string>} Those of `parsed` that no other tab can have changed. */
  const checked = new Set();
  /** @type {Map<string, unknown>} The changes that have not fitted yet, oldest first. */
  const unwritten = new Map();
  /** @type {string[] | null} */
  let listed = null;

  function written() {
    const all = attempt(() => Object.keys(storage())) ?? [];
    return all.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
  }

  /** @param {string} name */
  function read(name) {
    if (unwritten.has(name)) return unwritten.get(name);
    if (!checked.has(name)) {
      const text = attempt(() => storage().getItem(prefix + name));
      if (text !== parsed.get(name)?.text) {
        parsed.set(name, { text, value: text && attempt(() => JSON.parse(text)) });
      }
      checked.add(name);
    }
    return parsed.get(name)?.value;
  }

  /** @type {(name: string, value: unknown) => boolean} */
  function write(name, value) {
    const text = value === null ? null : JSON.stringify(value);
    const change = () =>
      text === null ? storage().removeItem(prefix + name) : storage().setItem(prefix + name, text);
    if (attempt(change) === null) return false;
    parsed.set(name, { text, value });
    checked.add(name);
    return true;
  }

  /** @param {string} name Spare values give way only to others that would be missed more. */
  function makeRoomFor(name) {
    const rank = SPARE.findIndex((start) => name.startsWith(start));
    if (rank !== 0 && dropAnotherGroupsPast()) return true;
    const starts = rank < 0 ? SPARE : SPARE.slice(0, rank && rank + 1);
    const names = written().sort();
    // An entry that the server has taken need not wait its turn to go, which might never come.
    const sent = names.find((other) => other.startsWith("entry ") && unwritten.get(other) === null);
    if (sent) return write(sent, null);
    const [spare] = starts.flatMap((start) => names.filter((other) => other.startsWith(start)));
    return spare !== undefined && spare !== name && write(spare, null);
  }

  /** Every group on the server shares the browser's one allowance. */
  function dropAnotherGroupsPast() {
    const all = attempt(() => Object.keys(storage())) ?? [];
    const [name] = all.filter((own) => ANY_GROUPS_PAST.test(own) && !own.startsWith(prefix)).sort();
    if (name) storage().removeItem(name);
    return Boolean(name);
  }

  function flush() {
    listed = null;
    for (const [name, value] of unwritten) {
      let fits = write(name, value);
      while (!fits && makeRoomFor(name)) fits = write(name, value);
      if (!fits && !SPARE.some((start) => name.startsWith(start))) return;
      unwritten.delete(name);
    }
  }

  return {
    /**
     * @template T
     * @param {string} name
     * @returns {Stored<T>}
     */
    item: (name) => ({
      get: () => /** @type {T | null} */ (read(name) ?? null),
      set(value) {
        unwritten.delete(name);
        unwritten.set(name, value);
        flush();
      },
    }),

    /** @param {string} start */
    names(start) {
      listed ??= [...new Set([...written(), ...unwritten.keys()])];
      return listed.filter((name) => name.startsWith(start) && unwritten.get(name) !== null);
    },

    /** For when another tab may have written, or made room. */
    recheck() {
      checked.clear();
      flush();
    },

    /** False while anything is held in memory alone. */
    works: () => unwritten.size === 0,

    /** Tries whether a whole game would fit. */
    hasRoom() {
      this.item("trial").set("x".repeat(ROOM_FOR_A_GAME));
      const fits = this.works();
      this.item("trial").set(null);
      return fits;
    },
  };
}

/** @type {<T>(action: () => T) => T | null} Where storage is blocked, even reading throws. */
export function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}
