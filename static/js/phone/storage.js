// The browser's localStorage, which every tab shares and which may be full or switched off.
//
// Values are parsed once and remembered, so reading costs a tap nothing. `recheck` makes the next
// read look at the storage again, for when another tab may have written.

/** @import {Shelf, Store} from "./types.js" */

// A long game with its entries, several times over.
const ROOM_FOR_A_GAME = 50_000;
const TRIAL_KEY = "sparts trial";

/** @type {(makeRoom: () => void) => Store} `makeRoom` deletes whatever can be fetched again. */
export function openStorage(makeRoom) {
  /** @type {Map<string, {text: string | null, value: unknown}>} */
  const parsed = new Map();
  /** @type {Set<string>} */
  const checked = new Set();
  /** @type {Map<string, unknown>} What the browser refused to keep. */
  const unkept = new Map();
  /** @type {string[] | null} */
  let allKeys = null;

  /** @type {(key: string, text: string) => boolean} */
  function write(key, text) {
    const put = () => attempt(() => localStorage.setItem(key, text)) !== null;
    if (put()) return true;
    makeRoom();
    return put();
  }

  /** @param {string} key */
  function read(key) {
    if (unkept.has(key)) return unkept.get(key);
    if (!checked.has(key)) {
      const text = attempt(() => localStorage.getItem(key));
      if (text !== parsed.get(key)?.text) {
        parsed.set(key, { text, value: text && attempt(() => JSON.parse(text)) });
      }
      checked.add(key);
    }
    return parsed.get(key)?.value;
  }

  /** @type {(key: string, value: unknown) => void} */
  function keep(key, value) {
    const text = value === null ? null : JSON.stringify(value);
    unkept.delete(key);
    if (text === null) attempt(() => localStorage.removeItem(key));
    else if (!write(key, text)) unkept.set(key, value);
    parsed.set(key, { text, value });
    checked.add(key);
    allKeys = null;
  }

  return {
    /**
     * @template T
     * @param {string} key
     * @returns {Shelf<T>}
     */
    shelf: (key) => ({
      get: () => /** @type {T | null} */ (read(key) ?? null),
      set: (value) => keep(key, value),
    }),
    keys(prefix) {
      allKeys ??= [
        ...new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...unkept.keys()]),
      ];
      return allKeys.filter((key) => key.startsWith(prefix));
    },
    recheck() {
      checked.clear();
      allKeys = null;
    },
    works: () => unkept.size === 0,
    hasRoom() {
      for (const [key, value] of [...unkept]) keep(key, value);
      const fits = write(TRIAL_KEY, "x".repeat(ROOM_FOR_A_GAME));
      keep(TRIAL_KEY, null);
      return fits && unkept.size === 0;
    },
  };
}

/** @type {<T>(action: () => T) => T | null} Where storage is blocked, even reading throws. */
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}
