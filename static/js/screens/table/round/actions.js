// What a tap or a key press does to the round. Each action changes the state and redraws it.

/** @import {Seat} from "../../../rules/types.js" */
/** @import {Act} from "../../../sync/types.js" */
/** @import {Draft, Editor, State} from "../types.js" */

import { CELL, ownerOf } from "../../../rules/cells.js";
import { CARDS, NOBODY } from "../../../rules/deal.js";
import { _ } from "../../../rules/language.js";
import { cellName, cellValue, nameOf } from "../../../rules/words.js";
import { confirmSave } from "./confirm.js";
import { blankDraft } from "./drafts.js";
import { atCell, atPileOf, isSentAtOnce, isTricks, withoutLast, withValue } from "./editor.js";
import { forbiddenBid } from "./question.js";

/** @type {(state: State, message: string) => void} */
const warn = (state, message) => state.update({ warning: { message } });

/** @type {(state: State, draft: Draft, said?: string) => void} */
function keep(state, draft, said = "") {
  state.drafts.keep(draft);
  state.joined = false;
  state.update({ said });
}

/** @type {(state: State, id: string | undefined) => void} */
export const select = (state, id) => keep(state, atCell(state.editor, id));

/** @type {(state: State, seat: Seat) => void} */
export const callPile = (state, seat) => keep(state, atPileOf(state.editor, seat));

/** @type {(state: State, seat: Seat) => void} */
export function tapName(state, seat) {
  const { editor } = state;
  if (editor.phase === "bids") select(state, CELL.bids[seat]);
  else if (editor.cursor && editor.cursor in CARDS) answer(state, seat);
  else callPile(state, seat);
}

/** @type {(state: State, value: number) => void} A number, or the seat of a card's holder. */
export function answer(state, value) {
  const { cursor, draft, pile = 0 } = state.editor;
  if (!cursor) return;
  if (state.held && cursor !== draft.cursor) {
    return warn(
      state,
      _("Another phone has just changed who is playing, so that tap was not entered."),
    );
  }
  if (value === forbiddenBid(state.sheet, state.editor)) {
    return enter(
      state,
      cursor,
      value,
      _("That bid is not allowed. Tap again if it was played so."),
    );
  }
  if (!cursor.startsWith("cards")) return enter(state, cursor, value);
  warn(
    state,
    state.view === "own"
      ? _("Your tricks and hearts are in. Undo goes back to them.")
      : _("{name}’s numbers are in. Tap the next name first.", { name: nameOf(state.sheet, pile) }),
  );
}

/** @type {(state: State, card: string) => void} Gives it to the pile being called, or takes it back. */
export function tapCard(state, card) {
  const { editor, sheet } = state;
  const { pile, cells, seen } = editor;
  const holder = cells[card] ?? NOBODY;
  if (pile === undefined) return;
  if (holder === pile) {
    const none = card in seen ? NOBODY : undefined;
    return write(state, card, none, withValue(editor, card, none), _("Undone."));
  }
  if (holder === NOBODY || editor.fixing) return enter(state, card, pile);
  const doubt = _("{name} has called the {card}. Tap again to move it.", {
    name: nameOf(sheet, holder),
    card: CARDS[card],
  });
  enter(state, card, pile, doubt);
}

/**
 * A number that does not add up is entered all the same, and marked. Were it refused, the next
 * number that is called would land in its place.
 * @type {(state: State, id: string, value: number, doubt?: string) => void}
 */
function enter(state, id, value, doubt) {
  const { editor, sheet, warning } = state;
  const insisting = warning?.id === id && warning.value === value;
  if (doubt && !insisting) return state.update({ warning: { id, value, message: doubt } });
  const said = `${cellName(sheet, id)}: ${cellValue(sheet, id, value, editor.deal.dealtIn.length)}.`;
  write(state, id, value, withValue(editor, id, value), said);
}

/** @type {(state: State, id: string, value: number | undefined, draft: Draft, said: string) => void} */
function write(state, id, value, draft, said) {
  const { editor, phone, sheet } = state;
  if (isSentAtOnce(editor, id)) phone.record(sheet, numbersAct(editor, { [id]: value ?? null }));
  keep(state, draft, said);
}

/** @type {(editor: Editor, cells: Record<string, number | null>, save?: boolean) => Act} */
export function numbersAct({ draft: { number, sitters, deal }, seen }, cells, save) {
  return { kind: "round", number, deal, sitters, cells, saw: seen, save };
}

/** @param {State} state */
export function undo(state) {
  const { editor } = state;
  const last = editor.draft.undo.at(-1);
  if (!last) return;
  if (editor.cells[last.id] === last.value) {
    return write(state, last.id, last.was, withoutLast(editor), _("Undone."));
  }
  state.drafts.keep({ ...editor.draft, undo: editor.draft.undo.slice(0, -1) });
  warn(state, _("Another phone has changed that, so it stays."));
}

/** @param {Editor} editor After the last pile, Save leads to whatever nobody mentioned. */
export const canSave = ({ scored, fixing, changed, pile, blanks }) =>
  scored ? changed || !fixing : pile !== undefined && !blanks.some(isTricks);

/** @param {State} state A correction, or a round that does not add up, is shown first. */
export function save(state) {
  const { editor } = state;
  if (!canSave(editor)) return;
  if (!editor.scored) select(state, undefined);
  else if (editor.fixing || editor.problems.length) state.update({ dialog: confirmSave });
  else saveNow(state);
}

/** @param {State} state */
export function saveNow(state) {
  const { phone, sheet, editor } = state;
  if (!editor.scored) return;
  phone.record(sheet, numbersAct(editor, editor.scored.cells, true));
  state.drafts.drop(editor.draft);
  state.update({ said: _("Entered.") });
}

/** @param {State} state Sends the piles entered here, to join those from other phones. */
export function sendPiles(state) {
  const { phone, sheet, editor } = state;
  const typed = Object.entries(editor.draft.typed);
  const owners = typed.map(([id, value]) => ownerOf(id, value)).filter((seat) => seat !== NOBODY);
  const short = owners.find((seat) =>
    [CELL.tricks[seat], CELL.hearts[seat]].some((id) => editor.blanks.includes(id)),
  );
  if (!typed.length) return;
  if (short !== undefined) return callPile(state, short);
  // A card that was taken back is left blank, for somebody else to call.
  const cells = typed.map(([id, value]) => [id, value === NOBODY ? null : value]);
  phone.record(sheet, numbersAct(editor, Object.fromEntries(cells)));
  state.drafts.drop(editor.draft);
  state.update({ said: _("Entered.") });
}

/** @param {State} state */
export function cancel(state) {
  state.drafts.drop(state.editor.draft);
  state.update();
}

/** @type {(state: State, number: number) => void} */
export function fix(state, number) {
  const { cells } = state.sheet.deal(number);
  keep(state, { ...blankDraft(state.sheet, number), base: cells, typed: cells });
}

/** @type {(state: State, atSheet: boolean) => void} */
export function showSheet(state, atSheet) {
  state.atSheet = atSheet;
  state.update();
}
