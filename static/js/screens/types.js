// What the page's screens share. Browsers never load this file.

/** @import {Phone, Setup} from "../sync/types.js" */

/**
 * Where in the page an address points. `again` is New game with last time's table seated. `id` is a
 * game's, except under `past`, where it names one of the kept pages.
 * @typedef {{screen: "game", id: string}
 *   | {screen: "lobby" | "new" | "again" | "rules" | "disputes" | "past", id?: string}} Route
 */

/**
 * The ways from one screen to another.
 * @typedef {object} Shell
 * @property {(gameId: string) => void} open
 * @property {(preset?: Partial<Setup>) => void} newGame
 * @property {() => void} lobby
 * @property {(gameId?: string) => void} rules
 * @property {() => void} back Goes to the lobby if no other screen of the app led here.
 */

/** @typedef {{refresh(): void, close?(): void}} Screen */

/** @typedef {{phone: Phone, shell: Shell}} Context */

export {};
