// The parts that dialogs are made of.

/** @import {Attributes, Child} from "./dom.js" */

import { button, h } from "./dom.js";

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

/** @type {(input: Attributes, ...label: Child[]) => Child} A radio button or a checkbox. */
export const choice = (input, ...label) => h("label.chip", h("input", input), label);

/** @type {(label: Child, ...cells: Child[]) => Child} */
export const tableRow = (label, ...cells) =>
  h(
    "tr",
    h("th", { scope: "row" }, label),
    cells.map((cell) => h("td", cell)),
  );
