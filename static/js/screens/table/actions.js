// What a tap or a key press does to the round. Each action changes the state and redraws it.

/** @import {Cells, Seat} from "../../rules/types.js" */
/** @import {Draft, State, Warning} from "./types.js" */

import { withKitty } from "../../rules/cells.js";
import { CARDS, NOBODY } from "../../rules/deal.js";
import { cellName, cellValue, clashMessage } from "../../rules/words.js";
import { blankDraft } from "./drafts.js";
import { atPileOf, isCalledBid, withoutLast, withValue } from "./editor.js";
import { changeSettings, settings } from "../../ui/settings.js";

// About how long it takes to hear a number, look down and tap.
const REACTION_MS = 3000;

/** @type {(state: State, draft: Draft, said?: string) => void} */
function keep(state, draft, said = "") {
  state.drafts.keep(draft);
  state.movedAt = null;
  state.update({ said });
}

/** @type {(state: State, id: string) => void} */
export const select = (state, id) => keep(state, { ...state.editor.draft, cursor: id });

/** @type {(state: State, key: Seat) => void} */
export function takePile(state, key) {
  if (!state.editor.fixing && !settings.piles) changeSettings({ piles: true });
  keep(state, atPileOf(state.editor, key));
}

/** @type {(state: State, id: string, value: number) => void} */
export function enter(state, id, value) {
  const { editor, sheet, warning } = state;
  const insisting = warning?.id === id && warning.value === value;
  const doubt = !insisting && (movedUnderThumb(state, id) ?? impossible(state, id, value));
  if (doubt) return state.update({ warning: { id, value, ...doubt } });
  const said = `${cellName(sheet, id)}: ${cellValue(sheet, id, value, editor.deal.dealtIn.length)}.`;
  write(state, id, withValue(editor, id, value), said);
}

/** @type {(state: State, card: string, key: Seat) => void} */
export function toggleCard(state, card, key) {
  const { editor } = state;
  if (editor.cells[card] !== key) return enter(state, card, key);
  // Halfway round the piles, somebody else may still call it.
  const holder = editor.ready ? NOBODY : undefined;
  write(state, card, withValue(editor, card, holder), `${CARDS[card]} taken back.`);
}

/** @type {(state: State, id: string, draft: Draft, said: string) => void} */
function write(state, id, draft, said) {
  if (!isCalledBid(state.editor, id) || recorded(state, draft.bids ?? {})) keep(state, draft, said);
}

/** @type {(state: State, cells: Cells) => import("../../rules/types.js").Act} */
export function roundAct({ editor }, cells) {
  const { number, sitters, takenBack: wipes } = editor.draft;
  const asCalled = editor.ready && editor.problems.length > 0;
  return { kind: "round", number, base: editor.base, cells, sitters, asCalled, wipes };
}

/** @type {(state: State, cells: Cells) => boolean} If it is refused, the screen says why. */
function recorded(state, cells) {
  const [problem] = state.phone.record(state.gameId, roundAct(state, cells));
  if (problem) state.update({ warning: { message: problem.message, cells: [] } });
  return !problem;
}

/**
 * Two people who tap the same call a moment apart would otherwise enter it for two players.
 * @type {(state: State, id: string) => Warning | null}
 */
function movedUnderThumb({ movedAt, warning, sheet, editor }, id) {
  if (!warning?.moved && !(movedAt && performance.now() - movedAt < REACTION_MS)) return null;
  const now = `round ${editor.deal.number}, ${cellName(sheet, id)}`;
  const message = `Another phone got there first. Tap again for ${now}.`;
  return { moved: true, message, cells: [] };
}

/** @type {(state: State, id: string, value: number) => Warning | null} */
function impossible({ editor, sheet }, id, value) {
  const clashes = editor.clashesWith(id, value);
  // Moving a trick from one player to another passes through a round that does not add up, so
  // changing a number needs no second tap.
  if (!clashes.length || (!(id in CARDS) && id in editor.typed)) return null;
  const reason = clashMessage(sheet, editor.deal.dealtIn, clashes[0]);
  return {
    message: `${reason} Tap again to enter it anyway.`,
    cells: clashes.flatMap((clash) => clash.cells).filter((other) => other !== id),
  };
}

/** @param {State} state */
export function undo(state) {
  const { editor, sheet } = state;
  const last = editor.draft.undo.at(-1);
  if (!last) return;
  if (editor.typed[last.id] === last.value) {
    return write(state, last.id, withoutLast(editor), "Undone.");
  }
  state.drafts.keep({ ...editor.draft, undo: editor.draft.undo.slice(0, -1) });
  const message = `Another phone has changed ${cellName(sheet, last.id)}, so it stays.`;
  state.update({ warning: { message, cells: [last.id] } });
}

/**
 * Saves at once, unless the round is a correction or does not add up: those are shown first.
 * @param {State} state
 */
export function save(state) {
  const { ready, overtaken, fixing, changed, problems } = state.editor;
  if (!ready) {
    if (overtaken) saveNow(state);
  } else if (fixing && !changed) cancel(state);
  else if (fixing || problems.length) state.update({ dialog: (more) => more.confirmSave(state) });
  else saveNow(state);
}

/** @param {State} state */
export function saveNow(state) {
  const { overtaken, ready, cells, typed, draft } = state.editor;
  // Only what was really entered is compared with another phone's round.
  if (!recorded(state, overtaken ? (ready ? cells : typed) : withKitty(cells))) return;
  state.drafts.drop(draft);
  state.update({ said: `Round ${draft.number} entered.` });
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

/** @param {State} state */
export function switchCalling(state) {
  changeSettings({ piles: !settings.piles });
  state.update({ said: settings.piles ? "A pile at a time." : "All the tricks first." });
}
