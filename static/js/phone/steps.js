// Chooses what to do with a game's first waiting entry, given the game as the server has it.

/** @import {Entry, Game, RoundChange, Stamp} from "../game/types.js" */
/** @import {Step, TroubleKind} from "./types.js" */

import { fitted, isEarly, isFinished, roundsScored, sameKeys, withEntries } from "../game/apply.js";
import { differing, isBlank, isScored, merge } from "../game/cells.js";
import { clashes } from "../game/checks.js";
import { callsToJson } from "../game/json.js";
import { indexOfPerson, keysNow, peopleOf, rekeyed } from "../game/people.js";

/** @typedef {Omit<Step, "entry">} Plan */
/** @type {Plan} */
const ALREADY_DONE = {};
/** @type {(kind: TroubleKind, entry: Entry) => Plan} */
const ask = (kind, entry) => ({ obstacle: { kind, entry } });

/** @type {(entries: Entry[], game: Game | null) => Step | null} Null if there is nothing to do yet. */
export function nextStep([entry], game) {
  if (!entry) return null;
  if (entry.kind === "start") {
    const { players, rules, follows, dealer, ...start } = entry.start;
    const body = {
      kind: "start",
      players: players.map(({ id, name }) => ({ id, name })),
      rules,
      follows,
      first_dealer: dealer,
      played_on: start.playedOn,
      started_at: start.startedAt,
      planned_rounds: start.plannedRounds,
      table_number: start.tableNumber,
      sit_out_chosen: start.sitOutChosen,
    };
    return { entry, body };
  }
  if (!game || (entry.parked && isEarly(entry, game) && !isFinished(game))) return null;
  const fitting = fitted(entry, game);
  const unseated =
    entry.kind === "unseat" && indexOfPerson(entry.people[entry.key], game.players) < 0;
  if (unseated) return { entry };
  const { body, obstacle } = fitting ? plan(fitting, game) : ask("reseated", entry);
  // The server knows a repeat only if it is word for word the same.
  return {
    entry,
    obstacle,
    body: body && (entry.sent ?? { ...body, setup_version: game.setupVersion }),
  };
}

/** @type {(entry: Entry, game: Game) => Plan} */
function plan(entry, game) {
  const { kind, number } = entry;
  const seat = "key" in entry ? game.order.indexOf(entry.key) : null;
  switch (kind) {
    case "round":
      return planRound(entry, game);
    case "takeBack": {
      const round = game.rounds[number - 1];
      const restored = entry.history !== game.history;
      const wipedSince = (game.wipes[number] ?? 0) !== entry.wiped[number];
      if (!round || (wipedSince && !restored)) return ALREADY_DONE;
      // More bids do not undo a misdeal, but another phone's scores are not to go unseen.
      const unseen = isScored(round.cells) && differing(round.cells, entry.cells).length;
      if (unseen || number < roundsScored(game)) return ask("overtaken", entry);
      return { body: { kind: "take_back", number, version: round.version } };
    }
    case "arrive": {
      const seated = indexOfPerson(entry.player, game.players) >= 0;
      if (isFinished(game)) return seated ? ALREADY_DONE : ask("ended", entry);
      const { id, name } = entry.player;
      const seat = entry.after === null ? 0 : game.order.indexOf(entry.after) + 1;
      return { body: { kind, player: { id, name }, seat } };
    }
    case "away":
      return { body: { kind, seat, away: entry.away } };
    case "unseat":
      return { body: { kind, seat } };
    case "adjust":
      return { body: { kind, seat, id: entry.id, points: entry.points, reason: entry.reason } };
    case "end":
      if (isFinished(game) && !game.endedEarly) return ALREADY_DONE;
      if (roundsScored(game) >= number && !game.endedEarly) return ask("overtaken", entry);
      return { body: { kind, counted: entry.counted } };
    case "length":
      return { body: { kind, rounds: entry.rounds } };
    case "sitOut":
      return { body: { kind: "sit_out", rule: entry.rule } };
    default:
      // The choice of a dealer is for one round, and means nothing once that has been scored.
      return roundsScored(game) >= number ? ALREADY_DONE : { body: { kind, seat } };
  }
}

/** @type {(entry: Stamp & RoundChange, game: Game) => Plan} */
function planRound(entry, game) {
  const { number, sitters } = entry;
  const theirs = game.rounds.at(number - 1);
  if (!theirs && isFinished(game)) return ask("ended", entry);
  if (isEarly(entry, game)) return ask("early", entry);

  const version = theirs?.version ?? game.takenBack[number] ?? 0;
  // After a restore, the server's round need not have grown out of the one that this phone saw.
  const restored = entry.history !== null && entry.history !== game.history;
  const base = restored ? {} : entry.base;
  // If an answer was lost, the entry may have arrived and been changed back since.
  const wary = entry.sentAt !== undefined && version > entry.sentAt + 1;
  const sameDeal = theirs && sameKeys(theirs.sitters, sitters);
  const merged = merge(base, entry.cells, sameDeal ? theirs.cells : {}, wary);
  const cells = sameDeal ? merged.cells : entry.cells;
  let { conflicts } = merged;

  if (sameDeal && !differing(cells, theirs.cells).length) return ALREADY_DONE;
  if (!restored && entry.wipes !== (game.wipes[number] ?? 0)) return ask("wiped", entry);
  if (theirs && !sameDeal && !isBlank(theirs.cells)) {
    const untouched =
      sameKeys(theirs.sitters, entry.baseSitters) && !differing(base, theirs.cells).length;
    if (!untouched) return { obstacle: { kind: "lineup", entry, theirs } };
  }
  if (
    sameDeal &&
    isScored(theirs.cells) &&
    !entry.asCalled &&
    differing(cells, entry.cells).length
  ) {
    // Two corrections that each add up need not add up together.
    const dealtIn = game.order.filter((key) => !sitters.includes(key));
    if (clashes(cells, dealtIn, game.rules).length) {
      conflicts = differing(entry.cells, theirs.cells).filter((id) => id in entry.cells);
    }
  }
  if (conflicts.length)
    return { obstacle: { kind: "conflict", entry, theirs, merged: cells, conflicts } };
  const calls = callsToJson({ cells, sitters }, game.order);
  return { body: { kind: "round", number, version, as_called: entry.asCalled, ...calls } };
}

/**
 * The server takes two next games of the same people for one. That is wrong if the other is over
 * before this one has a score, or if their first rounds are plainly different deals.
 * @type {(mine: Game, theirs: Game) => boolean}
 */
export function isAnotherGame(mine, theirs) {
  if (!roundsScored(mine) || !roundsScored(theirs)) return isFinished(theirs);
  const keys = keysNow(peopleOf(mine), theirs);
  const cells = rekeyed(mine.rounds[0].cells, keys) ?? {};
  return differing(cells, theirs.rounds[0].cells).length > Object.keys(cells).length / 3;
}

/**
 * The entries that reached the server in a file. Sending them again would replay the evening over
 * its own result, and every correction in it would look like a conflict.
 * @type {(before: Game, entries: Entry[], now: Game) => Entry[]}
 */
export function arrivedByFile(before, entries, now) {
  if (!entries.some(({ filed }) => filed) || samePlay(before, now)) return [];
  for (let count = entries.length; count > 0; count--) {
    const some = entries.slice(0, count);
    if (some[count - 1].filed && samePlay(withEntries(before, some), now)) return some;
  }
  return [];
}

/** @type {(mine: Game, theirs: Game) => boolean} */
function samePlay(mine, theirs) {
  /** @param {Game} game */
  const play = (game) =>
    JSON.stringify([
      game.rounds.map((round) => callsToJson(round, game.order)),
      game.adjustments.map(({ id }) => id).sort(),
      game.order.map((key) => game.players[key].away),
      [game.plannedRounds, game.endedEarly, game.rules.sit_out],
    ]);
  /** @type {(key: number, seat: number) => boolean} */
  const sitsThere = (key, seat) =>
    indexOfPerson(mine.players[key], theirs.players) === theirs.order[seat];
  return play(mine) === play(theirs) && mine.order.every(sitsThere);
}
