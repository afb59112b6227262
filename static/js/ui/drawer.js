// The dialog that slides up from the bottom of the screen.

/** @import {Child} from "./dom.js" */
/** @typedef {[string, ...Child[]] | null | false} Panel A dialog's title, and then its contents. */

import { _ } from "../rules/language.js";
import { icon } from "./badges.js";
import { button, h, redraw } from "./dom.js";
import { ignoreSecondTap } from "./double-tap.js";

const cross = icon("M6 6l12 12M18 6 6 18");

// A tap on the backdrop closes a dialog, as the Escape key does.
addEventListener("click", ({ target }) => target instanceof HTMLDialogElement && target.close());

/**
 * With no panel, it closes. A panel with a new title takes the focus.
 * @type {(dialog: HTMLDialogElement, panel?: Panel) => void}
 */
export function drawDialog(dialog, panel) {
  if (!panel) {
    redraw(dialog, null);
    return dialog.close();
  }
  const [title, ...contents] = panel;
  const closer = button(".close", () => dialog.close(), { "aria-label": _("Close") }, cross);
  const heading = h("div.title", h("h2", { tabindex: -1 }, title), closer);
  const before = dialog.firstChild;
  redraw(dialog, h("div.stack.panel", { id: encodeURIComponent(title) }, heading, contents));
  if (before === dialog.firstChild) return;
  dialog.setAttribute("aria-label", title);
  if (!dialog.open) dialog.showModal();
  if (!document.activeElement?.matches("[autofocus]")) dialog.querySelector("h2")?.focus();
}

/**
 * Gives the answer, or null if the person closes the dialog or leaves the screen.
 * @template Answer
 * @param {string} title
 * @param {(answer: (value: Answer | null) => void, refresh: () => void) => Child} content
 * @returns {Promise<Answer | null>}
 */
export function ask(title, content) {
  return new Promise((resolve) => {
    const dialog = document.body.appendChild(document.createElement("dialog"));
    const dismiss = () => answer(null);
    const refresh = () => drawDialog(dialog, [title, content(answer, refresh)]);

    /** @param {Answer | null} value */
    function answer(value) {
      removeEventListener("popstate", dismiss);
      dialog.onclose = null;
      dialog.close();
      dialog.remove();
      ignoreSecondTap();
      resolve(value);
    }

    dialog.className = "drawer";
    dialog.onclose = dismiss;
    addEventListener("popstate", dismiss);
    refresh();
    ignoreSecondTap();
  });
}
