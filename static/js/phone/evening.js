// What follows from the games that a phone knows, some of which the server may not have yet.

/** @import {Game, Start} from "../game/types.js" */
/** @import {Group, GroupJson, Member} from "./types.js" */

import { isFinished } from "../game/apply.js";
import { indexOfPerson } from "../game/people.js";
import { present } from "../game/sparts.js";

/** @type {(one: Game, other: Game) => number} */
export const oldestFirst = (one, other) =>
  one.playedOn + one.startedAt < other.playedOn + other.startedAt ? -1 : 1;

/** @type {(json: GroupJson, games: Game[]) => Group} With any names that were typed here. */
export function groupWith(json, games) {
  /** @type {Member[]} */
  const players = [...json.players];
  for (const player of games.flatMap((game) => game.players)) {
    if (indexOfPerson(player, players) < 0) players.push({ ...player, regular: true });
  }
  const last = games.at(-1);
  const lastTable = last ? present(last).map((key) => last.players[key].name) : [];
  return { ...json, rulesChosen: json.rules_chosen, players, lastTable };
}

/** @type {(one: Start, other: Start) => number} */
const playersInCommon = (one, other) =>
  one.players.filter((player) => indexOfPerson(player, other.players) >= 0).length;

/** @type {(game: Game, games: Game[]) => Game | undefined} If the table split, where most went. */
export const gameAfter = (game, games) =>
  games
    .filter(({ follows }) => follows === game.id)
    .sort((one, other) => playersInCommon(game, other) - playersInCommon(game, one))[0];

/** @type {(start: Start, games: Game[]) => Game | undefined} The same next game, begun already. */
export const alreadyStarted = (start, games) =>
  games.find(
    (game) =>
      start.follows &&
      game.follows === start.follows &&
      game.playedOn === start.playedOn &&
      !isFinished(game) &&
      playersInCommon(start, game) === Math.max(start.players.length, game.players.length),
  );
