// How the table's dialogs open, act on the game and close.

/** @import {Act} from "../../sync/types.js" */
/** @import {Child} from "../../ui/dom.js" */
/** @import {State} from "./types.js" */

import { dialogPanel } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";

/** @type {(state: State, dialog: (state: State) => Child) => () => void} A handler that opens it. */
export const opens = (state, dialog) => () => state.update({ dialog });

/** @type {(state: State, title: string, ...children: Child[]) => Child} */
export function panel({ problems }, title, ...children) {
  const messages = problems.map(({ message }) => h("p", message));
  return dialogPanel(title, h("div.notice.bad.problems", { role: "alert" }, messages), children);
}

/** @type {(state: State, message: string) => void} The dialog stays, with what was typed. */
export const refuse = (state, message) =>
  state.update({ dialog: state.dialog, problems: [{ code: "bad_input", message }] });

/**
 * Records the act and closes the dialog. If it is refused, the dialog stays and says why.
 * `clearsFrom` is the first round whose half-entered numbers go with it.
 * @type {(state: State, act: Act, said: string, clearsFrom?: number) => boolean}
 */
export function record(state, act, said, clearsFrom) {
  const problems = state.phone.record(state.sheet, act);
  if (!problems.length && clearsFrom) state.drafts.dropFrom(clearsFrom);
  state.update(problems.length ? { dialog: state.dialog, problems } : { said });
  return !problems.length;
}

/** @param {State} state Whether the server has this game exactly as it is on screen. */
export const isInStep = ({ phone, sheet }) =>
  phone.link.online && !phone.unsent(sheet.game.id).length;

/** @type {(state: State, path: string) => string} One of the server's pages about this game. */
export const gamePage = ({ phone, sheet }, path) =>
  `${phone.page.urls.home}games/${sheet.game.id}/${path}`;

/**
 * A line that leads to one of the server's pages. With the server gone, following it would swap a
 * page that works for the browser's error.
 * @type {(state: State, label: string, hint: string, path: string) => Child}
 */
export function pageItem(state, label, hint, path) {
  const { hasServer, link } = state.phone;
  if (!hasServer) return null;
  if (isInStep(state)) {
    return h("a.item", { href: gamePage(state, path) }, h("b", label), h("small", hint));
  }
  const why = link.online ? "once everything is saved" : "needs the server";
  return h("button.item", { type: "button", disabled: true }, h("b", label), h("small", why));
}
