// What a tap or a key press does. Each works on `table` (see main.js) and then redraws it.

import { CARDS, isMiscount } from "../game/sparts.js";
import { cellName, cellValue, clashMessage } from "./words.js";

// About how long it takes to hear a number, look down and tap.
const REACTION_MS = 3000;

export function select(table, id) {
  table.editor.select(id);
  table.update({ movedAt: null });
}

export function enter(table, id, value) {
  const insisting = table.warning?.id === id && table.warning.value === value;
  const doubt = !insisting && (movedUnderThumb(table, id) ?? impossible(table, id, value));
  if (doubt) return table.update({ warning: { id, value, ...doubt } });
  table.editor.enter(id, value);
  const said = `${cellName(table.sheet, id)}: ${cellValue(table.sheet, id, value)}.`;
  table.update({ said, movedAt: null });
}

/** Two people who tap the same call a moment apart would otherwise enter it for two players. */
function movedUnderThumb({ movedAt, warning, sheet, editor }, id) {
  if (!warning?.moved && !(movedAt && performance.now() - movedAt < REACTION_MS)) return null;
  const now = `round ${editor.number}, ${cellName(sheet, id)}`;
  return {
    moved: true,
    message: `Another phone got there first. Tap again for ${now}.`,
    cells: [],
  };
}

function impossible({ editor, sheet }, id, value) {
  const clashes = editor.clashesWith(id, value);
  // A change to a full round must pass through an impossible one, so it needs no second tap.
  const changing = !(id in CARDS) && id in editor.cells && !(id in editor.worked);
  if (changing || !clashes.length) return null;
  return {
    message: `${clashMessage(sheet, clashes[0])} Tap again to enter it anyway.`,
    cells: clashes.flatMap((clash) => clash.cells).filter((other) => other !== id),
  };
}

export function undo(table) {
  if (!table.editor.canUndo) return;
  const kept = table.editor.undo();
  const message = kept && `Another phone has changed ${cellName(table.sheet, kept)}, so it stays.`;
  table.update(kept ? { warning: { message, cells: [kept] } } : { said: "Undone." });
}

/** Saves at once, unless the round is a correction or does not add up: those are shown first. */
export function save(table) {
  const { editor } = table;
  if (!editor.ready) {
    if (editor.overtaken) confirmSave(table);
  } else if (editor.fixing && !editor.changed) cancel(table);
  else if (editor.fixing || editor.problems.length) table.update({ dialog: { kind: "confirm" } });
  else confirmSave(table);
}

export function confirmSave(table) {
  const { editor } = table;
  if (editor.ready && !editor.problems.every(isMiscount)) return;
  editor.save();
  table.update({ said: `Round ${editor.number} entered.` });
}

export function cancel(table) {
  table.editor.cancel();
  table.update();
}

export function fix(table, number) {
  table.editor.fix(number);
  table.update();
}

/** Send entries that were in trouble again, as a person has changed them. */
export function retry(table, entries, changes) {
  for (const entry of entries) table.outbox.change(entry.id, { ...changes, sentAt: undefined });
  table.link.refusal = null;
  table.update({ choices: null, discarding: null });
}
