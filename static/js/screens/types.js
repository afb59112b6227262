// The shapes of the page around the table screen. Browsers never load this file.

/** @import {Cells, Rules} from "../rules/types.js" */
/** @import {Member, Phone, PhonePage} from "../sync/types.js" */
/** @import {Shell} from "./table/types.js" */

/**
 * From `page_json` in web/game/table.py.
 * @typedef {PhonePage & {release: string, urls: {table: string, files: string, worker: string}}} Page
 */

/**
 * What the server says that a phone should keep. From `files` in web/game/offline.py.
 * @typedef {{release: string, files: string[]}} FileList
 */

/**
 * Where in the page an address points. `again` is New game with last time's table seated.
 * @typedef {{screen: "game", gameId: string}
 *   | {screen: "lobby" | "new" | "again" | "rules" | "take", gameId?: string}} Route
 */

/** @typedef {{names?: string[], follows?: string}} Preset */

/** @typedef {{refresh(): void, close?(): void}} Screen */

/** @typedef {{page: Page, phone: Phone, shell: Shell, go(to: Route): void}} Context */

/**
 * What has been entered in New game.
 * @typedef {object} Plan
 * @property {string[]} names In seat order.
 * @property {string} typed A name that is not seated yet.
 * @property {string[]} dealers The first of these who is at a table deals there.
 * @property {number} turns How often each player deals, or 0 when `rounds` is typed instead.
 * @property {string} rounds
 * @property {boolean} split Whether eight play at two tables.
 * @property {string} [follows]
 */

/**
 * @typedef {object} Form
 * @property {Plan} plan
 * @property {Member[]} members
 * @property {(changes: Partial<Plan>) => void} change
 * @property {(name: string, typed?: boolean) => void} seat Or says why not.
 */

/**
 * Python's words for the house rules. From `_wording` in web/game/table.py.
 * @typedef {object} Wording
 * @property {Rules} defaults
 * @property {[keyof Rules, string][]} labels
 * @property {Record<string, string>} choices The label of each value that a rule can have.
 * @property {Record<string, string>} sentences For each value of `kitty` and `sit_out`.
 * @property {{names: string[], cells: Cells}} example A round to show scored.
 */

export {};
