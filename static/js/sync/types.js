// What the screens know of the phone, and what the phone and the server say to each other.
// Browsers never load this file.

/** @import {Cells, Entry, Game, Person, Profile, Rules, Seat} from "../rules/types.js" */

/** @typedef {ReturnType<typeof import("./phone.js").openPhone>} Phone */

/**
 * What a page says about itself. From `page_json` in web/game/table.py.
 * @typedef {object} Page
 * @property {string} group The group's id.
 * @property {boolean} canScore
 * @property {string} release
 * @property {{root: string, api: string | null, home: string, table: string, files: string,
 *   worker: string}} urls `api` is null on a page that has no server.
 * @property {News} [news] It saves the first request.
 */

/**
 * The parts of a browser that a phone uses. A test can run many phones by giving each its own.
 * @typedef {object} Browser
 * @property {() => Storage} storage It throws where storage is switched off.
 * @property {typeof fetch} fetch
 * @property {{cookie: string}} document
 */

/** @typedef {Profile & {status: "regular" | "guest" | "retired"}} Member */

/**
 * @typedef {object} Group
 * @property {string} name
 * @property {Rules} rules
 * @property {Member[]} players Regulars first, those who played most of late leading.
 */

/**
 * A new game.
 * @typedef {object} Setup
 * @property {string[]} names In seat order.
 * @property {Seat} [dealer]
 * @property {string} [playedOn] Left out, tonight.
 * @property {number} [plannedRounds] Left out, one for each player, or the most with a target.
 * @property {number | null} [target]
 * @property {Rules} [rules] Left out, the group's.
 * @property {boolean} [rememberRules] They become the group's.
 * @property {boolean} [sitOutChosen]
 * @property {number | null} [tableNumber]
 * @property {string} [follows] The id of the game that this table played before.
 * @property {string[]} [despite] The ids of games in play that the person has been told of.
 */

/**
 * Something that the table does. Seats are those of the sheet on screen.
 *
 * A round's `cells` are only those to set, or with null to blank; with `save` they are the whole
 * round, which is then scored. `saw` and `deal` are for numbers that were typed some time ago: the
 * round's cells and the game's `deals` as they were then. `redeal` throws in the open round first.
 * Without it the bids stand, and the change starts with the next round.
 * @typedef {{kind: "round", number: number, cells: Record<string, number | null>, save?: boolean,
 *     sitters?: Seat[], saw?: Cells, deal?: number}
 *   | {kind: "takeBack", number: number}
 *   | {kind: "arrive", name: string, seat?: Seat, redeal?: boolean}
 *   | {kind: "away", seat: Seat, away: boolean, redeal?: boolean}
 *   | {kind: "unseat", seat: Seat}
 *   | {kind: "adjust", seat: Seat, points: number, reason: string}
 *   | {kind: "end", counted: boolean}
 *   | {kind: "length", rounds?: number, target?: number | null}
 *   | {kind: "rules", rules: Partial<Rules>}
 *   | {kind: "dealer", seat: Seat}
 * } Act
 */

/**
 * What every half-entered round has. A game's are stored by round number, and a correction as "fix".
 * @typedef {object} StoredDraft
 * @property {number} number
 * @property {number} deal The game's `deals` for that round, when the draft began.
 * @property {Person[]} people Whose the seats were.
 * @property {Cells} typed
 * @property {Cells} [base] Only in a correction: the round as it was.
 * @property {Seat[]} [sitters] Only in a correction that changes who sat out.
 */

/** @typedef {{code: string, message: string}} Problem */

/**
 * An entry that the server has stored but not carried out. `theirs` is what stands in its way, and
 * `by` is the player who said that. scorekeeper/play/journal lists the reasons.
 * @typedef {object} Question
 * @property {Entry} entry
 * @property {"waiting" | "disputed"} state
 * @property {string} game
 * @property {string} reason
 * @property {boolean} usable Whether a scorer can have it carried out all the same.
 * @property {string | null} by
 * @property {unknown} [theirs]
 */

/**
 * `game` differs from the entry's if the server took two starts for the same game. `fresh` says
 * that the server did not have the entry before.
 * @typedef {{state: "applied" | "waiting" | "disputed" | "set_aside", game: string, fresh: boolean}} Outcome
 */

/**
 * Any answer of web/api/phone.py. With nothing new it has only `revision`.
 * @typedef {object} News
 * @property {number} [revision]
 * @property {boolean} [lost] The server lacks an entry that it once had: it has been restored.
 * @property {Game[]} [games]
 * @property {Question[]} [questions]
 * @property {Record<string, Outcome>} [outcomes]
 * @property {Group} [group]
 * @property {boolean} [canScore]
 * @property {Record<string, number>} [revisions] Of all the games that a phone should have.
 * @property {Problem[]} [problems]
 */

/**
 * One value in the phone's storage. `get` is cheap, and gives the same object until it changes.
 * @template T
 * @typedef {{get(): T | null, set(value: T | null): void}} Stored
 */

export {};
