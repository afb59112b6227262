// Turns what the table does into entries, refusing at once what the server would refuse later.

/** @import {Act, Change, Entry, Game, Player, Sheet} from "../game/types.js" */
/** @import {Group, Member, Problem, Setup} from "./types.js" */

import { isBlank } from "../game/cells.js";
import { canUnseat } from "../game/lineup.js";
import { freeColour, visible } from "../game/looks.js";
import { indexOfPerson } from "../game/people.js";
import { FEWEST_DEALT_IN, MOST_PLAYERS } from "../game/sparts.js";
import { isolated } from "../game/words.js";
import { newId } from "./outbox.js";

// As in scorekeeper/play/limits.py.
export const LIMITS = { name: 40, reason: 100, rounds: 120, adjustment: 999, adjustments: 100 };
const NIGHT_ENDS_AT_HOUR = 5;

/** @param {Date} moment A game begun in the small hours belongs to the evening before. */
export function nightOf(moment) {
  const day = moment.getDate() - Number(moment.getHours() < NIGHT_ENDS_AT_HOUR);
  return new Date(Date.UTC(moment.getFullYear(), moment.getMonth(), day))
    .toISOString()
    .slice(0, 10);
}

/** @param {string} text */
export const tidy = (text) => text.replace(/\s+/g, " ").trim().normalize("NFC");

/** @type {(names: string[], members: Member[], seated?: Player[]) => Player[]} */
function playersNamed(names, members, seated = []) {
  const used = [...members, ...seated].map(({ colour }) => colour);
  return names.map(tidy).map((name) => {
    const member = members[indexOfPerson({ id: null, name }, members)];
    const { id = null, colour = freeColour(used), initial = null, aliases = [] } = member ?? {};
    used.push(...(member ? [] : [colour]));
    const known = member?.name ?? name;
    return { id, name: known, colour, initial, aliases, away: false };
  });
}

/** @type {(setup: Setup, group: Group, model: Game | undefined, now: Date) => Entry} */
export function startEntry(setup, group, model, now) {
  const players = playersNamed(setup.names, group.players);
  const start = {
    players,
    playedOn: setup.playedOn ?? nightOf(now),
    startedAt: now.toISOString(),
    follows: setup.follows ?? null,
    plannedRounds: setup.plannedRounds ?? players.length,
    dealer: setup.firstDealer ?? 0,
    rules: (model ?? group).rules,
    lookups: (model ?? group).lookups,
    tableNumber: setup.tableNumber ?? model?.tableNumber ?? null,
    sitOutChosen: model?.sitOutChosen ?? false,
  };
  const stamp = { id: newId(), game: newId(), turn: 0, number: 1, people: [], history: null };
  return { ...stamp, kind: "start", start };
}

/** @type {(sheet: Sheet, act: Act, members: Member[]) => Entry[]} */
export function entriesFor(sheet, act, members) {
  const { game, people } = sheet;
  /** @type {(change: Change, number?: number) => Entry} */
  const stamped = (change, number = sheet.number) => ({
    ...change,
    id: newId(),
    game: game.id,
    turn: 0,
    number,
    people,
    history: game.history,
  });
  /** @param {number[]} numbers */
  const wiped = (...numbers) => Object.fromEntries(numbers.map((n) => [n, sheet.wipes(n)]));
  /** @param {number} n */
  const takeBack = (n) =>
    stamped({ kind: "takeBack", cells: sheet.deal(n).cells, wiped: wiped(n, n + 1) }, n);
  const open = game.rounds.at(sheet.number - 1);
  // A change of line-up throws in a round that has its sitters chosen but no bid.
  const thrownIn = open && isBlank(open.cells) ? wiped(sheet.number) : {};
  const redeal = open && !isBlank(open.cells) && dealsAgain(sheet, act);
  const first = redeal ? [takeBack(sheet.number)] : [];

  switch (act.kind) {
    case "round": {
      const { kind, number, base, cells, asCalled = false, wipes = sheet.wipes(number) } = act;
      const baseSitters = sheet.deal(number).sitters;
      const sitters = [...(act.sitters ?? baseSitters)].sort();
      return [stamped({ kind, base, cells, baseSitters, sitters, asCalled, wipes }, number)];
    }
    case "takeBack":
      return [takeBack(act.number)];
    case "arrive": {
      const [player] = playersNamed([act.name], members, game.players);
      const after = game.order[(act.seat ?? game.order.length) - 1] ?? null;
      return [...first, stamped({ kind: "arrive", player, after, wiped: thrownIn })];
    }
    case "away":
      return [...first, stamped({ kind: "away", key: act.key, away: act.away, wiped: thrownIn })];
    case "unseat":
      return [...first, stamped({ ...act, wiped: thrownIn })];
    case "adjust":
      return [stamped({ ...act, reason: tidy(act.reason) })];
    case "end":
      return [stamped({ ...act, wiped: wiped(sheet.number) })];
    default:
      return [stamped(act)];
  }
}

/** @type {(sheet: Sheet, act: Act) => boolean} An act that changes nothing wipes no bids. */
function dealsAgain({ game: { players }, deal, number }, act) {
  if (act.kind === "unseat") return deal(number).dealtIn.includes(act.key);
  if (!("redeal" in act && act.redeal)) return false;
  if (act.kind === "away") return players[act.key].away !== act.away;
  return players[indexOfPerson({ id: null, name: act.name }, players)]?.away ?? true;
}

/** @type {(wrong: unknown, code: string, message: string) => Problem[]} */
const problemIf = (wrong, code, message) => (wrong ? [{ code, message }] : []);

/** @type {(number: number, what: string, least: number, most: number) => Problem[]} */
const numberProblems = (number, what, least, most) =>
  problemIf(
    !(Number.isInteger(number) && least <= number && number <= most),
    "out_of_range",
    `${what} must be a whole number from ${String(least).replace("-", "−")} to ${most}.`,
  );

/** @type {(text: string, what: string, most: number) => Problem[]} */
export function textProblems(text, what, most) {
  const { length } = [...text];
  const unstorable = /[\p{Cc}\p{Cs}\ufffe\uffff]/u.test(text);
  return [
    ...problemIf(!visible(text).trim(), "blank", `${what} cannot be blank.`),
    ...problemIf(unstorable, "bad_text", `${what} must not contain control characters.`),
    ...problemIf(
      length > most,
      "too_long",
      `${what} can have ${most} characters, and this has ${length}.`,
    ),
  ];
}

/** @param {Player[]} players */
function tableProblems(players) {
  const size = players.length;
  const twice = players.filter((player, key) => indexOfPerson(player, players.slice(0, key)) >= 0);
  return [
    ...problemIf(
      size < FEWEST_DEALT_IN || size > MOST_PLAYERS,
      "table_size",
      `A game has ${FEWEST_DEALT_IN} to ${MOST_PLAYERS} players, not ${size}.`,
    ),
    ...twice.map(({ name }) => ({
      code: "same_name",
      message: `${isolated(name)} has two seats. If they are two people, make the names differ.`,
    })),
  ];
}

/** @type {(entry: Entry, sheet: Sheet | null) => Problem[]} */
export function problemsWith(entry, sheet) {
  const players = sheet?.game.players ?? [];
  switch (entry.kind) {
    case "start": {
      const { players, plannedRounds, dealer } = entry.start;
      const names = players.flatMap(({ name }) => textProblems(name, "A name", LIMITS.name));
      const table = [...names, ...tableProblems(players)];
      if (table.length) return table;
      return [
        ...numberProblems(plannedRounds, "The number of rounds", 1, LIMITS.rounds),
        ...numberProblems(dealer, "The first dealer’s seat", 0, players.length - 1),
      ];
    }
    case "arrive": {
      const seated = indexOfPerson(entry.player, players) >= 0;
      return [
        ...textProblems(entry.player.name, "A name", LIMITS.name),
        ...(seated ? [] : tableProblems([...players, entry.player])),
        ...problemIf(sheet?.finished, "finished", "This game is finished. Play on first."),
      ];
    }
    case "adjust":
      return [
        ...numberProblems(entry.points, "The points", -LIMITS.adjustment, LIMITS.adjustment),
        ...problemIf(entry.points === 0, "out_of_range", "0 points would change nothing."),
        ...problemIf(
          sheet?.game.adjustments.length === LIMITS.adjustments,
          "too_many_adjustments",
          `A game can have ${LIMITS.adjustments} adjustments.`,
        ),
        ...textProblems(entry.reason, "The reason", LIMITS.reason),
      ];
    case "unseat": {
      const scored = sheet && { ...sheet.game, rounds: sheet.rounds };
      const message = "Only someone who has not played or been given points can be taken out.";
      return problemIf(!scored || !canUnseat(scored, entry.key), "has_played", message);
    }
    case "dealer":
      return problemIf(players[entry.key].away, "away", "Someone who is away cannot deal.");
    case "length": {
      const least = sheet?.game.rounds.length || 1;
      return numberProblems(entry.rounds, "The number of rounds", least, LIMITS.rounds);
    }
    default:
      return [];
  }
}
