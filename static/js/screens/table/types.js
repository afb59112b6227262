// The shapes of the table screen. Browsers never load this file.

/** @import {Cells, Clash, Deal, Seat, Person, Sheet} from "../../rules/types.js" */
/** @import {Phone, Problem, Trouble} from "../../sync/types.js" */
/** @import {Child} from "../../ui/dom.js" */

/**
 * What the page around the table screen does for it.
 * @typedef {object} Shell
 * @property {(gameId: string) => void} open
 * @property {(preset?: {names?: string[], follows?: string}) => void} newGame
 * @property {() => void} lobby
 * @property {(gameId: string) => void} rules
 */

/**
 * A round that is half entered. Drafts from the first release lack `people`.
 * @typedef {object} Draft
 * @property {number} number
 * @property {number} takenBack `sheet.wipes(number)` when the draft began.
 * @property {Cells} typed
 * @property {{id: string, value?: number, was?: number}[]} undo
 * @property {Person[]} [people] Whose the keys were.
 * @property {string} [cursor] The cell that was tapped. Without it, the next blank is asked for.
 * @property {Seat} [pile] Whose pile is being called.
 * @property {Cells} [bids] As last seen, in case another phone takes the round back.
 * @property {boolean} [rescued] The round was taken back, and these bids replace the lost ones.
 * @property {Cells} [base] Only in a correction: the round as it was.
 * @property {Seat[]} [sitters] Only in a correction that changes who sat out.
 */

/** @typedef {ReturnType<typeof import("./drafts.js").openDrafts>} Drafts */
/** @typedef {{why: "wiped" | "ended" | "reseated", draft: Draft}} Stranded */

/**
 * The round being entered or corrected, as it stands. It is made afresh after every change.
 * @typedef {object} Editor
 * @property {Draft} draft
 * @property {Deal} deal
 * @property {"bids" | "hand" | "results"} phase "hand" lasts while the cards are being played.
 * @property {string[]} ids Every cell, in the order in which they are asked for.
 * @property {Cells} base What the sheet already has of it.
 * @property {Cells} typed
 * @property {Cells} worked What follows from the typed cells.
 * @property {Cells} cells Both together.
 * @property {string | undefined} cursor The cell that the keypad fills. "cards.2" is a player's cards.
 * @property {Seat | undefined} pile Whom the three card keys are for, while calling a pile at a time.
 * @property {Clash[]} problems
 * @property {boolean} piles Whether the table is calling a pile at a time.
 * @property {boolean} ready Nothing is left to ask.
 * @property {boolean} changed
 * @property {boolean} fixing It is a correction.
 * @property {boolean} overtaken Another phone scored the round while it was being entered here.
 * @property {(id: string, value: number) => Clash[]} clashesWith What that value would make wrong.
 */

/**
 * A question about one key, which a second tap on the same key overrules.
 * @typedef {{message: string, cells: string[], id?: string, value?: number, moved?: boolean}} Warning
 */

/** @typedef {typeof import("./index.js")} More The views that are loaded after the first draw. */

/**
 * What the next thing that a person does will clear away.
 * @typedef {object} Passing
 * @property {Warning | null} warning
 * @property {((more: More) => Child) | null} dialog Draws the open dialog.
 * @property {Problem[]} problems Why the dialog's last act was refused.
 * @property {string} said What was just done, for a screen reader.
 */

/**
 * What is worked out from the phone before each draw.
 * @typedef {object} Derived
 * @property {Sheet} sheet
 * @property {Editor} editor
 * @property {Trouble | null} trouble
 * @property {Stranded | undefined} stranded
 * @property {"entry" | "scores" | "finale" | "waiting" | "trouble" | "stranded"} view
 */

/**
 * What stays for as long as the screen shows one game.
 * @typedef {object} Lasting
 * @property {Phone} phone
 * @property {Shell} shell
 * @property {string} gameId
 * @property {Drafts} drafts
 * @property {boolean} atSheet The scoresheet was asked for.
 * @property {number | null} movedAt When another phone last moved the keypad on.
 * @property {(passing?: Partial<Passing>) => void} update Redraws after a person has acted.
 * @property {() => void} draw Redraws, and clears nothing.
 */

/** @typedef {Lasting & Passing & Derived} State All that the screen's views and actions share. */

export {};
