// Finding players again. Stored numbers keep a list of whose they are, because by the time they are
// used, seats may have shifted and names may have changed.

/** @import {Game, Person, Profile, Seat} from "./types.js" */

import { freeColour } from "./looks.js";

/**
 * The same for names that differ only in spacing, case, Unicode form or invisible marks.
 * @param {string} name
 */
export const folded = (name) =>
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
 * Which of `players` that person is, or -1. The name counts too, because two phones that each add
 * the same newcomer make two ids, and the server keeps the first.
 * @type {(person: Person, players: (Person & {aliases?: Person[]})[]) => number}
 */
export function indexOfPerson({ id, name }, players) {
  /** @type {((other: Person) => boolean)[]} */
  const tests = [
    (other) => id !== null && other.id === id,
    (other) => folded(other.name) === folded(name),
  ];
  for (const isThem of tests) {
    const index = players.findIndex(isThem);
    const found = index >= 0 ? index : players.findIndex(({ aliases }) => aliases?.some(isThem));
    if (found >= 0) return found;
  }
  return -1;
}

/** @type {(game: Game) => Person[]} */
export const peopleOf = ({ players }) =>
  players.map(({ id, name, seatId }) => ({ id, name, seatId }));

/**
 * Where each of `people` sits now. If someone's seat has been given to another player, as when a
 * wrong name is put right, it is still that seat.
 * @type {(people: Person[], game: Game) => (Seat | undefined)[]}
 */
export function seatsNow(people, { players }) {
  const found = people.map((person) => indexOfPerson(person, players));
  return people.map(({ seatId }, index) => {
    if (found[index] >= 0) return found[index];
    const seat = players.findIndex((player) => seatId !== undefined && player.seatId === seatId);
    return seat >= 0 && !found.includes(seat) ? seat : undefined;
  });
}

/**
 * Those people as the group knows them. A newcomer gets the colour that the server will give them.
 * @type {(people: Person[], known: Profile[]) => Profile[]}
 */
export function profilesOf(people, known) {
  const used = known.map(({ colour }) => colour);
  return people.map((person) => {
    const profile = known[indexOfPerson(person, known)];
    if (profile) return profile;
    const colour = freeColour(used);
    used.push(colour);
    return { id: person.id ?? person.name, name: person.name, colour, initial: null, aliases: [] };
  });
}
