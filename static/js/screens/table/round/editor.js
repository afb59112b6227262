// The round being entered or corrected: what is known of it, and what to ask for next.
// Nothing here changes anything. actions.js keeps the drafts that these functions give.
//
// The keypad asks for each blank cell in turn: bids, tricks, hearts, cards. Once a name is tapped it
// stays with that player instead: their tricks, their hearts, and their cards at any time.

/** @import {Cells, Deal, Seat, Sheet} from "../../../rules/types.js" */
/** @import {Draft, Editor, Position} from "../types.js" */

import { CELL, only, parts, withCell, withKitty, withoutSitters } from "../../../rules/cells.js";
import { clashes } from "../../../rules/checks.js";
import { allBut, biddingOrder, CARD_NAMES, CARDS, COUNTS } from "../../../rules/deal.js";
import { scoreRound } from "../../../rules/scoring.js";
import { isBegun, overtakenBy } from "./drafts.js";

/** @param {string} id */
export const isBid = (id) => id.startsWith("bids");
/** @param {string} id */
export const isTricks = (id) => id.startsWith("tricks");

/**
 * @param {Sheet} sheet
 * @param {Draft} draft
 * @param {{held?: boolean, own?: Seat}} options `held` says that the draft's question was on screen
 *   before the latest news came. With `own`, only that player's numbers are asked for.
 */
export function openEditor(sheet, draft, { held = false, own } = {}) {
  const { rules } = sheet.game;
  const fixing = Boolean(draft.base);
  const overtaken = overtakenBy(draft, sheet);
  const deal = dealOf(sheet, draft);
  const seen = draft.base ?? (overtaken ? (draft.seen ?? {}) : seenBy(draft, deal.cells, held));
  const shown = fixing ? {} : overtaken ? seen : deal.cells;
  const cells = withoutSitters({ ...shown, ...draft.typed }, deal.sitters);

  const order = biddingOrder(deal, sheet.game);
  const ids = [...COUNTS.flatMap((field) => order.map((seat) => CELL[field][seat])), ...CARD_NAMES];
  const blanks = ids.filter((id) => !(id in cells));
  const whole = wholeRound(sheet, draft, { ...deal, cells }, blanks);
  const bags = sheet.rounds[deal.number - 2]?.scores.map((score) => score.bags);
  const carried = bags ?? sheet.seats.map(() => 0);

  const { cursor, pile } =
    own === undefined
      ? tablePosition(draft, deal, blanks, whole)
      : ownPosition(draft, deal, blanks, own);
  // Every pile has been sent in. Had they added up, the round would be scored.
  const allIn = !fixing && !overtaken && ids.every((id) => id in CARDS || id in deal.cells);
  const calling = fixing || pile !== undefined || ids.length - blanks.length > order.length;
  /** @type {"bids" | "hand" | "results"} "hand" lasts while the cards are being played. */
  const phase = !fixing && blanks.some(isBid) ? "bids" : calling ? "results" : "hand";

  return {
    ...{ draft, deal, phase, fixing, overtaken, seen, cells, blanks, cursor, pile, allIn, own },
    /** Every cell, in the order in which they are asked for. */
    ids,
    /** Each player's bags before this round. */
    carried,
    /** The round as it would be saved, once nothing is left to ask. */
    scored: whole && scoreRound({ ...deal, cells: whole }, rules, carried),
    problems: clashes(whole ?? (allIn ? withKitty(cells) : cells), deal.dealtIn, rules),
    changed: isBegun(draft),
    /** Whether other phones are entering this round too. */
    shared: Object.keys(shown).some((id) => !draft.undo.some((step) => step.id === id)),
  };
}

/** @type {(draft: Draft, deal: Deal, blanks: string[], whole: Cells | null) => Position} */
function tablePosition({ cursor, pile }, { sitters }, blanks, whole) {
  const [field, whose] = parts(cursor ?? "");
  // When the last pile can say no more and the round is still short, the questions go on in turn.
  const finished = field === "cards" && !whole && blanks.every((id) => id.startsWith("hearts"));
  return !cursor || finished || sitters.includes(whose) ? { cursor: blanks[0] } : { cursor, pile };
}

/** @type {(draft: Draft, deal: Deal, blanks: string[], seat: Seat) => Position} */
function ownPosition(draft, { sitters }, blanks, seat) {
  if (sitters.includes(seat)) return {};
  const chosen = parts(draft.cursor ?? "")[1] === seat ? draft.cursor : undefined;
  const blank = blanks.find((id) => parts(id)[1] === seat);
  const cursor = chosen ?? blank ?? (isBegun(draft) ? `cards.${seat}` : undefined);
  if (!cursor || isBid(cursor)) return { cursor };
  const stillBidding = blanks.some(isBid) && !chosen && !isBegun(draft);
  return stillBidding ? {} : { cursor, pile: seat };
}

/** @type {(sheet: Sheet, draft: Draft) => Deal} */
function dealOf(sheet, { number, sitters }) {
  const deal = sheet.deal(number);
  return sitters ? { ...deal, sitters, dealtIn: allBut(sheet.game, sitters) } : deal;
}

/**
 * A number that arrives after this phone typed its own was not seen, so the server can tell a
 * disagreement from a correction.
 * @type {(draft: Draft, cells: Cells, held: boolean) => Cells}
 */
function seenBy({ typed, cursor, seen = {} }, cells, held) {
  /** @param {string} id */
  const isMine = (id) => id in typed || (held && id === cursor);
  return { ...only(cells, (id) => !isMine(id)), ...only(seen, isMine) };
}

/**
 * All the round's cells, or null while there is more to ask. People who call a pile leave out what
 * they do not have, so its hearts are 0 and unclaimed cards are in the kitty, if that adds up.
 * @type {(sheet: Sheet, draft: Draft, deal: Deal, blanks: string[]) => Cells | null}
 */
function wholeRound({ game, deal }, { undo }, { cells, dealtIn, number }, blanks) {
  if (!blanks.length) return cells;
  const byName = undo.flatMap(({ pile }) => (pile === undefined ? [] : CELL.hearts[pile]));
  // Whoever was asked in turn has had no chance to mention a card.
  const allHeard = dealtIn
    .map((seat) => CELL.hearts[seat])
    .every((id) => byName.includes(id) || id in deal(number).cells);
  const leftOut = blanks.every((id) => (id in CARDS ? allHeard : byName.includes(id)));
  if (!byName.length || !leftOut) return null;
  const none = blanks.filter((id) => !(id in CARDS)).map((id) => [id, 0]);
  const whole = withKitty({ ...cells, ...Object.fromEntries(none) });
  const addsUp = clashes(whole, dealtIn, game.rules).every(({ code }) => code === "even_bids");
  return addsUp ? whole : null;
}

/**
 * A bid goes to the other phones as soon as it is called, and so is not kept in the draft.
 * @type {(editor: Editor, id: string) => boolean}
 */
export const isSentAtOnce = ({ fixing, overtaken }, id) => isBid(id) && !fixing && !overtaken;

/** @type {(editor: Editor, id: string, value: number | undefined) => Draft} */
function written(editor, id, value) {
  const { draft, seen } = editor;
  const typed = withCell(draft.typed, id, isSentAtOnce(editor, id) ? undefined : value);
  return { ...draft, typed, seen };
}

/** @type {(editor: Editor, id: string, value: number | undefined) => Draft} */
export function withValue(editor, id, value) {
  const { draft, cells, cursor, pile } = editor;
  const undo = [...draft.undo, { id, value, was: cells[id], cursor, pile }];
  return { ...written(editor, id, value), undo, pile, cursor: cursorAfter(editor, id) };
}

/** @type {(editor: Editor, id: string) => string | undefined} */
function cursorAfter({ cursor, pile }, id) {
  if (pile === undefined) return undefined;
  if (id in CARDS) return cursor;
  return isTricks(id) ? CELL.hearts[pile] : `cards.${pile}`;
}

/** @type {(editor: Editor) => Draft} The draft before its last value was entered. */
export function withoutLast(editor) {
  const { undo } = editor.draft;
  const { id, was, cursor, pile } = undo[undo.length - 1];
  return { ...written(editor, id, was), undo: undo.slice(0, -1), cursor, pile };
}

/**
 * The draft with the keypad on that player's pile: at its first blank, or else at its start.
 * @type {(editor: Editor, seat: Seat) => Draft}
 */
export function atPileOf({ draft, cells }, seat) {
  const counts = [CELL.tricks[seat], CELL.hearts[seat]];
  return { ...draft, pile: seat, cursor: counts.find((id) => !(id in cells)) ?? counts[0] };
}

/** @type {(editor: Editor, id: string | undefined) => Draft} The draft with the keypad on that cell. */
export function atCell({ draft }, id) {
  const [field, seat] = parts(id ?? "");
  return { ...draft, cursor: id, pile: field === "cards" ? seat : undefined };
}
