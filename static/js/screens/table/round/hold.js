// Keeps the keys from changing their meaning under a thumb.
//
// When another phone answers the question on screen, a thumb here may already be on its way. So the
// answer shows at once, but the question stays for a moment longer, and a tap lands on it.

/** @import {Sheet} from "../../../rules/types.js" */
/** @import {Editor, State} from "../types.js" */

import { parts } from "../../../rules/cells.js";
import { openEditor } from "./editor.js";

// Longer than it takes to hear a number and tap it.
const HOLD_MS = 1500;

/** @type {(sheet: Sheet, editor: Editor) => string} */
function asked({ names, finished }, { draft, cursor = "", cells }) {
  const who = names[parts(cursor)[1]];
  return [finished, draft.number, draft.deal, cursor, who, cells[cursor]].join();
}

/**
 * Gives a function to call before drawing news from other phones.
 * @type {(state: State, signal: AbortSignal) => (sheet: Sheet | null) => void}
 */
export function holdQuestions(state, signal) {
  let timer = 0;
  function releaseLater() {
    clearTimeout(timer);
    timer = setTimeout(() => {
      state.held = null;
      state.draw();
    }, HOLD_MS);
  }
  addEventListener("pointerdown", () => state.held && releaseLater(), { signal });

  return (sheet) => {
    const { editor, held, drafts, view } = state;
    if (!sheet || held || !["entry", "own"].includes(view) || !editor.cursor) return;
    const next = openEditor(sheet, drafts.current(sheet), { own: editor.own });
    if (asked(sheet, next) === asked(state.sheet, editor)) return;
    const { draft, cursor, pile, seen } = editor;
    state.held = { ...draft, cursor, pile, seen };
    releaseLater();
  };
}
