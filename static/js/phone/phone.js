// The group as this phone knows it: the server's last word, with the waiting entries on top.
// This is all that the screens use, and none of it waits for the server.

/** @import {Act, Entry, Sheet} from "../game/types.js" */
/** @import {Obstacle, Phone, PhonePage, Setup, Shelf, TroubleKind} from "./types.js" */

import { isEarly, isFinished, withEntries } from "../game/apply.js";
import { sheetOf } from "../game/sheet.js";
import { connect } from "./connection.js";
import { openCopies } from "./copies.js";
import { entriesFor, nightOf, problemsWith, startEntry } from "./entries.js";
import { alreadyStarted, gameAfter, groupWith, oldestFirst } from "./evening.js";
import { storageKeys } from "./keys.js";
import { openLease } from "./lease.js";
import { openOutbox } from "./outbox.js";
import { ask } from "./server.js";
import { nextStep } from "./steps.js";
import { openStorage } from "./storage.js";

// For what is nice to have, such as a chart, and may have to read the group's whole history.
const EXTRAS_TIMEOUT_MS = 15_000;
const NO_GROUP = { code: "no_group", message: "Open the group once in reach of its server first." };
const NO_GAME = { code: "not_found", message: "This phone does not have that game." };

/** @type {Record<TroubleKind, string>} */
const TITLES = {
  lockedOut: "You need this group’s link",
  watching: "This phone can only watch now",
  binned: "This game is in the bin",
  missing: "The server does not have this game",
  refused: "The server refused this entry",
  ended: "This game was ended meanwhile",
  wiped: "This round was wiped meanwhile",
  early: "An earlier round is missing",
  reseated: "The seating was changed meanwhile",
  lineup: "Two phones differ on who played",
  conflict: "Two phones differ on a round",
  overtaken: "The game has moved on meanwhile",
};

/** @type {(page: PhonePage, onChange: () => void) => Phone} */
export function openPhone(page, onChange) {
  const keys = storageKeys(page);
  const store = openStorage(() => copies.dropUnless((id) => !gameOf(id) || isInPlay(id)));
  const outbox = openOutbox(store, keys.entry);
  const copies = openCopies(store, keys, outbox);
  const lease = openLease(store.shelf(keys.lease));
  const link = connect(page, { store, outbox, copies, lease }, onChange);
  const { currentId } = copies;
  const tonight = () => nightOf(new Date());

  /** @param {string} id */
  const gameOf = (id) => copies.withEntries(currentId(id));

  /** @param {string} id */
  function isInPlay(id) {
    const game = gameOf(id);
    return Boolean(game && !isFinished(game));
  }

  /** Oldest first. */
  function knownGames() {
    const ids = [...new Set([...copies.ids(), ...outbox.games()])];
    return ids
      .filter((id) => link.refusals.get(id)?.kind !== "binned" || outbox.of(id).length)
      .flatMap((id) => gameOf(id) ?? [])
      .sort(oldestFirst);
  }

  function group() {
    const copy = copies.group.get();
    return copy && groupWith(copy, knownGames());
  }

  /** @param {Setup} setup */
  function firstEntry(setup) {
    const known = group();
    const model = (setup.rulesOf && gameOf(setup.rulesOf)) || undefined;
    const follows = setup.follows && currentId(setup.follows);
    return known && startEntry({ ...setup, follows }, known, model, new Date());
  }

  /** @type {(sheet: Sheet, act: Act) => Entry[]} */
  const entriesOf = (sheet, act) =>
    entriesFor(sheet, act, act.kind === "arrive" ? (group()?.players ?? []) : []);

  /** @param {Entry[]} entries */
  function queue(entries) {
    for (const entry of entries) outbox.add(entry);
    // After the next paint, so that a tap is shown before any work is done for the server.
    if (document.hidden) link.wake();
    else requestAnimationFrame(link.wake);
  }

  /** @type {(id: string | null) => Obstacle | null | undefined} */
  function obstacle(id) {
    if (link.lockedOut || !id) return link.lockedOut;
    const step = nextStep(outbox.of(id), copies.onServer(id));
    const refusal = link.refusals.get(id);
    return refusal ? { entry: outbox.of(id)[0], ...refusal } : step?.obstacle;
  }

  /** @param {string} id */
  const isOnlyHere = (id) =>
    link.refusals.get(id)?.kind === "missing" ||
    (outbox.of(id)[0]?.kind === "start" && !copies.onServer(id));

  /** @type {Phone} */
  const phone = {
    page,
    outbox,
    group,
    tonight,
    canScore: () => copies.group.get()?.canScore ?? page.canScore,
    online: () => link.online && !link.fault,
    fault: () => link.fault,
    storageWorks: store.works,
    hasRoom: store.hasRoom,
    unsent: outbox.games,
    onlyHere: () => outbox.games().filter(isOnlyHere),
    onServer: (id) => copies.onServer(currentId(id)),
    /**
     * @template T
     * @param {string} id It may change while the shelf is in use, so it is looked up each time.
     * @returns {Shelf<T>}
     */
    drafts(id) {
      /** @type {() => Shelf<T>} */
      const shelf = () => store.shelf(keys.drafts + currentId(id));
      return { get: () => shelf().get(), set: (value) => shelf().set(value) };
    },
    games: () =>
      knownGames()
        .filter(
          (game) => game.playedOn === tonight() || !isFinished(game) || outbox.of(game.id).length,
        )
        .map(sheetOf),
    sheet(id) {
      const game = gameOf(id);
      return game && sheetOf(game);
    },
    nextGame(id) {
      const game = gameOf(id);
      const next = game && gameAfter(game, knownGames());
      return next ? sheetOf(next) : null;
    },
    preview(id, act) {
      const sheet = phone.sheet(id);
      if (!sheet) throw new Error(NO_GAME.message);
      return sheetOf(withEntries(sheet.game, entriesOf(sheet, act)));
    },
    checkSetup(setup) {
      const entry = firstEntry(setup);
      return entry ? problemsWith(entry, null) : [NO_GROUP];
    },
    start(setup) {
      const [entry, [problem]] = [firstEntry(setup), phone.checkSetup(setup)];
      if (entry?.kind !== "start" || problem) throw new Error(problem.message);
      const same = alreadyStarted(entry.start, knownGames());
      if (!same) queue([entry]);
      return same?.id ?? entry.game;
    },
    record(id, act) {
      const sheet = phone.sheet(id);
      if (!sheet) return [NO_GAME];
      const entries = entriesOf(sheet, act);
      const problems = entries.flatMap((entry) => problemsWith(entry, sheet));
      if (problems.length) return problems;
      const waiting = outbox.of(sheet.game.id);
      const parked = waiting.findIndex((entry) => entry.parked && isEarly(entry, sheet.game));
      queue(entries);
      // Parked entries go behind those for the round that they are waiting for.
      for (const entry of parked < 0 ? [] : waiting.slice(parked)) outbox.toTheBack(entry);
      return [];
    },
    watch(id) {
      link.watched = id;
      link.wake();
    },
    fetchGroup() {
      link.wantsGroup = true;
      link.wake();
    },
    waiting(gameId) {
      const id = currentId(gameId);
      const entries = outbox.of(id);
      const rounds = new Set(
        entries.flatMap(({ kind, number }) => (kind === "round" ? number : [])),
      );
      const [first, game] = [entries[0], copies.base(id)];
      const parked = first?.parked && game && isEarly(first, game);
      const sending = Boolean(first) && !parked && !obstacle(id);
      return { entries: entries.length, rounds: rounds.size, onlyHere: isOnlyHere(id), sending };
    },
    trouble(gameId) {
      const id = gameId && currentId(gameId);
      const found = obstacle(id);
      if (!found) return null;
      const replaced = found.problems?.[0]?.code === "link_replaced";
      const title = replaced ? "This link was replaced" : TITLES[found.kind];
      return { ...found, title, unsent: (id ? outbox.of(id) : outbox.all()).length > 0 };
    },
    delivered: (id) => link.delivered.has(id),
    redraw: onChange,
    retry(id) {
      link.refusals.delete(currentId(id));
      link.lockedOut = null;
      link.wake();
      onChange();
    },
    /**
     * @template T
     * @param {string} path
     */
    async api(path) {
      const answer = await ask(page, path, { timeout: EXTRAS_TIMEOUT_MS }).catch(() => null);
      return answer?.status === 200 ? /** @type {T} */ (answer.json) : null;
    },
  };

  async function catchUp() {
    store.recheck();
    if (store.keys(keys.releasedOutbox).length || store.keys(keys.releasedGame).length) {
      (await import("./more/released.js")).takeOver(store, keys, outbox, copies);
      onChange();
    }
    if (!document.hidden) link.wake();
  }

  addEventListener("storage", ({ key }) => {
    store.recheck();
    if (key !== keys.lease) onChange();
  });
  // A page that was hidden or frozen may have missed what other tabs did.
  document.addEventListener("visibilitychange", () => catchUp().then(onChange));
  addEventListener("pagehide", lease.release);
  addEventListener("online", link.wake);
  if (page.state) link.keepState(page.state);
  catchUp();
  link.wake();
  return phone;
}
