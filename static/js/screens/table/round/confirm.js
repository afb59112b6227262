// The look before a save that needs one: a correction, or a round that does not add up.

/** @import {Cells, Seat} from "../../../rules/types.js" */
/** @import {Child} from "../../../ui/dom.js" */
/** @import {Dialog, State} from "../types.js" */

import { differing } from "../../../rules/cells.js";
import { isMiscount } from "../../../rules/checks.js";
import { _, pgettext } from "../../../rules/language.js";
import { cellName, cellValue, clashMessage, nameOf, total } from "../../../rules/words.js";
import { tableRow } from "../../../ui/dialog.js";
import { button, h } from "../../../ui/dom.js";
import { namesOf } from "../words.js";
import { cancel, numbersAct, saveNow } from "./actions.js";

/** @type {Dialog} */
export function confirmSave(state) {
  const { sheet, editor } = state;
  const { problems, deal, scored, fixing } = editor;
  if (!scored) return null;
  const allowed = problems.every(isMiscount);
  const reasons = problems.map((problem) => h("p", clashMessage(sheet, deal.dealtIn, problem)));
  const asCalled = _(
    "If it is too late to put right, save it as called. It scores as entered, and is marked on the scoresheet.",
  );
  const label = problems.length ? _("Save as called") : _("Save correction");
  return [
    problems.length ? _("This round does not add up") : _("Save this correction?"),
    problems.length > 0 && [h("div.notice.bad", reasons), allowed && h("p", asCalled)],
    fixing && consequences(state, scored.cells),
    h(
      "div.buttons",
      button(".button", () => state.update(), _("Back")),
      allowed &&
        button(".button.primary", () => saveNow(state), { autofocus: !problems.length }, label),
    ),
  ];
}

/** @type {(state: State, cells: Cells) => Child} */
function consequences({ sheet, editor, phone }, cells) {
  const { seen, deal, draft } = editor;
  const after = phone.preview(sheet, numbersAct(editor, cells, true));
  /** @param {Seat[]} seats */
  const names = (seats) => namesOf(sheet, seats) || _("Nobody");
  /** @type {(id: string, value?: number) => string} */
  const value = (id, value) => cellValue(sheet, id, value, deal.dealtIn.length);
  const changes = differing(seen, cells)
    .filter((id) => id in cells)
    .map((id) => `${cellName(sheet, id)}: ${value(id, seen[id])} → ${value(id, cells[id])}`);
  if (draft.sitters) {
    changes.unshift(
      `${_("Sat out")}: ${names(sheet.deal(deal.number).sitters)} → ${names(deal.sitters)}`,
    );
  }
  /** @param {Seat} seat */
  const totalsRow = (seat) => {
    const [old, next] = [total(sheet.totals[seat]), total(after.totals[seat])];
    return tableRow(nameOf(sheet, seat), old, old === next ? next : h("b", next));
  };
  const [was, now] = [names(sheet.leaders), names(after.leaders)];
  const moves = sheet.finished
    ? _("The winner changes from {was} to {now}.", { was, now })
    : _("The leader changes from {was} to {now}.", { was, now });
  const headings = [
    _("Totals"),
    pgettext("column heading: before a correction", "Now"),
    pgettext("column heading: after a correction", "After"),
  ].map((label) => h("th", label));
  return [
    h("p", changes.join(". ")),
    h("table.sums", h("thead", h("tr", headings)), h("tbody", sheet.seats.map(totalsRow))),
    was !== now && h("p.notice", moves),
  ];
}

/** @type {Dialog} */
export const confirmLeaving = (state) =>
  state.editor.fixing && [
    _("Leave this correction?"),
    h(
      "p",
      _("Your changes to round {number} are not saved.", { number: state.editor.deal.number }),
    ),
    h(
      "div.buttons",
      button(".button.danger", () => cancel(state), _("Drop them")),
      button(".button.primary", () => state.update(), _("Keep fixing")),
    ),
  ];
