// The shapes of the table screen. Browsers never load this file.

/** @import {Sketch} from "./dom.js" */

/** @typedef {Sketch | string | number | boolean | null | undefined | Children} Child */
/** @typedef {Child[]} Children */

/**
 * An element's attributes. `is` adds each class whose value is true, and `variables` sets CSS custom
 * properties. Handlers (`oninput`), `value`, `checked` and `innerHTML` are set as properties.
 * @typedef {{is?: Record<string, unknown>, variables?: Record<string, string | number>,
 *   [name: string]: unknown}} Attributes
 */

/**
 * What the page around the table screen does for it.
 * @typedef {object} Shell
 * @property {(gameId: string) => void} open
 * @property {(preset?: {names?: string[], follows?: string}) => void} newGame
 * @property {() => void} lobby
 * @property {(gameId: string) => void} rules
 */

export {};
