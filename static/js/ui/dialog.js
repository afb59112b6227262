// The parts that dialogs are made of.

/** @import {Attributes, Child} from "./dom.js" */

import { icon } from "./badges.js";
import { button, h } from "./dom.js";

const cross = icon("M6 6l12 12M18 6 6 18");

/**
 * A dialog's contents. A new title makes a new dialog, which takes the focus.
 * @type {(title: string, ...children: Child[]) => Child}
 */
export const dialogPanel = (title, ...children) =>
  h(
    "div.stack.panel",
    { id: `panel-${encodeURIComponent(title)}` },
    h(
      "div.title",
      h("h2", { id: "dialog-title", tabindex: -1 }, title),
      button(".close", closes, { "aria-label": "Close" }, cross),
    ),
    children,
  );

/** @param {Event} event The screen hears of it in the same way as of the Escape key. */
const closes = ({ target }) => target instanceof Element && target.closest("dialog")?.close();

/** @type {(label: Child, hint: Child, action: () => void) => Child} One line of a list. */
export const item = (label, hint, action) =>
  button(".item", action, h("b", label), h("small", hint));

/** @param {...Child} items */
export const list = (...items) => h("div.items", items);

/**
 * `submit` is given a function that reads a field by its name.
 * @type {(submit: (field: (name: string) => string) => void, ...children: Child[]) => Child}
 */
export function form(submit, ...children) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const fields = new FormData(event.target);
    submit((name) => `${fields.get(name) ?? ""}`);
  };
  return h("form.fields", { onsubmit, novalidate: true }, children);
}

/** @type {(label: string, attributes: Attributes) => Child} */
export const field = (label, attributes) =>
  h("label.entry-field", h("b", label), h("input", { autocomplete: "off", ...attributes }));

/** @type {(label: Child, ...cells: Child[]) => Child} */
export const tableRow = (label, ...cells) =>
  h(
    "tr",
    h("th", { scope: "row" }, label),
    cells.map((cell) => h("td", cell)),
  );
