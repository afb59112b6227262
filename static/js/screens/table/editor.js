// The round being entered or corrected: what is known of it, and what to ask for next.
// Nothing here changes anything. actions.js keeps the drafts that these functions give.

/** @import {Cells, Clash, Deal, Seat, Sheet} from "../../rules/types.js" */
/** @import {Draft, Editor} from "./types.js" */

import { differing, isScored, only, parts, withCell, withKitty } from "../../rules/cells.js";
import { clashes, workOut } from "../../rules/checks.js";
import { biddingOrder, CARD_NAMES, CARDS } from "../../rules/deal.js";

/** @param {string} id */
export const isBid = (id) => id.startsWith("bids");

/** @type {(sheet: Sheet, draft: Draft, callsPiles: boolean) => Editor} */
export function openEditor(sheet, draft, callsPiles) {
  const { rules } = sheet.game;
  const fixing = Boolean(draft.base);
  // A correction goes a pile at a time only once a name has been tapped.
  const piles = fixing ? draft.pile !== undefined : callsPiles;
  const deal = dealOf(sheet, draft);
  const { dealtIn, sitters } = deal;

  const base = draft.base ?? only(deal.cells, isBid);
  const entered = { ...(draft.rescued && draft.bids), ...(!fixing && base), ...draft.typed };
  /** @param {string} id */
  const owner = (id) => (id in CARDS ? entered[id] : parts(id)[1]);
  const typed = only(entered, (id) => !sitters.includes(owner(id)));
  const worked = workOut(typed, dealtIn, rules);
  const cells = { ...typed, ...worked };

  const bids = biddingOrder(deal, sheet.order).map((key) => `bids.${key}`);
  const ids = [...bids, ...countsInOrder(dealtIn, piles, draft.pile), ...CARD_NAMES];
  const blanks = ids.filter((id) => !(id in cells));
  // Whoever jumps to a cell goes on down that column from there.
  const last = draft.undo.at(-1)?.id ?? "";
  /** @param {string} id */
  const below = (id) => parts(id)[0] === parts(last)[0] && ids.indexOf(id) >= ids.indexOf(last);
  const chosen = draft.cursor && !sitters.includes(parts(draft.cursor)[1]) ? draft.cursor : null;
  const cursor = chosen ?? (piles && !isBid(last) ? null : blanks.find(below)) ?? blanks[0];

  /** @param {Cells} some */
  const clashesOf = (some) =>
    clashes({ ...some, ...workOut(some, dealtIn, rules) }, dealtIn, rules);
  const problems = clashes(cells, dealtIn, rules);
  /** @type {Record<string, Clash[]>} */
  const clashesWithout = {};
  const changed = Boolean(draft.sitters) || differing(typed, base).length > 0;
  const calling = changed || draft.pile !== undefined;
  return {
    draft,
    deal,
    phase: fixing ? "results" : blanks.some(isBid) ? "bids" : calling ? "results" : "hand",
    ids,
    base,
    typed,
    worked,
    cells,
    cursor,
    pile: piles && /^(tricks|hearts)/.test(cursor ?? "") ? draft.pile : undefined,
    problems,
    piles,
    // Cards still blank may lie in the kitty. If they cannot, they have yet to be asked about.
    ready:
      blanks.every((id) => id in CARDS) && (!blanks.length || !clashesOf(withKitty(typed)).length),
    changed,
    fixing,
    overtaken: !fixing && isScored(deal.cells),
    clashesWith(id, value) {
      clashesWithout[id] ??= id in typed ? clashesOf(withCell(typed, id, undefined)) : problems;
      return clashesOf({ ...typed, [id]: value }).filter(
        ({ code, key }) => !clashesWithout[id].some((old) => old.code === code && old.key === key),
      );
    },
  };
}

/** @type {(sheet: Sheet, draft: Draft) => Deal} */
function dealOf(sheet, { number, sitters }) {
  const deal = sheet.deal(number);
  if (!sitters) return deal;
  return { ...deal, sitters, dealtIn: sheet.order.filter((key) => !sitters.includes(key)) };
}

/**
 * All the tricks and then all the hearts, or pile after pile round the table from `first`.
 * @type {(dealtIn: Seat[], piles: boolean, first?: Seat) => string[]}
 */
function countsInOrder(dealtIn, piles, first = dealtIn[0]) {
  const fields = ["tricks", "hearts"];
  if (!piles) return fields.flatMap((field) => dealtIn.map((key) => `${field}.${key}`));
  const start = Math.max(dealtIn.indexOf(first), 0);
  const round = [...dealtIn.slice(start), ...dealtIn.slice(0, start)];
  return round.flatMap((key) => fields.map((field) => `${field}.${key}`));
}

/**
 * A bid that is called goes to the other phones at once, and so is not part of the draft.
 * @type {(editor: Editor, id: string) => boolean}
 */
export const isCalledBid = ({ fixing, overtaken }, id) => isBid(id) && !fixing && !overtaken;

/** @type {(editor: Editor, id: string, value: number | undefined) => Draft} */
function written(editor, id, value) {
  const { draft, typed, piles } = editor;
  return {
    ...draft,
    bids: only(withCell(typed, id, value), isBid),
    typed: withCell(draft.typed, id, isCalledBid(editor, id) ? undefined : value),
    pile: piles && !isBid(id) && !(id in CARDS) ? parts(id)[1] : draft.pile,
  };
}

/** @type {(editor: Editor, id: string, value: number | undefined) => Draft} */
export function withValue(editor, id, value) {
  const { draft, typed, piles, pile } = editor;
  const [field, key] = parts(id);
  const undo = [...draft.undo, { id, value, was: typed[id] }];
  // A pile that is called a second time asks for its hearts again.
  const again = piles && field === "tricks" && `hearts.${key}` in typed;
  // A card key does not answer the question that the keypad is asking.
  const aside = id in CARDS && pile !== undefined;
  const cursor = again ? `hearts.${key}` : aside ? draft.cursor : undefined;
  return { ...written(editor, id, value), undo, cursor };
}

/** @type {(editor: Editor) => Draft} The draft before its last value was entered. */
export function withoutLast(editor) {
  const { undo } = editor.draft;
  const { id, was } = undo[undo.length - 1];
  const draft = { ...written(editor, id, was), undo: undo.slice(0, -1) };
  // A card that was called in the middle of the piles is not asked about yet.
  if (id in CARDS && editor.pile !== undefined) return draft;
  const calling = draft.undo.some((step) => !isBid(step.id));
  return { ...draft, cursor: id, pile: calling ? draft.pile : undefined };
}

/**
 * The draft with the keypad on that player's pile: at its first blank, or else at its start.
 * @type {(editor: Editor, key: Seat) => Draft}
 */
export function atPileOf({ draft, cells }, key) {
  const pile = [`tricks.${key}`, `hearts.${key}`];
  return { ...draft, pile: key, cursor: pile.find((id) => !(id in cells)) ?? pile[0] };
}
