// A score's arithmetic, and the look before a save that needs one.

/** @import {Seat} from "../../rules/types.js" */
/** @import {Child, State} from "./types.js" */

import { differing, withKitty } from "../../rules/cells.js";
import { isMiscount } from "../../rules/checks.js";
import {
  arithmetic,
  cellName,
  cellValue,
  clashMessage,
  listed,
  nameOf,
  signed,
  total,
} from "../../rules/words.js";
import { cancel, fix, roundAct, saveNow } from "./actions.js";
import { button, h } from "../../ui/dom.js";
import { panel, tableRow } from "../../ui/dialog.js";

const AS_CALLED =
  "If the cards are already shuffled, save it as called. It scores as entered, and is marked on the scoresheet.";

/** @type {(state: State, number: number, key: Seat) => Child} */
export function scoreInFull(state, number, key) {
  const { sheet, phone, editor } = state;
  const { round, totals = [] } = sheet.lines.find((line) => line.round?.number === number) ?? {};
  if (!round) return null;
  const steps = arithmetic(sheet, round, key).map(([why, points]) => tableRow(why, signed(points)));
  return panel(
    state,
    `${nameOf(sheet, key)}, round ${number}`,
    h(
      "table.sums",
      h("tbody", steps),
      h(
        "tfoot",
        tableRow("This round", signed(round.scores[key].points)),
        tableRow("Total so far", total(totals[key])),
      ),
    ),
    round.asCalled && h("p.notice", "This round does not add up, and stands as called."),
    phone.canScore() &&
      !editor.fixing &&
      button(".button", () => fix(state, number), `Fix round ${number}`),
  );
}

/** @param {State} state */
export function confirmSave(state) {
  const { sheet, editor } = state;
  const { problems, deal, ready, fixing } = editor;
  if (!ready) return null;
  const allowed = problems.every(isMiscount);
  const reasons = problems.map((problem) => h("p", clashMessage(sheet, deal.dealtIn, problem)));
  const label = problems.length ? "Save as called" : "Save correction";
  return panel(
    state,
    problems.length ? "This round does not add up" : "Save this correction?",
    problems.length > 0 && [h("div.notice.bad", reasons), allowed && h("p", AS_CALLED)],
    fixing && consequences(state),
    h(
      "div.buttons",
      button(".button", () => state.update(), "Go back"),
      allowed &&
        button(".button.primary", () => saveNow(state), { autofocus: !problems.length }, label),
    ),
  );
}

/** @param {State} state */
function consequences(state) {
  const { sheet, editor, phone, gameId } = state;
  const { base, deal, draft } = editor;
  const cells = withKitty(editor.cells);
  const after = phone.preview(gameId, roundAct(state, cells));
  /** @param {Seat[]} keys */
  const names = (keys) => listed(keys.map((key) => nameOf(sheet, key))) || "nobody";
  /** @type {(id: string, value?: number) => string} */
  const value = (id, value) => cellValue(sheet, id, value, deal.dealtIn.length);
  const changes = differing(base, cells)
    .filter((id) => id in cells)
    .map((id) => `${cellName(sheet, id)}: ${value(id, base[id])} → ${value(id, cells[id])}`);
  if (draft.sitters) {
    changes.unshift(`Sat out: ${names(sheet.deal(deal.number).sitters)} → ${names(deal.sitters)}`);
  }
  /** @param {Seat} key */
  const totalsRow = (key) => {
    const [old, next] = [sheet.totals[key], after.totals[key]];
    return tableRow(
      nameOf(sheet, key),
      total(old),
      old === next ? total(next) : h("b", total(next)),
    );
  };
  const [was, now] = [names(sheet.leaders), names(after.leaders)];
  const first = sheet.finished ? "winner" : "leader";
  const headings = ["Totals", "Now", "After"].map((label) => h("th", label));
  return [
    h("p", changes.join(". ")),
    h("table.sums", h("thead", h("tr", headings)), h("tbody", sheet.order.map(totalsRow))),
    was === now
      ? h("p.muted", `The ${first} stays the same.`)
      : h("p.notice", `The ${first} changes from ${was} to ${now}.`),
  ];
}

/** @param {State} state */
export const confirmLeaving = (state) =>
  state.editor.fixing &&
  panel(
    state,
    "Leave this correction?",
    h("p", `Your changes to round ${state.editor.deal.number} are not saved.`),
    h(
      "div.buttons",
      button(".button.danger", () => cancel(state), "Drop them"),
      button(".button.primary", () => state.update(), "Keep fixing"),
    ),
  );
