// How the table's dialogs open, act on the game and close.

/** @import {Act} from "../../sync/types.js" */
/** @import {Child} from "../../ui/dom.js" */
/** @import {Dialog, State} from "./types.js" */

import { _ } from "../../rules/language.js";
import { button, h } from "../../ui/dom.js";

/** @type {(state: State, dialog: Dialog) => () => void} A handler that opens it. */
export const opens = (state, dialog) => () => state.update({ dialog });

/** @type {(state: State, refusal: string) => void} The dialog stays, with what was typed. */
export const refuse = (state, refusal) => state.update({ dialog: state.dialog, refusal });

/**
 * Records the act and closes the dialog. If it is refused, the dialog stays and says why.
 * `clearsFrom` is the first round whose half-entered numbers go with it.
 * @type {(state: State, act: Act, said?: string, clearsFrom?: number) => boolean}
 */
export function record(state, act, said = "", clearsFrom = 0) {
  const [problem] = state.phone.record(state.sheet, act);
  if (!problem && clearsFrom) state.drafts.dropFrom(clearsFrom);
  if (problem) refuse(state, problem);
  else state.update({ said });
  return !problem;
}

/** @param {State} state Whether the server has this game exactly as it is on screen. */
export const isInStep = ({ phone, sheet }) =>
  phone.link.online && !phone.unsent(sheet.game.id).length;

/** @type {(state: State, path: string) => string} One of the server's pages about this game. */
export const gamePage = ({ phone, sheet }, path) =>
  `${phone.page.urls.home}games/${sheet.game.id}/${path}`;

/**
 * A link to one of those pages or, while the server lacks the game, a button that does without.
 * @type {(state: State, classes: string, path: string, instead: () => void, label: Child) => Child}
 */
export const pageOr = (state, classes, path, instead, label) =>
  isInStep(state)
    ? h(`a${classes}`, { href: gamePage(state, path) }, label)
    : button(classes, instead, label);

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
  const why = link.online ? _("once everything is saved") : _("needs the server");
  return h("button.item", { type: "button", disabled: true }, h("b", label), h("small", why));
}
