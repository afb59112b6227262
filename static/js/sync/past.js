// The pages of the group's past that a phone keeps, for when it has no server. The server words and
// draws them, and scorekeeper/web/history/kept.py describes what it gives.

/** @import {Phone, Stored} from "./types.js" */
/** @typedef {{digest: string, title: string, html: string}} Drawn */
/** @typedef {Drawn & {at: number}} PastPage `at` is when it was last known to be up to date. */

// Few enough that storing them never holds up a tap.
const PAGES_AT_ONCE = 6;
// The server may still be adding up the games.
const [MOST_TRIES, RETRY_MS] = [10, 3000];
const PAGE = "past page ";

/** @type {(phone: Phone, name: string) => Stored<PastPage>} */
const stored = ({ store }, name) => store.item(PAGE + name);
/**
 * It is there only while every page is. Short of space, the storage gives it up before any of them.
 * @type {(phone: Phone) => Stored<{version: string, at: number}>}
 */
const whole = ({ store }) => store.item("past");

/** @type {(phone: Phone, name: string) => PastPage | null} */
export function pastPage(phone, name) {
  const page = stored(phone, name).get();
  return page && { ...page, at: whole(phone).get()?.at ?? page.at };
}

/** @param {Phone} phone The past never goes ahead of an entry or a game. */
const isIdle = ({ link, unsent }) =>
  link.online && !link.lockedOut && link.watched === null && !unsent().length;

/** @param {Phone} phone Gives a function to call after every change. It renews the past once. */
export function pastKeeper(phone) {
  let [busy, triesLeft, owner] = [false, MOST_TRIES, phone.identity.playerId()];
  return async function keepPast() {
    // The owner's page is part of the past.
    if (owner !== phone.identity.playerId())
      [owner, triesLeft] = [phone.identity.playerId(), MOST_TRIES];
    if (busy || !triesLeft || !isIdle(phone)) return;
    busy = true;
    const left = triesLeft - 1;
    triesLeft = 0;
    if (!(await renew(phone))) triesLeft = left;
    setTimeout(() => {
      busy = false;
      keepPast();
    }, RETRY_MS);
  };
}

/** @param {Phone} phone False if it should be tried again. */
async function renew(phone) {
  const since = whole(phone).get()?.version ?? "";
  /** @type {{version?: string, pages?: Record<string, string>} | null} */
  const index = await phone.api(`kept?since=${since}`);
  if (!index || !isIdle(phone)) return false;
  const { version, pages: digests } = index;
  if (!version || !digests) {
    if (whole(phone).get()) whole(phone).set({ version: since, at: Date.now() });
    return true;
  }

  whole(phone).set(null);
  for (const name of phone.store.names(PAGE)) {
    if (!(name.slice(PAGE.length) in digests)) phone.store.item(name).set(null);
  }
  /** @param {string} name */
  const isStale = (name) => stored(phone, name).get()?.digest !== digests[name];
  // The latest nights first, in case not all of them fit.
  const stale = Object.keys(digests).filter(isStale).sort().reverse();
  while (stale.length) {
    const query = new URLSearchParams(stale.splice(0, PAGES_AT_ONCE).map((name) => ["name", name]));
    /** @type {{pages: Record<string, Drawn>} | null} */
    const answer = await phone.api(`kept/pages?${query}`);
    if (!answer?.pages || !isIdle(phone)) return false;
    for (const [name, page] of Object.entries(answer.pages)) {
      stored(phone, name).set({ ...page, at: Date.now() });
    }
  }
  if (!Object.keys(digests).some(isStale)) whole(phone).set({ version, at: Date.now() });
  return true;
}
