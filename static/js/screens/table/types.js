// The shapes of the table screen. Browsers never load this file.

/** @import {Cells, Seat, Sheet} from "../../rules/types.js" */
/** @import {Phone, StoredDraft} from "../../sync/types.js" */
/** @import {Panel} from "../../ui/drawer.js" */
/** @import {Shell} from "../types.js" */

/**
 * What the keypad is asking for.
 * @typedef {object} Position
 * @property {string} [cursor] A cell, or as "cards.2" a player's cards. Left out, the next blank.
 * @property {Seat} [pile] The player whose name was tapped, and whose pile is being called.
 */

/**
 * A round that is half entered on this phone.
 * @typedef {object} Progress
 * @property {Cells} [seen] The round on the sheet, as it was when each number was typed.
 * @property {(Position & {id: string, value?: number, was?: number})[]} undo
 * @typedef {StoredDraft & Position & Progress} Draft
 */

/** @typedef {ReturnType<typeof import("./round/editor.js").openEditor>} Editor */

/** @typedef {(state: State) => Panel} Dialog Gives no panel once its question is out of date. */

/**
 * Why a tap was not taken. With `id` and `value`, a second tap on the same key overrules it.
 * @typedef {{message: string, id?: string, value?: number}} Warning
 */

/**
 * What the next thing that a person does will clear away.
 * @typedef {object} Passing
 * @property {Warning | null} warning
 * @property {Draft | null} held The question that stays on screen for a moment: see round/hold.js.
 * @property {Dialog | null} dialog
 * @property {string} refusal Why the dialog's last act was refused.
 * @property {string} said What was just done, for a screen reader.
 */

/**
 * What is worked out from the phone before each draw.
 * @typedef {object} Derived
 * @property {Sheet} sheet
 * @property {Editor} editor
 * @property {Seat | undefined} me The seat of whoever holds this phone.
 * @property {"entry" | "own" | "scores" | "finale" | "waiting"} view
 */

/**
 * What stays for as long as the screen shows one game.
 * @typedef {object} Lasting
 * @property {Phone} phone
 * @property {Shell} shell
 * @property {ReturnType<typeof import("./round/drafts.js").openDrafts>} drafts
 * @property {number} wholeTableIn A round for which a player's own phone shows everyone's numbers.
 * @property {boolean} joined This phone came to a game that others keep, and has entered nothing.
 * @property {boolean} atSheet The scoresheet was asked for.
 * @property {(passing?: Partial<Passing>) => void} update Redraws after a person has acted.
 * @property {() => void} draw Redraws, and clears nothing.
 */

/** @typedef {Lasting & Passing & Derived} State All that the screen's views and actions share. */

export {};
