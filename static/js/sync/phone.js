// All that the screens use to read and change a group's games. None of it waits for the server.

/** @import {Deed, Entry, Person, Sheet} from "../rules/types.js" */
/** @import {Act, Browser, Page, Question, Setup, Stored} from "./types.js" */

import { indexOfPerson } from "../rules/people.js";
import { sheetOf } from "../rules/sheet.js";
import { connect } from "./connection.js";
import { openCopies } from "./copies.js";
import { deedsOf, personNamed, startFromCopy, startOf } from "./entries.js";
import { gameAfter, gamesOf } from "./evening.js";
import { openGames } from "./games.js";
import { newId, openIdentity } from "./identity.js";
import { problemsWith, problemsWithStart } from "./limits.js";
import { migrate } from "./migrations/migrate.js";
import { openOutbox } from "./outbox.js";
import { openStorage, prefixOf } from "./storage.js";

// For what is nice to have, such as a chart, and may have to read the group's whole history.
const EXTRAS_TIMEOUT_MS = 15_000;

/**
 * @param {Page} page
 * @param {Browser} browser
 * @param {() => void} wake Called when there is something to send or fetch.
 */
export function openPhone(page, browser, wake) {
  const store = openStorage(browser.storage, prefixOf(page.group));
  const [outbox, copies] = [openOutbox(store), openCopies(store)];
  const games = openGames(outbox, copies);
  const identity = openIdentity(page, browser.document);
  const link = connect(page, browser, { store, outbox, copies });

  /** Takes in what other tabs, or pages of an earlier release, have stored. */
  function recheck() {
    store.recheck();
    identity.recheck();
    migrate(page, browser.storage, { store, outbox, copies }, identity.device);
  }

  /** @type {(id: string) => Sheet | null} With every undecided entry applied. */
  function sheet(id) {
    const game = games.find(copies.realId(id));
    return game && sheetOf(game);
  }

  /** Oldest first: those of the evening that the server sent, and all with undecided entries. */
  const sheets = () => games.all().map(sheetOf);

  /** @param {string} id The entries that a new one in that game builds on. */
  function seenIn(id) {
    const own = games.entriesOf(id).at(-1);
    return [...(copies.game(id).get()?.heads ?? []), ...(own ? [own.id] : [])];
  }

  /** @type {(game: string, players: Person[], deed: Deed, after?: string[]) => Entry} */
  const stamped = (game, players, deed, after = seenIn(game)) => ({
    ...{ id: newId(), game, number: 1, players, after, at: new Date().toISOString() },
    ...{ device: identity.device, author: identity.playerId() },
    ...deed,
  });

  /** @param {Setup} setup */
  function prepare(setup) {
    const group = games.group();
    const people = setup.names.map((name) => personNamed(name, group.players));
    const follows = setup.follows && copies.realId(setup.follows);
    return { people, start: startOf({ ...setup, follows }, group.rules) };
  }

  /** @type {(sheet: Sheet, act: Act) => Deed[]} */
  const deedsFor = (sheet, act) =>
    deedsOf(sheet, act, act.kind === "arrive" ? games.group().players : []);

  recheck();
  if (page.news) copies.keep(page.news);

  return {
    page,
    link,
    store,
    identity,
    recheck,
    sheet,
    sheets,
    group: games.group,
    entries: outbox.everything,
    hasServer: page.urls.api !== null,
    canScore: () => copies.group.get()?.canScore ?? page.canScore,

    /** The player who holds this phone, if they have said. */
    me() {
      const [id, { players }] = [identity.playerId(), games.group()];
      return (id && players[indexOfPerson({ id, name: "" }, players)]) || null;
    },

    /** @param {Sheet} shown The game that its players have gone on to. */
    nextGame: (shown) => gameAfter(shown, sheets()),

    /** @param {Setup} setup Games in play that the person must be asked about before it starts. */
    inTheWay(setup) {
      const { start, people } = prepare(setup);
      return gamesOf(people, sheets(), start.playedOn);
    },

    /** @type {(setup: Setup) => string[]} */
    checkSetup(setup) {
      const { start, people } = prepare(setup);
      return problemsWithStart(start, people);
    },

    /** @param {Setup} setup One that `checkSetup` has passed. Gives the game's id at once. */
    start(setup) {
      const { start, people } = prepare(setup);
      // It builds on the end of these people's earlier games, which the server must see first.
      const earlier = games.all().filter(({ players, playedOn }) => {
        const theirs = people.some((person) => indexOfPerson(person, players) >= 0);
        return theirs && playedOn === start.playedOn;
      });
      const after = earlier.slice(-people.length).flatMap(({ id }) => seenIn(id));
      const entry = stamped(newId(), people, start, after);
      outbox.add(entry);
      wake();
      return entry.game;
    },

    /** @type {(sheet: Sheet, act: Act) => string[]} With problems, nothing has changed. */
    record(shown, act) {
      const { game, people } = shown;
      const deeds = deedsFor(shown, act);
      const problems = deeds.flatMap((deed) => problemsWith(deed, shown));
      if (problems.length) return problems;
      if (!outbox.hasStartOf(game.id)) {
        const others = gamesOf(people, sheets(), game.playedOn).map((other) => other.sheet.game.id);
        deeds.unshift(startFromCopy(game, others));
      }
      for (const deed of deeds) outbox.add(stamped(game.id, people, deed));
      wake();
      return [];
    },

    /** @type {(sheet: Sheet, act: Act) => Sheet} The sheet as it would be after the act. */
    preview(shown, act) {
      let { game } = shown;
      for (const deed of deedsFor(shown, act)) {
        game = games.withEntry(game, stamped(game.id, shown.people, deed)) ?? game;
      }
      return sheetOf(game);
    },

    /** @type {() => Question[]} The group's open entries, less those just settled here. */
    questions() {
      const open = copies.questions.get();
      if (!open) return [];
      const settled = outbox.undecided().map(({ entry }) => entry.kind === "settle" && entry.entry);
      return open.filter(({ entry }) => !settled.includes(entry.id));
    },

    /** @type {(question: Question, use: boolean) => void} */
    settle({ entry }, use) {
      outbox.add(stamped(entry.game, [], { kind: "settle", entry: entry.id, use }, []));
      wake();
    },

    /** @param {string} [gameId] The entries that the server lacks: that game's, or all. */
    unsent(gameId) {
      const id = gameId && copies.realId(gameId);
      const unsent = outbox.undecided().flatMap(({ entry, received }) => (received ? [] : entry));
      return unsent.filter((entry) => !id || copies.realId(entry.game) === id);
    },

    /** For a phone that has no server, and so never gets rid of an entry. It keeps its group. */
    deleteGames() {
      const group = games.group();
      for (const name of [...store.names("entry "), ...store.names("drafts ")]) {
        store.item(name).set(null);
      }
      copies.group.set({ ...group, canScore: true });
    },

    /** @param {string | null} gameId The game to keep up to date. With null it is the group. */
    watch(gameId) {
      link.watched = gameId;
      wake();
    },

    /**
     * A game's half-entered rounds.
     * @template T
     * @param {string} gameId
     * @returns {Stored<T>}
     */
    drafts(gameId) {
      /** @type {() => Stored<T>} The game's id may change while this is in use. */
      const stored = () => store.item(`drafts ${copies.realId(gameId)}`);
      return { get: () => stored().get(), set: (value) => stored().set(value) };
    },

    /**
     * A GET under /api/. Null if it fails.
     * @template T
     * @param {string} path
     */
    async api(path) {
      const answer =
        page.urls.api && (await link.request(path, EXTRAS_TIMEOUT_MS).catch(() => null));
      return /** @type {T | null} */ (answer || null);
    },
  };
}
