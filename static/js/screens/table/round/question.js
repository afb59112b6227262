// What the keypad says: its one question, and anything that is wrong.

/** @import {Count, Seat, Sheet} from "../../../rules/types.js" */
/** @import {Editor, State} from "../types.js" */
/** @typedef {{seat?: Seat, ask: (name: string) => string, hint: string}} Question */

import { CELL, isBlank, parts } from "../../../rules/cells.js";
import {
  CARD_NAMES,
  CARDS,
  HEARTS,
  hiddenByKitty,
  highestCount,
  NOBODY,
  sum,
  tricksInRound,
} from "../../../rules/deal.js";
import { clashMessage, counted, listed, signed } from "../../../rules/words.js";
import { cheers } from "../ending/story.js";
import { isBid, isTricks } from "./editor.js";

/** @type {(editor: Editor, field: string) => (number | undefined)[]} Less the cell being asked for. */
const othersIn = ({ cells, deal, cursor }, field) =>
  deal.dealtIn
    .map((seat) => CELL[/** @type {Count} */ (field)][seat])
    .filter((id) => id !== cursor)
    .map((id) => cells[id]);

/** @type {(editor: Editor, field: string) => number} */
const leftIn = (editor, field) =>
  highestCount(field, editor.deal.dealtIn.length) - sum(othersIn(editor, field));

/** @type {(sheet: Sheet, editor: Editor) => Question} */
export function questionOf(sheet, editor) {
  const { cursor, cells, deal, fixing, changed, phase } = editor;
  if (!cursor) {
    const words = fixing && !changed ? "Tap what was wrong" : "This round’s points";
    return { ask: () => words, hint: inTheKitty(editor) };
  }
  if (cursor in CARDS) return { ask: () => `Who has the ${CARDS[cursor]}?`, hint: "" };
  const [field, seat] = parts(cursor);
  if (field === "cards") return { seat, ask: (name) => `${name}’s cards`, hint: afterPile(editor) };

  const left = Math.max(leftIn(editor, field), 0);
  if (field === "hearts") {
    return { seat, ask: (name) => `${name}’s hearts`, hint: `count the ten too · ${left} left` };
  }
  const arrived = cursor in cells && !(cursor in editor.seen || cursor in editor.draft.typed);
  const elsewhere = arrived && `${cells[cursor]}, from another phone`;
  const [tricks, bid] = [tricksInRound(deal.dealtIn.length), sum(othersIn(editor, "bids"))];
  if (field === "tricks") {
    const hint = phase === "hand" ? `${bid} bid, ${tricks} to take` : `${left} left`;
    return { seat, ask: (name) => `${name}’s tricks`, hint: elsewhere || hint };
  }
  const first = !Object.keys(cells).length;
  const { bag_limit: limit, bag_penalty: penalty } = sheet.game.rules;
  const hints = [`${bid} of ${tricks} bid so far`];
  if (editor.carried[seat] === limit - 1) hints.push(`the next bag scores ${signed(penalty)}`);
  if (forbiddenBid(sheet, editor) !== undefined)
    hints[0] = `not ${left}: the bids may not add up to ${tricks}`;
  const hint = elsewhere || hints.join(" · ");
  return { seat, ask: (name) => (first ? `${name} bids first` : `${name} bids`), hint };
}

/** @param {Editor} editor */
function afterPile(editor) {
  if (editor.blanks.some(isTricks)) return "if any, then the next name";
  return inTheKitty(editor) || "if any, then Save round";
}

/** @param {Editor} editor What nobody has claimed, in a round that is ready to save. */
export function inTheKitty({ scored, problems, changed }) {
  if (!scored || problems.length || !changed) return "";
  const { cells, dealtIn } = scored;
  const cards = CARD_NAMES.filter((card) => cells[card] === NOBODY);
  const ten = cards.includes("ten_of_hearts");
  const hearts = HEARTS - sum(dealtIn.map((seat) => cells[CELL.hearts[seat]])) - Number(ten);
  const loose = cards.map((card) => CARDS[card]);
  if (hearts) loose.push(counted(hearts, ten ? "more heart" : "heart"));
  return loose.length ? `In the kitty: ${listed(loose)}` : "";
}

/**
 * The number that would complete its column, when the last of that column is asked for.
 * @type {(editor: Editor) => number | undefined}
 */
function completing(editor) {
  const [field] = parts(editor.cursor ?? "");
  const last = field in CELL && !othersIn(editor, field).includes(undefined);
  return last ? leftIn(editor, field) : undefined;
}

/** @type {(sheet: Sheet, editor: Editor) => number | undefined} What the answer has to be. */
export function expectedAnswer({ game }, editor) {
  const { cursor = "", deal } = editor;
  const allHeld = cursor.startsWith("hearts") && !hiddenByKitty(deal.dealtIn.length, game.rules);
  return isTricks(cursor) || allHeld ? completing(editor) : undefined;
}

/** @type {(sheet: Sheet, editor: Editor) => number | undefined} The last bid, if it is not free. */
export function forbiddenBid({ game }, editor) {
  const limited = game.rules.last_bid === "uneven" && isBid(editor.cursor ?? "") && !editor.fixing;
  const bid = limited ? completing(editor) : undefined;
  return bid !== undefined && bid >= 0 ? bid : undefined;
}

/** @param {Pick<State, "sheet" | "editor" | "warning">} state What is wrong, if anything. */
export function alertOf({ sheet, editor, warning }) {
  const { problems, deal, overtaken } = editor;
  if (warning) return warning.message;
  if (overtaken === "scored") return `Round ${deal.number} has been saved on another phone.`;
  if (overtaken === "wiped") return `Round ${deal.number} has been wiped on another phone.`;
  if (overtaken === "ended") return "The game has been ended on another phone.";
  // Bids that add up are old news once a count is out too.
  const problem = problems.find(({ code }) => code !== "even_bids") ?? problems[0];
  if (!problem) return "";
  const message = clashMessage(sheet, deal.dealtIn, problem);
  const uncalled = editor.blanks.flatMap((id) => CARDS[id] ?? []);
  const unheard = editor.allIn && problem.code === "cards_missing" && uncalled.length;
  return unheard ? `${message} Nobody has called the ${listed(uncalled)}.` : message;
}

/** @param {State} state A moon or a nil, from when its round adds up until the next round's first bid. */
export function cheer({ sheet, editor: { scored, cells, changed } }) {
  const round = isBlank(cells) ? sheet.rounds.at(-1) : changed && scored;
  return round ? cheers(sheet, round).join(" ") : "";
}
