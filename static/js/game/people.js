// Finding players again. Numbers that wait on a phone keep a list of whose they are, because by
// the time they are sent, keys may have been given to others and names may have changed.

/** @import {Cells, Game, Key, Person} from "./types.js" */
/** @typedef {Person & {aliases: Person[]}} Known */

import { parts } from "./cells.js";
import { CARDS, NOBODY } from "./sparts.js";

/**
 * The same for names that differ only in spacing, case, Unicode form or invisible marks.
 * @param {string} name
 */
export const nameKey = (name) =>
  name
    .normalize("NFKC")
    .toUpperCase()
    .toLowerCase()
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[’‘]/g, "'")
    .replace(/\s+/g, " ")
    .trim();

/**
 * Which of `players` that person is, or -1. A present name wins over a former one.
 * @type {(person: Person, players: Known[]) => number}
 */
export function indexOfPerson({ id, name, seatKey }, players) {
  /** @param {Person} other */
  const isThem = (other) =>
    id && other.id ? id === other.id : nameKey(name) === nameKey(other.name);
  // The exact match comes first because it is the usual case, and much the cheapest.
  const exact = players.findIndex((other) => other.id === id && other.name === name);
  const index = exact >= 0 ? exact : players.findIndex(isThem);
  const found = index >= 0 ? index : players.findIndex(({ aliases }) => aliases.some(isThem));
  // A player with no games may have been deleted. The server then adds the name under a new id.
  const byName = found < 0 && id && seatKey === undefined;
  return byName ? indexOfPerson({ id: null, name }, players) : found;
}

/** @type {(game: Game) => Person[]} */
export const peopleOf = ({ players }) =>
  players.map(({ id, name, seatKey }) => ({ id, name, seatKey }));

/**
 * For each of `people`, their key in the game now, or undefined if that is in doubt.
 *
 * If the server now has someone on another seat, then the names on the seats have been corrected,
 * and only the table knows whether the numbers go with the name or with the seat.
 * @type {(people: Person[], game: Game) => (Key | undefined)[]}
 */
export function keysNow(people, { players }) {
  const keys = people.map((person) => {
    const key = indexOfPerson(person, players);
    const sameSeat = person.seatKey === undefined || person.seatKey === players[key]?.seatKey;
    return key >= 0 && sameSeat ? key : undefined;
  });
  // Two names that have since been merged would otherwise share a key.
  return keys.map((key) => (keys.indexOf(key) === keys.lastIndexOf(key) ? key : undefined));
}

/**
 * The same numbers under the keys that `keysNow` gave. Null if any of them has no owner.
 * @type {(cells: Cells, keys: (Key | undefined)[]) => Cells | null}
 */
export function rekeyed(cells, keys) {
  /** @type {Cells} */
  const moved = {};
  for (const [id, value] of Object.entries(cells)) {
    const [field, old] = id in CARDS ? [null, value] : parts(id);
    const key = old === NOBODY ? NOBODY : keys[old];
    if (key === undefined) return null;
    if (field) moved[`${field}.${key}`] = value;
    else moved[id] = key;
  }
  return moved;
}
