// A question in a dialog of its own, which any screen can ask.

/** @import {Child} from "./dom.js" */

import { icon } from "./badges.js";
import { button, h, redraw } from "./dom.js";
import { ignoreSecondTap } from "./double-tap.js";

const cross = icon("M6 6l12 12M18 6 6 18");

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
    const close = () => answer(null);

    /** @param {Answer | null} value */
    function answer(value) {
      removeEventListener("popstate", close);
      dialog.close();
      dialog.remove();
      ignoreSecondTap();
      resolve(value);
    }

    function refresh() {
      const heading = h("h2", { tabindex: -1, autofocus: true }, title);
      const closer = button(".close", close, { "aria-label": "Close" }, cross);
      redraw(
        dialog,
        h("div.stack.panel", h("div.title", heading, closer), content(answer, refresh)),
      );
    }

    dialog.className = "drawer";
    dialog.setAttribute("aria-label", title);
    dialog.oncancel = close;
    dialog.addEventListener("click", ({ target }) => target === dialog && close());
    addEventListener("popstate", close);
    refresh();
    dialog.showModal();
    ignoreSecondTap();
  });
}
