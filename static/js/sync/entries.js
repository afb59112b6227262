// Turns what the table does into what an entry says: the deed, and what its author saw.

/** @import {Deed, Game, Person, Profile, Rules, Sheet, Start} from "../rules/types.js" */
/** @import {Act, Setup} from "./types.js" */
/** @typedef {Deed & {number: number}} Numbered */

import { dealsOf } from "../rules/apply.js";
import { isBlank, only } from "../rules/cells.js";
import { indexOfPerson } from "../rules/people.js";
import { tonight } from "./evening.js";
import { newId } from "./identity.js";
import { LIMITS, tidy } from "./limits.js";

/** @type {(typed: string, known: Profile[]) => Person} The phone makes a newcomer's id. */
export function personNamed(typed, known) {
  const name = tidy(typed);
  const player = known[indexOfPerson({ id: null, name }, known)];
  return { id: player?.id ?? newId(), name: player?.name ?? name };
}

/** @type {(setup: Setup, groupRules: Rules) => Start} */
export const startOf = (setup, groupRules) => ({
  kind: "start",
  playedOn: setup.playedOn ?? tonight(),
  startedAt: new Date().toISOString(),
  follows: setup.follows ?? null,
  tableNumber: setup.tableNumber ?? null,
  plannedRounds: setup.plannedRounds ?? (setup.target ? LIMITS.rounds : setup.names.length),
  target: setup.target ?? null,
  rules: setup.rules ?? groupRules,
  rememberRules: setup.rememberRules ?? false,
  sitOutChosen: setup.sitOutChosen ?? false,
  dealer: setup.dealer ?? 0,
  despite: setup.despite ?? [],
});

/** @type {(game: Game, despite: string[]) => Start} A game that began elsewhere, as it stands. */
export function startFromCopy(game, despite) {
  const { playedOn, startedAt, follows, tableNumber, plannedRounds, target, rules } = game;
  const { sitOutChosen, dealer, rounds, adjustments, extraRounds } = game;
  return {
    ...{ playedOn, startedAt, follows, tableNumber, plannedRounds, target, rules, sitOutChosen },
    ...{ dealer, rounds, adjustments, extraRounds, despite, rememberRules: false },
    kind: "start",
    away: game.players.flatMap(({ away }, seat) => (away ? seat : [])),
  };
}

/** @type {(sheet: Sheet, act: Act, known: Profile[]) => Numbered[]} */
export function deedsOf(sheet, act, known) {
  const { number } = sheet;
  const deed = { number, ...deedOf(sheet, act, known) };
  if (isBlank(sheet.deal(number).cells) || !dealsAgain(sheet, act)) return [deed];
  return [{ number, ...deedOf(sheet, { kind: "takeBack", number }, known) }, deed];
}

/** @type {(sheet: Sheet, act: Act, known: Profile[]) => Deed & {number?: number}} */
function deedOf({ game, seats, deal: dealOf }, act, known) {
  switch (act.kind) {
    case "round": {
      const { kind, number, cells, save = false, deal = dealsOf(game, number) } = act;
      const { cells: shown, sitters: sawSitters } = dealOf(number);
      const saw = only(act.saw ?? shown, (id) => id in cells);
      const chosen = act.sitters ?? (save ? sawSitters : null);
      const sitters = chosen && [...chosen].sort();
      return { kind, number, deal, cells, saw, sitters, sawSitters, save };
    }
    case "takeBack":
      return { ...act, deal: dealsOf(game, act.number), saw: dealOf(act.number).cells };
    case "arrive": {
      const leftOf = seats[(act.seat ?? seats.length) - 1] ?? null;
      return { kind: act.kind, player: personNamed(act.name, known), leftOf };
    }
    case "away":
      return { kind: act.kind, seat: act.seat, away: act.away };
    case "adjust":
      return { ...act, reason: tidy(act.reason), known: game.adjustments.map(({ id }) => id) };
    case "length": {
      const saw = { rounds: game.plannedRounds, target: game.target, ended: game.endedEarly };
      const { kind, rounds = saw.rounds, target = saw.target } = act;
      return { kind, rounds, target, saw };
    }
    case "rules": {
      const saw = Object.entries(game.rules).filter(([name]) => name in act.rules);
      return { ...act, saw: Object.fromEntries(saw) };
    }
    default:
      return act;
  }
}

/** @type {(sheet: Sheet, act: Act) => boolean} An act that changes nothing wipes no bids. */
function dealsAgain({ game: { players }, deal, number }, act) {
  if (act.kind === "unseat") return deal(number).dealtIn.includes(act.seat);
  if (!("redeal" in act && act.redeal)) return false;
  if (act.kind === "away") return players[act.seat].away !== act.away;
  return players[indexOfPerson({ id: null, name: act.name }, players)]?.away ?? true;
}
