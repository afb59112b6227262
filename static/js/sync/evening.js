// What follows from the games that a phone knows, some of which the server may not have yet.

/** @import {Game, Person, Sheet} from "../rules/types.js" */
/** @import {Setup} from "./types.js" */

import { indexOfPerson } from "../rules/people.js";

const NIGHT_ENDS_AT_HOUR = 5;

/** The date of a game begun now. One begun in the small hours belongs to the evening before. */
export function tonight() {
  const now = new Date();
  const day = now.getDate() - Number(now.getHours() < NIGHT_ENDS_AT_HOUR);
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), day)).toISOString().slice(0, 10);
}

/** @type {(one: Game, other: Game) => number} */
export const oldestFirst = (one, other) =>
  one.playedOn + one.startedAt < other.playedOn + other.startedAt ? -1 : 1;

/** @type {(people: Person[], sheet: Sheet) => number} How many of them are at that table now. */
function countAt(people, { game, present }) {
  return people.filter((person) => present.includes(indexOfPerson(person, game.players))).length;
}

/**
 * The games in play on that date in which any of those people are. `same` says that it is just them.
 * One of just them from another night counts too, since they may mean to go on with it.
 * @type {(people: Person[], sheets: Sheet[], date: string) => {sheet: Sheet, same: boolean}[]}
 */
export const gamesOf = (people, sheets, date) =>
  sheets.flatMap((sheet) => {
    const there = sheet.finished ? 0 : countAt(people, sheet);
    const same = there === Math.max(people.length, sheet.present.length);
    return there && (same || sheet.game.playedOn === date) ? { sheet, same } : [];
  });

/**
 * The latest game that these players have gone on to, however it was started. If the table split,
 * it is where most of them went. One of a later night counts while most of them are playing it.
 * @type {(sheet: Sheet, sheets: Sheet[]) => Sheet | null}
 */
export function gameAfter({ game, people }, sheets) {
  /** @param {Sheet} other */
  const goesOn = (other) =>
    other.game.playedOn === game.playedOn ||
    (!other.finished && 2 * countAt(people, other) > people.length);
  const later = sheets.filter(
    (other) =>
      other.game.id !== game.id &&
      (other.game.follows === game.id ||
        (other.game.startedAt > game.startedAt && goesOn(other))) &&
      countAt(people, other),
  );
  return later.sort((one, other) => countAt(people, one) - countAt(people, other)).at(-1) ?? null;
}

/**
 * The same table again: whoever is still there, with the deal moving on, and without the rounds
 * that were added to play on.
 * @type {(sheet: Sheet) => Setup}
 */
export function rematchOf({ game, present, names }) {
  const { rules, target, sitOutChosen, tableNumber } = game;
  return {
    ...{ rules, target, sitOutChosen, tableNumber, follows: game.id },
    names: present.map((seat) => names[seat]),
    dealer: present.filter((seat) => seat < game.dealer).length % Math.max(present.length, 1),
    plannedRounds: (target === null && game.plannedRounds - game.extraRounds) || undefined,
  };
}
