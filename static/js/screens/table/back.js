// Makes the Back button leave a correction or the scoresheet, and not the game.
// Each of those adds one entry to the browser's history, at the same address.

/** @import {State} from "./types.js" */

import { cancel, showSheet } from "./round/actions.js";
import { confirmLeaving } from "./round/confirm.js";

/** @returns {{depth: number, atSheet: boolean}} */
export const historyEntry = () => history.state?.table ?? { depth: 0, atSheet: false };

/**
 * Gives a function that brings the history into step with the screen. Call it after each draw.
 * @type {(state: State, signal: AbortSignal) => () => void}
 */
export function followBack(state, signal) {
  const depthShown = () => Number(state.atSheet) + Number(state.editor.fixing);
  let goingBack = false;

  function keepInStep() {
    if (goingBack) return;
    const [wanted, { depth }] = [depthShown(), historyEntry()];
    if (wanted > depth) {
      history.pushState({ table: { depth: depth + 1, atSheet: state.atSheet } }, "");
      keepInStep();
    } else if (wanted < depth) {
      goingBack = true;
      history.go(wanted - depth);
    }
  }

  function moved() {
    if (!state.editor) return;
    const byPerson = !goingBack && historyEntry().depth < depthShown();
    goingBack = false;
    if (!byPerson) keepInStep();
    else if (!state.editor.fixing) showSheet(state, false);
    else if (!state.editor.changed) cancel(state);
    else state.update({ dialog: confirmLeaving });
  }
  addEventListener("popstate", moved, { signal });
  return keepInStep;
}
