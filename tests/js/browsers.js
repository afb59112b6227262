// As much of a browser as a phone needs, so that several can run in one process.

import { openPhone } from "../../static/js/sync/phone.js";

/** Like localStorage, with room for `room` characters. Its keys are its own properties. */
export function newStorage(contents = {}) {
  const methods = {
    room: Number.POSITIVE_INFINITY,
    getItem: (name) => storage[name] ?? null,
    removeItem: (name) => void delete storage[name],
    setItem(name, text) {
      const others = Object.entries(storage).filter(([other]) => other !== name);
      if (others.flat().join("").length + name.length + text.length > methods.room) {
        throw new Error("QuotaExceededError");
      }
      storage[name] = text;
    },
    limit(room) {
      methods.room = room;
    },
  };
  const storage = Object.assign(Object.create(methods), contents);
  return storage;
}

function newCookies() {
  const jar = new Map();
  return {
    get cookie() {
      return [...jar].map((pair) => pair.join("=")).join("; ");
    },
    set cookie(text) {
      jar.set(...text.split(";")[0].split("="));
    },
  };
}

/** Each call of `open` is a new tab, or the page loaded again, on the same storage. */
export function newBrowser({ group = "group", fetch, storage = newStorage() } = {}) {
  const page = { group, canScore: true, urls: { root: "/", api: "/api/", home: `/g/${group}/` } };
  const browser = { storage: () => storage, fetch, document: newCookies() };
  return { storage, open: () => openPhone(page, browser, () => {}) };
}
