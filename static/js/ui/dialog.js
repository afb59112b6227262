// The parts that the table's dialogs are made of.

/** @import {Act} from "../rules/types.js" */
/** @import {Child, State} from "../screens/table/types.js" */

import { button, h } from "./dom.js";
import { icon } from "./badges.js";

const cross = icon("M6 6l12 12M18 6 6 18");

/** @type {(state: State, view: (state: State) => Child) => () => void} A handler that opens it. */
export const opens = (state, view) => () => state.update({ dialog: () => view(state) });

/**
 * A dialog's contents. A new title makes a new dialog, which takes the focus.
 * @type {(state: State, title: string, ...children: Child[]) => Child}
 */
export const panel = (state, title, ...children) =>
  h(
    "div.stack.panel",
    { id: `panel-${encodeURIComponent(title)}` },
    h(
      "div.title",
      h("h2", { id: "dialog-title", tabindex: -1 }, title),
      button(".close", closes, { "aria-label": "Close" }, cross),
    ),
    h(
      "div.notice.bad.problems",
      { role: "alert" },
      state.problems.map(({ message }) => h("p", message)),
    ),
    children,
  );

/** @param {Event} event The screen hears of it in the same way as of the Escape key. */
const closes = ({ target }) => target instanceof Element && target.closest("dialog")?.close();

/** @type {(label: Child, hint: Child, action: () => void) => Child} One line of a list. */
export const item = (label, hint, action) =>
  button(".item", action, h("b", label), h("small", hint));

/**
 * A line that leads to one of the server's pages. With the server gone, following it would swap a
 * page that works for the browser's error.
 * @type {(state: State, label: string, hint: string, path: string) => Child}
 */
export function pageItem({ phone, sheet }, label, hint, path) {
  const { home } = phone.page.urls;
  const behind = path && phone.waiting(sheet.game.id).entries > 0;
  if (phone.online() && !behind) {
    const href = home + (path && `games/${sheet.game.id}/${path}`);
    return h("a.item", { href }, h("b", label), h("small", hint));
  }
  const why = phone.online() ? "once everything is saved" : "needs the server";
  return h("button.item", { type: "button", disabled: true }, h("b", label), h("small", why));
}

/** @param {...Child} items */
export const list = (...items) => h("div.items", items);

/**
 * Records the act and closes the dialog. If it is refused, the dialog stays and says why.
 * `clearsFrom` is the first round whose half-entered numbers go with it.
 * @type {(state: State, act: Act, said: string, clearsFrom?: number) => boolean}
 */
export function record(state, act, said, clearsFrom) {
  const problems = state.phone.record(state.gameId, act);
  if (!problems.length && clearsFrom) state.drafts.dropFrom(clearsFrom);
  state.update(problems.length ? { dialog: state.dialog, problems } : { said });
  return !problems.length;
}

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

/** @type {(label: string, attributes: import("../screens/table/types.js").Attributes) => Child} */
export const field = (label, attributes) =>
  h("label.entry-field", h("b", label), h("input", { autocomplete: "off", ...attributes }));

/** @type {(label: Child, ...cells: Child[]) => Child} */
export const tableRow = (label, ...cells) =>
  h(
    "tr",
    h("th", { scope: "row" }, label),
    cells.map((cell) => h("td", cell)),
  );
