// What the page's screens share. Browsers never load this file.

/** @import {Phone, Setup} from "../sync/types.js" */
/** @import {Child} from "../ui/dom.js" */

/**
 * The ways from one screen to another.
 * @typedef {object} Shell
 * @property {(gameId: string) => void} open
 * @property {(preset?: Partial<Setup>) => void} newGame
 * @property {() => void} lobby
 * @property {(gameId?: string) => void} rules
 * @property {() => void} back Goes to the lobby if no other screen of the app led here.
 * @property {() => void} refresh Draws the present screen again.
 */

/** @typedef {{refresh(): void, close?(): void}} Screen */

/** @typedef {{phone: Phone, shell: Shell}} Context */

/**
 * What any screen but the table shows, for frame.js to draw. `saysSaved` is off beside a form,
 * where "Saved" would mislead.
 * @typedef {{title: string, subtitle?: string, saysSaved?: boolean, body: Child, foot: Child}} View
 */

export {};
