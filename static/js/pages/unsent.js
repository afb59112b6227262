// On every page of a group. If this phone holds entries, the code that sends them is loaded. The
// home page loads it in any case, so that one visit is enough to play with no server.

import { storageKeys } from "../phone/keys.js";

const box = document.getElementById("unsent");
const { group = "", home = "", api = "" } = box?.dataset ?? {};
const page = { group, canScore: true, urls: { home, api } };

function holdsEntries() {
  const { entry, releasedOutbox } = storageKeys(page);
  try {
    return Object.keys(localStorage).some(
      (k) => k.startsWith(entry) || k.startsWith(releasedOutbox),
    );
  } catch {
    return false; // The browser's storage is switched off.
  }
}

export const phone =
  box && (location.pathname === home || holdsEntries())
    ? (await import("../trouble/page.js")).sendAndShow(box, page)
    : null;
