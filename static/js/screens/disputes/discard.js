// A button that throws entries away, after asking.

/** @import {Phone} from "../../sync/types.js" */

import { button, h } from "../../ui/dom.js";

/** @type {string | null} What the open question is about. */
let asking = null;

/**
 * The question opens under the button, which stays where it is. A second tap on it, or a thumb on
 * its way to the keypad, therefore cannot answer the question.
 * @param {Phone} phone
 * @param {{id: string, label: string, discard: () => void}} what
 */
export function discardButton(phone, { id, label, discard }) {
  /** @param {string | null} about */
  const ask = (about) => {
    asking = about;
    phone.redraw();
  };
  const yes = () => {
    asking = null;
    discard();
  };
  const open = asking === id;
  return h(
    "div.discard",
    button(".button.danger", () => ask(id), { "aria-expanded": String(open) }, label),
    open && [
      h("p", "It cannot be brought back."),
      h(
        "div.buttons",
        button(".button", () => ask(null), "Keep it"),
        button(".button.danger", yes, "Yes, discard"),
      ),
    ],
  );
}
