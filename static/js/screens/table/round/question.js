// What the keypad says: its one question, and anything that is wrong.

/** @import {Count, Seat, Sheet} from "../../../rules/types.js" */
/** @import {Editor, State} from "../types.js" */
/** @typedef {{seat?: Seat, ask: (name: string) => string, hint: string}} Question */

import { CELL, cardsOf, isBlank, parts } from "../../../rules/cells.js";
import {
  CARDS,
  HEARTS,
  hiddenByKitty,
  highestCount,
  NOBODY,
  passOffset,
  sum,
  tricksInRound,
} from "../../../rules/deal.js";
import { _, ngettext } from "../../../rules/language.js";
import { clashMessage, fieldOf, listed, nameOf, signed } from "../../../rules/words.js";
import { cheers } from "../ending/story.js";
import { namesOf } from "../words.js";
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
export const questionOf = (sheet, editor) =>
  editor.own === undefined ? tableQuestion(sheet, editor) : ownQuestion(sheet, editor, editor.own);

/** @type {(words: string, hint?: string) => Question} One that names nobody. */
const saying = (words, hint = "") => ({ ask: () => words, hint });

/** @type {(sheet: Sheet, editor: Editor, me: Seat) => Question} */
function ownQuestion(sheet, editor, me) {
  const { cursor, blanks, allIn } = editor;
  const { hint } = tableQuestion(sheet, editor);
  const bidders = blanks.filter(isBid).map((id) => parts(id)[1]);
  switch (parts(cursor ?? "")[0]) {
    case "bids":
      if (bidders[0] === me) return saying(_("Your turn to bid"), hint);
      if (!bidders.includes(me)) return saying(_("Your bid"), hint);
      return saying(
        _("Your bid"),
        `${_("It is {name}’s turn", { name: nameOf(sheet, bidders[0]) })} · ${hint}`,
      );
    case "tricks":
      return saying(_("Your tricks"), hint);
    case "hearts":
      return saying(_("Your hearts"), hint);
    case "cards":
      return saying(_("Your cards"), _("if any, then confirm"));
  }
  if (allIn)
    return saying(_("The piles do not add up"), _("Count again. Anyone can put it right."));
  if (bidders.length) return saying(_("Waiting for bids"), namesOf(sheet, bidders));
  const late = blanks.filter(isTricks).map((id) => parts(id)[1]);
  return saying(_("Waiting for piles"), namesOf(sheet, late));
}

/** @type {(sheet: Sheet, editor: Editor) => Question} */
function tableQuestion(sheet, editor) {
  const { cursor, cells, deal, fixing, changed, phase } = editor;
  if (!cursor && fixing && !changed) return saying(_("Tap what was wrong"));
  if (!cursor) return saying(_("This round’s points"), inTheKitty(editor));
  // Translators: {card} is a card’s face, such as Q♠.
  if (cursor in CARDS) return saying(_("Who has the {card}?", { card: CARDS[cursor] }));
  const [field, seat] = parts(cursor);
  /** @param {string} name */
  const ask = (name) => fieldOf(name, field);
  if (field === "cards") return { seat, ask, hint: afterPile(editor) };

  const left = Math.max(leftIn(editor, field), 0);
  // Translators: how many tricks or hearts nobody has called yet.
  const toGo = ngettext("{count} left", "{count} left", left);
  if (field === "hearts") return { seat, ask, hint: `${_("count the ten too")} · ${toGo}` };
  const arrived = cursor in cells && !(cursor in editor.seen || cursor in editor.draft.typed);
  const elsewhere = arrived && _("{number}, from another phone", { number: cells[cursor] });
  const [tricks, bid] = [tricksInRound(deal.dealtIn.length), sum(othersIn(editor, "bids"))];
  if (field === "tricks") {
    const hint = phase === "hand" ? _("{bid} bid, {tricks} to take", { bid, tricks }) : toGo;
    return { seat, ask, hint: elsewhere || hint };
  }
  const first = !Object.keys(cells).length;
  const { bag_limit: limit, bag_penalty: penalty } = sheet.game.rules;
  // Translators: {bid} is the sum of the bids, and {tricks} the tricks in the round.
  const hints = [_("{bid} of {tricks} bid so far", { bid, tricks })];
  // The rows may be showing the gaps instead, and no bid has been called to add up.
  if (first && !passOffset(deal.number, deal.dealtIn.length)) hints[0] = _("no pass");
  if (editor.carried[seat] === limit - 1)
    hints.push(_("the next bag scores {points}", { points: signed(penalty) }));
  if (forbiddenBid(sheet, editor) !== undefined)
    hints[0] = _("not {bid}: the bids may not add up to {tricks}", { bid: left, tricks });
  const hint = elsewhere || hints.join(" · ");
  return {
    seat,
    ask: (name) => (first ? _("{name} bids first", { name }) : _("{name} bids", { name })),
    hint,
  };
}

/** @param {Editor} editor */
function afterPile(editor) {
  if (editor.blanks.some(isTricks)) return _("if any, then the next name");
  return inTheKitty(editor) || _("if any, then Save round");
}

/** @param {Editor} editor What nobody has claimed, in a round that is ready to save. */
function inTheKitty({ scored, problems, changed }) {
  if (!scored || problems.length || !changed) return "";
  const { cells, dealtIn } = scored;
  const cards = cardsOf(cells, NOBODY);
  const ten = cards.includes("ten_of_hearts");
  const hearts = HEARTS - sum(dealtIn.map((seat) => cells[CELL.hearts[seat]])) - Number(ten);
  const loose = cards.map((card) => CARDS[card]);
  if (hearts && ten) loose.push(ngettext("{count} other heart", "{count} other hearts", hearts));
  else if (hearts) loose.push(ngettext("{count} heart", "{count} hearts", hearts));
  return loose.length ? _("In the kitty: {cards}", { cards: listed(loose) }) : "";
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
  if (overtaken === "scored")
    return _("Round {number} has been saved on another phone.", { number: deal.number });
  if (overtaken === "wiped")
    return _("Round {number} has been wiped on another phone.", { number: deal.number });
  if (overtaken === "ended") return _("The game has been ended on another phone.");
  // Bids that add up are old news once a count is out too.
  const problem = problems.find(({ code }) => code !== "even_bids") ?? problems[0];
  if (!problem) return "";
  const message = clashMessage(sheet, deal.dealtIn, problem);
  const uncalled = editor.blanks.flatMap((id) => CARDS[id] ?? []);
  if (!editor.allIn || problem.code !== "cards_missing" || !uncalled.length) return message;
  return `${message} ${_("Nobody has called: {cards}.", { cards: listed(uncalled) })}`;
}

/** @param {State} state A moon or a nil, from when its round adds up until the next round's first bid. */
export function cheer({ sheet, editor: { scored, cells, changed } }) {
  const round = isBlank(cells) ? sheet.rounds.at(-1) : changed && scored;
  return round ? cheers(sheet, round).join(" ") : "";
}
