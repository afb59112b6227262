// What a tap or a key press does. Each works on `table` (see main.js) and then redraws it.

import { CARDS, isMiscount } from "./sparts.js";
import { cellName, cellValue, clashMessage } from "./words.js";

export function select(table, id) {
  table.draft.select(id);
  table.update();
}

export function enter(table, id, value) {
  const { draft, sheet, warning } = table;
  const clashes = draft.clashesWith(id, value);
  // A change to a full round must pass through an impossible one, so it needs no second tap.
  const changing = !(id in CARDS) && id in draft.cells && !(id in draft.worked);
  const insisting = warning?.id === id && warning.value === value;
  if (clashes.length && !changing && !insisting) {
    const message = `${clashMessage(sheet, clashes[0])} Tap again to enter it anyway.`;
    const cells = clashes.flatMap((clash) => clash.cells).filter((other) => other !== id);
    table.update({ warning: { id, value, message, cells } });
    return;
  }
  draft.enter(id, value);
  table.update({ said: `${cellName(sheet, id)}: ${cellValue(sheet, id, value)}.` });
}

export function undo(table) {
  if (!table.draft.canUndo) return;
  table.draft.undo();
  table.update({ said: "Undone." });
}

/** Saves at once, unless the round is a correction or does not add up: those are shown first. */
export function save(table) {
  const { draft } = table;
  if (!draft.ready) {
    if (draft.overtaken) confirmSave(table);
  } else if (draft.fixing && !draft.unsaved) cancel(table);
  else if (draft.fixing || draft.problems.length) table.update({ dialog: { kind: "confirm" } });
  else confirmSave(table);
}

export function confirmSave(table) {
  const { draft } = table;
  if (draft.ready && !draft.problems.every(isMiscount)) return;
  draft.save(draft.problems.length > 0);
  table.update({ said: `Round ${draft.number} entered.` });
}

export function cancel(table) {
  table.draft.cancel();
  table.update();
}

export function fix(table, number, cursor) {
  table.draft.fix(number, cursor);
  table.update();
}
