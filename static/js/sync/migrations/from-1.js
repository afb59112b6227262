// Version 1 of the phone's storage, as version 2. Each game had a copy, and a list of unsent rounds.

/** @import {Cells} from "../../rules/types.js" */
/** @import {Copy2, Entry2} from "./from-2.js" */

/**
 * @typedef {object} Entry1
 * @property {string} id
 * @property {number} number
 * @property {Cells} base
 * @property {Cells} cells
 * @property {string[]} names By seat id.
 * @property {number} setup The game's `setup_version`.
 * @property {number} takenBack
 */

/**
 * Both are by game id.
 * @param {Map<string, Entry1[]>} outboxes
 * @param {Map<string, Copy2["json"]>} games
 * @returns {{entries: Entry2[], copies: Map<string, Copy2>}}
 */
export function fromVersion1(outboxes, games) {
  const entries = [...outboxes].flatMap(([game, rounds]) =>
    rounds.map(({ id, names, setup, takenBack, ...round }, turn) => {
      const copy = games.get(game);
      const seated = copy?.setup_version === setup ? copy.players : [];
      const people = names.map((name, seatKey) => {
        const player = seated.find((each) => each.seat_key === seatKey);
        return { id: player?.id ?? null, name, seatKey };
      });
      const kind = /** @type {const} */ ("round");
      const stamp = { id: `${game} ${id}`, game, turn, people };
      return { ...round, ...stamp, kind, sitters: [], baseSitters: [], wipes: takenBack };
    }),
  );
  const copies = new Map([...games].map(([id, json]) => [id, { json, ownWipes: {} }]));
  return { entries, copies };
}
