// The phone's own storage, which is read afresh each time because another tab may have written.

// Holds what the browser refused to keep, as when its storage is full or switched off.
const fallback = new Map();

export const storageWorks = () => fallback.size === 0;

export function stored(kind, gameUrl) {
  const key = `sparts ${kind} ${gameUrl}`;
  return {
    get() {
      try {
        return fallback.get(key) ?? JSON.parse(localStorage.getItem(key));
      } catch {
        return null;
      }
    },
    set(value) {
      fallback.delete(key);
      try {
        if (value) localStorage.setItem(key, JSON.stringify(value));
        else localStorage.removeItem(key);
      } catch {
        if (value) fallback.set(key, value);
      }
    },
  };
}

/** The address of each game for which something of that kind is kept. */
export function gamesWith(kind) {
  try {
    const keys = Object.keys(localStorage).map((key) => key.split(" "));
    return keys.filter((key) => key[0] === "sparts" && key[1] === kind).map((key) => key[2]);
  } catch {
    return [];
  }
}
