// The group and its games as this phone shows them: the server's copies, with the phone's undecided
// entries on top. Nothing is merged here. Where the two disagree, the server will say so.

/** @import {Entry, Game, Profile} from "../rules/types.js" */
/** @import {Copies} from "./copies.js" */
/** @import {Outbox} from "./outbox.js" */
/** @import {Group} from "./types.js" */

import { apply, startedGame } from "../rules/apply.js";
import { indexOfPerson, profilesOf } from "../rules/people.js";
import { NO_GROUP } from "./copies.js";
import { oldestFirst } from "./evening.js";

/**
 * @param {Outbox} outbox
 * @param {Copies} copies
 */
export function openGames(outbox, copies) {
  /** @type {WeakMap<Entry, {before: Game | null, after: Game | null}>} So a tap applies one entry. */
  const applied = new WeakMap();

  const entries = () => outbox.undecided().map(({ entry }) => entry);

  /** @param {string} id */
  const entriesOf = (id) => entries().filter((entry) => copies.realId(entry.game) === id);

  /** @type {() => Group} With the names typed and the rules chosen on this phone. */
  function group() {
    let { name, rules, players } = copies.group.get() ?? NO_GROUP;
    for (const entry of entries()) {
      if (entry.kind === "start" && entry.rememberRules) rules = entry.rules;
      if (entry.kind !== "start" && entry.kind !== "arrive") continue;
      const people = entry.kind === "start" ? entry.players : [entry.player];
      const newcomers = people.filter((person) => indexOfPerson(person, players) < 0);
      const status = /** @type {const} */ ("regular");
      players = [
        ...players,
        ...profilesOf(newcomers, players).map((each) => ({ ...each, status })),
      ];
    }
    return { name, rules, players };
  }

  /** @type {(entry: Entry) => Profile[]} Only an entry that seats someone needs to know them. */
  const knownFor = ({ kind }) => (kind === "start" || kind === "arrive" ? group().players : []);

  /** @type {(game: Game | null, entry: Entry) => Game | null} */
  function withEntry(game, entry) {
    if (game) return entry.kind === "start" ? game : apply(game, entry, knownFor(entry));
    return entry.kind === "start" ? startedGame(entry, knownFor(entry)) : null;
  }

  /** @type {(id: string, own?: Entry[]) => Game | null} */
  function find(id, own = entriesOf(id)) {
    let game = copies.game(id).get();
    for (const entry of own) {
      let known = applied.get(entry);
      if (!known || known.before !== game) known = { before: game, after: withEntry(game, entry) };
      applied.set(entry, known);
      game = known.after;
    }
    return game;
  }

  /** Oldest first, without those in the bin. */
  function all() {
    /** @type {Map<string, Entry[]>} */
    const byGame = new Map(copies.ids().map((id) => [id, []]));
    for (const entry of entries()) {
      const id = copies.realId(entry.game);
      if (!byGame.get(id)?.push(entry)) byGame.set(id, [entry]);
    }
    const games = [...byGame].flatMap(([id, own]) => find(id, own) ?? []);
    return games.filter(({ binned }) => !binned).sort(oldestFirst);
  }

  return { group, entriesOf, withEntry, find, all };
}
