// The shapes of the page around the table screen. Browsers never load this file.

/** @import {PhonePage} from "../phone/types.js" */

/**
 * From `page_json` in web/game/table.py.
 * @typedef {PhonePage & {release: string, urls: {table: string, files: string, worker: string}}} Page
 */

/**
 * What the server says that a phone should keep. From `files` in web/game/offline.py.
 * @typedef {{release: string, canScore: boolean, files: string[]}} FileList
 */

/**
 * Where in the page an address points. `again` is New game with last time's table seated.
 * @typedef {{screen: "game", gameId: string}
 *   | {screen: "lobby" | "new" | "again" | "rules" | "take", gameId?: string}} Route
 */

/** @typedef {{names?: string[], follows?: string}} Preset */

/** @typedef {{refresh(): void, close?(): void}} Screen */

export {};
