// What New game's entries come to: the tables, who deals at each, and who is playing elsewhere.

/** @import {Sheet} from "../../rules/types.js" */
/** @import {Phone, Setup} from "../../sync/types.js" */
/** @import {Plan, Preset} from "../types.js" */

import { indexOfPerson } from "../../rules/people.js";
import { FEWEST_DEALT_IN, MOST_PLAYERS } from "../../rules/deal.js";

/** @type {(phone: Phone, preset: Preset) => Plan} */
export function planFrom(phone, { names = [], follows }) {
  const before = follows ? phone.sheet(follows) : null;
  const dealers = before ? [before.names[before.game.dealer]] : [];
  return { names, typed: "", dealers, turns: 1, rounds: "", split: true, follows };
}

/** @type {(phone: Phone) => Preset} It follows that table's game only if that was tonight. */
export function lastTable(phone) {
  const last = phone.games().findLast(({ game }) => game.playedOn === phone.tonight());
  return { names: phone.group()?.lastTable, follows: last?.game.id };
}

/** @type {(plan: Plan) => string[][]} */
export const tablesOf = ({ names, split }) =>
  split && names.length === MOST_PLAYERS
    ? [names.slice(0, FEWEST_DEALT_IN), names.slice(FEWEST_DEALT_IN)]
    : [names];

/** @type {(plan: Plan, table: string[]) => string} */
export const dealerAt = ({ dealers }, table) =>
  dealers.find((name) => table.includes(name)) ?? table[0];

/** @type {(plan: Plan, table: string[]) => number} Not a number if what was typed is not one. */
export const roundsAt = ({ turns, rounds }, table) =>
  turns * table.length || (/^\s*\d+\s*$/.test(rounds) ? Number(rounds) : Number.NaN);

/** @type {(phone: Phone, plan: Plan) => Setup[]} */
export function setupsOf(phone, plan) {
  const tables = tablesOf(plan);
  const inPlay = liveGames(phone).map(({ game }) => game.tableNumber ?? 0);
  const before = plan.follows ? phone.sheet(plan.follows) : null;
  // A board goes on to the game that follows its own, so a table of other people follows nothing.
  const follower = before && tables.find((names) => keysAt(before, names).length > 0);
  return tables.map((names, index) => ({
    names,
    firstDealer: Math.max(names.indexOf(dealerAt(plan, names)), 0),
    plannedRounds: roundsAt(plan, names),
    follows: names === follower ? plan.follows : undefined,
    tableNumber: tables.length > 1 ? Math.max(0, ...inPlay) + index + 1 : undefined,
  }));
}

/** @param {Phone} phone */
const liveGames = (phone) =>
  phone.games().filter(({ finished, game }) => !finished && game.playedOn === phone.tonight());

/** @type {(sheet: Sheet, names: string[]) => number[]} Of those people, unless they are away. */
const keysAt = ({ game, present }, names) =>
  names
    .map((name) => indexOfPerson({ id: null, name }, game.players))
    .filter((key) => present.includes(key));

/**
 * The games in play that have any of these people. One left unfinished on another night counts
 * only if it has exactly these people, who may mean to go on with it.
 * @type {(phone: Phone, names: string[]) => {sheet: Sheet, keys: number[], same: boolean}[]}
 */
export function busyTables(phone, names) {
  const live = liveGames(phone);
  return phone.games().flatMap((sheet) => {
    const keys = sheet.finished ? [] : keysAt(sheet, names);
    const same = keys.length === names.length && keys.length === sheet.present.length;
    return same || (keys.length && live.includes(sheet)) ? { sheet, keys, same } : [];
  });
}
