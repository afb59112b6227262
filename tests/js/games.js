// Games and entries that the tests share.

import { startedGame, withEntries } from "../../static/js/game/apply.js";
import { cellsFromJson } from "../../static/js/game/json.js";
import { sheetOf } from "../../static/js/game/sheet.js";
import { range } from "../../static/js/game/sparts.js";
import { entriesFor } from "../../static/js/phone/entries.js";

export const FOUR = ["Ada", "Ben", "Cleo", "Dev"];
export const RULES = {
  kitty: "aside",
  sit_out: "nothing",
  heart: -1,
  ten_of_hearts: -10,
  queen_of_spades: -13,
  jack_of_diamonds: 10,
};
// Simpler than the real points, which only Python defines: 10 for an exact bid, or else nothing.
const bids = range(14).map((bid) => range(14).map((tricks) => [bid === tricks ? 10 : 0, 0]));
const lookup = { bids, swing: 20, sitter_swing: 30 };

/** Scores −4, −17, 7, −1 for those four keys. */
export const played = (keys = range(4)) =>
  cellsFromJson(
    {
      bids: [3, 4, 6, 0],
      tricks: [3, 5, 3, 2],
      hearts: [5, 4, 3, 1],
      queen_of_spades: 1,
      ten_of_hearts: 0,
      jack_of_diamonds: 2,
      sitting_out: [],
    },
    keys,
  );

/** A game as the server has it after those acts. */
export function gameOf(names = FOUR, ...acts) {
  const players = names.map((name) => ({
    id: null,
    name,
    colour: "red",
    away: false,
    aliases: [],
  }));
  const start = { players, dealer: 0, plannedRounds: names.length, rules: RULES };
  const lookups = { 4: lookup, 5: lookup, 6: lookup };
  return onServer({ ...startedGame("game", { ...start, lookups }), history: "first" }, ...acts);
}

/** The game once the server has carried out those acts. */
export function onServer(game, ...acts) {
  const after = withEntries(game, queued(game, ...acts));
  const seat = (player, seatKey) => ({
    ...player,
    id: player.id ?? `${player.name}'s id`,
    seatKey,
  });
  return { ...after, players: after.players.map(seat) };
}

/** The entries that a phone with no server makes for those acts. */
export function queued(game, ...acts) {
  const entries = [];
  for (const act of acts) entries.push(...entriesFor(sheetOf(withEntries(game, entries)), act, []));
  return entries;
}

export const round = (number, cells, base = {}, more = {}) => ({
  kind: "round",
  number,
  cells,
  base,
  ...more,
});
export const arrive = (name, more = {}) => ({ kind: "arrive", name, ...more });
