// What has been entered in New game, and the games that it comes to.

/** @import {Rules} from "../../rules/types.js" */
/** @import {Member, Phone, Setup} from "../../sync/types.js" */

import { MOST_PLAYERS } from "../../rules/deal.js";
import { indexOfPerson } from "../../rules/people.js";
import { rematchOf, tonight } from "../../sync/evening.js";
import { wholeNumber } from "../../sync/limits.js";

/**
 * @typedef {object} Plan
 * @property {string[]} names In seat order.
 * @property {string} typed A name that is not seated yet.
 * @property {string[]} dealers The first of these who is at a table deals there.
 * @property {number} turns How often each player deals, unless `rounds` or `target` is typed.
 * @property {string} rounds
 * @property {string} target
 * @property {string} date Blank for tonight.
 * @property {boolean} unfolded Whether those three fields are shown.
 * @property {boolean} split Whether eight play at two tables.
 * @property {Rules} [rules] Left out, the group's.
 * @property {boolean} remember Whether the rules become the group's.
 * @property {boolean} sitOutChosen
 * @property {string} [follows]
 */

/**
 * @typedef {object} Form
 * @property {Plan} plan
 * @property {Member[]} members
 * @property {(changes: Partial<Plan>) => void} change
 * @property {(name: string) => void} seat Or says why not.
 * @property {() => Promise<void>} seatTyped
 */

export const SMALLEST_TABLE = 3;
const HALF = MOST_PLAYERS / 2;

/** @param {string} name New game knows people by name alone. */
export const byName = (name) => ({ id: null, name });

/** @type {(preset: Partial<Setup>) => Plan} */
export function planFrom({ names = [], dealer = 0, target, rules, sitOutChosen, follows }) {
  return {
    ...{ names, typed: "", dealers: names.slice(dealer, dealer + 1), split: true, follows },
    ...{ turns: 1, rounds: "", target: `${target ?? ""}`, date: "", unfolded: Boolean(target) },
    ...{ rules, remember: false, sitOutChosen: Boolean(sitOutChosen) },
  };
}

/**
 * Whoever was there at the end of the latest game, and has not retired. The deal moves on from that
 * game only if it was tonight.
 * @type {(phone: Phone) => Partial<Setup>}
 */
export function lastTable(phone) {
  const last = phone.sheets().at(-1);
  if (!last) return {};
  const { players } = phone.group();
  const names = last.present
    .map((seat) => last.game.players[seat])
    .filter((player) => players[indexOfPerson(player, players)]?.status !== "retired")
    .map(({ name }) => name);
  if (last.game.playedOn !== tonight()) return { names };
  const again = rematchOf(last);
  return { ...again, names, dealer: Math.max(names.indexOf(again.names[again.dealer ?? 0]), 0) };
}

/** @type {(plan: Plan) => string[][]} */
export const tablesOf = ({ names, split }) =>
  split && names.length === MOST_PLAYERS ? [names.slice(0, HALF), names.slice(HALF)] : [names];

/** @type {(plan: Plan, table: string[]) => string} */
export const dealerAt = ({ dealers }, table) =>
  dealers.find((name) => table.includes(name)) ?? table[0];

/** @type {(plan: Plan, table: string[]) => {plannedRounds?: number, target: number | null}} */
export function lengthAt(plan, table) {
  const [rounds, target] = [plan.rounds, plan.target].map((typed) =>
    typed.trim() ? wholeNumber(typed) : null,
  );
  const usual = target === null ? plan.turns * table.length : undefined;
  return { plannedRounds: rounds ?? usual, target };
}

/** @type {(phone: Phone, plan: Plan) => Setup[]} */
export function setupsOf(phone, plan) {
  const tables = tablesOf(plan);
  const live = phone
    .sheets()
    .filter(({ finished, game }) => !finished && game.playedOn === tonight());
  const highest = Math.max(0, ...live.map(({ game }) => game.tableNumber ?? 0));
  const before = (plan.follows && phone.sheet(plan.follows)?.names) || [];
  // A board goes on to the game that follows its own, so a table of other people follows nothing.
  const follower = tables.find((names) => names.some((name) => before.includes(name)));
  const rules = plan.rules ?? phone.group().rules;
  return tables.map((names, index) => ({
    ...lengthAt(plan, names),
    names,
    dealer: Math.max(names.indexOf(dealerAt(plan, names)), 0),
    playedOn: plan.date || undefined,
    rules: names.length === SMALLEST_TABLE ? { ...rules, fewest_players: SMALLEST_TABLE } : rules,
    rememberRules: plan.remember,
    sitOutChosen: plan.sitOutChosen,
    follows: names === follower ? plan.follows : undefined,
    tableNumber: tables.length > 1 ? highest + index + 1 : undefined,
  }));
}
