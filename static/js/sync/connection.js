// Talks to the server, one request at a time: unsent entries first, and otherwise a poll.

/** @import {Copies} from "./copies.js" */
/** @import {Outbox, Parcel} from "./outbox.js" */
/** @import {Store} from "./storage.js" */
/** @import {Browser, News, Page, Problem, Stored} from "./types.js" */
/** @typedef {{playedOn: string, names: string[]}} PutBack */

import { sheetOf } from "../rules/sheet.js";
import { NO_GROUP } from "./copies.js";
import { tonight } from "./evening.js";

// A dead or frozen server leaves `navigator.onLine` true, so only a time-out can tell.
const TIMEOUT_MS = 4000;
const MS_AN_ENTRY = 100;
const BATCH = 300;

/** The server answered that it cannot do this. */
class Declined extends Error {
  /** @param {number} status @param {Problem[]} problems */
  constructor(status, [problem]) {
    super(problem.message);
    this.status = status;
    this.code = problem.code;
  }
}

/**
 * @param {Page} page
 * @param {Browser} browser
 * @param {{store: Store, outbox: Outbox, copies: Copies}} kept
 */
export function connect(page, browser, { store, outbox, copies }) {
  /** @type {Stored<Record<string, PutBack>>} The games that this phone has given back, by id. */
  const putBack = store.item("put back");
  /** @type {{since: string, night: string, game: string} | null} Of the last poll of the group. */
  let groupSeen = null;
  /** Whether the entries that wait on the server may have been decided since they were last sent. */
  let askAgain = true;

  const undecidedGames = () => outbox.undecided().map(({ entry }) => copies.realId(entry.game));

  /** @type {(path: string, timeout: number, body?: object) => Promise<News>} */
  async function request(path, timeout, body) {
    const waiting = new AbortController();
    const timer = setTimeout(() => waiting.abort(), timeout);
    try {
      const response = await browser.fetch(page.urls.api + path, {
        method: body ? "POST" : "GET",
        body: body && JSON.stringify(body),
        headers: { "Sparts-Group": page.group },
        signal: waiting.signal,
      });
      /** @type {News} */
      const news = await response.json();
      if (news.problems) throw new Declined(response.status, news.problems);
      return news;
    } finally {
      clearTimeout(timer);
    }
  }

  /** @type {(path: string, query: Record<string, string>) => Promise<News>} */
  function get(path, query) {
    const last = outbox.lastReceived();
    return request(
      `${path}?${new URLSearchParams({ ...query, ...(last && { last }) })}`,
      TIMEOUT_MS,
    );
  }

  /** @param {News} news Gives whether it held anything new. */
  function take(news) {
    if (news.lost === undefined) {
      if (news.revision === undefined) throw new Error("A proxy or a Wi-Fi portal has answered.");
      return false;
    }
    store.recheck();
    if (news.lost) outbox.sendAgain();
    copies.keep(news);
    return true;
  }

  /** The next batch. Entries that wait on the server go along, to learn what became of them. */
  function due() {
    const all = outbox.undecided();
    const unsent = all.filter(({ received }) => !received);
    if (all.length > BATCH && unsent.length) return unsent.slice(0, BATCH);
    return unsent.length || askAgain ? all.slice(0, BATCH) : [];
  }

  /** @param {Parcel[]} parcels */
  async function send(parcels) {
    const body = { entries: parcels.map(({ entry }) => entry), last: outbox.lastReceived() };
    const news = await request("phone/entries", TIMEOUT_MS + MS_AN_ENTRY * parcels.length, body);
    const { outcomes = {}, lost } = news;
    take(news);
    if (lost) return true;

    for (const { entry, again } of parcels) {
      const { game: id, fresh } = outcomes[entry.id];
      copies.setRealId(entry.game, id);
      const game = again && fresh && !putBack.get()?.[id] && copies.game(id).get();
      if (game) {
        const { playedOn, players } = game;
        putBack.set({
          ...putBack.get(),
          [id]: { playedOn, names: players.map(({ name }) => name) },
        });
      }
    }
    outbox.acknowledge(parcels, outcomes);
    // A game that a restore wiped was kept for the sake of its entries, which are now decided.
    const wanted = [...(news.games ?? []).map(({ id }) => id), ...undecidedGames()];
    for (const { entry } of parcels) {
      if (!wanted.includes(entry.game)) copies.game(entry.game).set(null);
    }
    askAgain = false;
    return true;
  }

  /** @param {string} game The one on screen, or blank. */
  async function pollGroup(game) {
    const night = tonight();
    const since = groupSeen?.night === night && groupSeen.game === game && groupSeen.since;
    const news = await get("phone", { night, ...(game && { game }), ...(since && { since }) });
    if (!take(news)) return false;

    const revisions = news.revisions ?? {};
    copies.dropAllBut([...Object.keys(revisions), ...undecidedGames()]);
    outbox.dropOld();
    // A restore can take a game back to an earlier revision, which `since` leaves out.
    const whole = Object.entries(revisions).every(
      ([id, n]) => copies.game(id).get()?.revision === n,
    );
    groupSeen = whole ? { since: String(news.revision), night, game } : null;
    return true;
  }

  /** A game in play is polled alone, so that other tables' saves cost its phones nothing. */
  async function poll() {
    const id = copies.realId(link.watched ?? "");
    const copy = copies.game(id).get();
    if (!copy || !groupSeen || copy.binned || sheetOf(copy).finished) return pollGroup(id);
    const news = await get(`phone/games/${id}`, { since: String(copy.revision) });
    if (news.games?.length === 0) groupSeen = null;
    return take(news);
  }

  /** @param {unknown} error */
  function noteFailure(error) {
    const declined = error instanceof Declined ? error : null;
    link.online = Boolean(declined);
    groupSeen = null;
    if (declined?.status === 401) {
      link.lockedOut = declined.code;
      forgetGroup();
    } else if (declined?.status === 403) {
      copies.group.set({ ...(copies.group.get() ?? NO_GROUP), canScore: false });
    } else link.fault = declined?.message ?? "";
  }

  /** A phone that is no longer let in keeps only its own entries, and the games that they are for. */
  function forgetGroup() {
    copies.dropAllBut(undecidedGames());
    for (const name of ["group", "questions", ...store.names("past")]) store.item(name).set(null);
  }

  const canSend = () => !link.lockedOut && copies.group.get()?.canScore !== false;

  const link = {
    /** Whether the server answered the last request. */
    online: page.urls.api !== null,
    /** What is wrong with the server, in its own words. */
    fault: "",
    /** Why the server no longer lets this phone in, such as "link_replaced". */
    lockedOut: "",
    /** @type {string | null} The game on screen, which is kept up to date. */
    watched: null,
    putBack,
    request,
    /** Whether the next exchange has entries to send, and so should not wait. */
    hasMore: () => link.online && !link.fault && canSend() && due().length > 0,

    /** Makes one request, and gives whether anything on screen may have changed. */
    async exchange() {
      const before = [link.online, link.fault, link.lockedOut].join();
      let changed = false;
      try {
        store.recheck();
        const parcels = canSend() ? due() : [];
        changed = await (parcels.length ? send(parcels) : poll());
        askAgain ||= changed && !parcels.length;
        Object.assign(link, { online: true, fault: "", lockedOut: "" });
      } catch (error) {
        changed = error instanceof Declined;
        noteFailure(error);
      }
      return changed || before !== [link.online, link.fault, link.lockedOut].join();
    },
  };
  return link;
}
