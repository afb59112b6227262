// A round that two phones entered differently, side by side for a person to choose.

/** @import {Cells, Entry, Round, RoundChange, Sheet} from "../../rules/types.js" */
/** @import {Phone, Trouble} from "../../sync/types.js" */
/** @import {Child} from "../table/types.js" */
/** @typedef {{phone: Phone, sheet: Sheet, entry: Entry & RoundChange, theirs: Round}} Dispute */

import { isScored } from "../../rules/cells.js";
import { clashes, isMiscount } from "../../rules/checks.js";
import { cellName, cellValue, clashMessage } from "../../rules/words.js";
import { button, h } from "../../ui/dom.js";
import { roundTable } from "./round.js";

const [MINE, THEIRS] = ["This phone", "Other phone"];

/** @type {{entry: string, cells: Cells, side?: string}} What has been chosen so far, and for which entry. */
let chosen = { entry: "", cells: {} };

/** @type {(dispute: Dispute, changes: Partial<RoundChange>) => void} */
function settle({ phone, sheet, entry, theirs }, changes) {
  const seen = { base: theirs.cells, baseSitters: theirs.sitters, history: sheet.game.history };
  const wipes = sheet.wipes(entry.number);
  const { outbox } = phone;
  outbox.change(entry, {
    ...entry,
    ...seen,
    ...changes,
    wipes,
    people: sheet.people,
    sentAt: undefined,
  });
  phone.retry(entry.game);
}

/** @type {(dispute: Dispute, trouble: Trouble) => Child} */
export function differentNumbers(dispute, { merged = {}, conflicts = [] }) {
  const { phone, sheet, entry, theirs } = dispute;
  const { dealtIn } = sheet.deal(entry.number);
  const choices = chosen.entry === entry.id ? chosen.cells : {};
  const sides = Object.entries({ [MINE]: entry.cells, [THEIRS]: theirs.cells });
  /** @type {(ids: string[], from: Cells) => () => void} */
  const choose = (ids, from) => () => {
    const cells = { ...choices, ...Object.fromEntries(ids.map((id) => [id, from[id]])) };
    chosen = { entry: entry.id, cells };
    phone.redraw();
  };
  /** @param {string} id */
  function row(id) {
    const options = sides.map(([side, from]) => {
      const value = cellValue(sheet, id, from[id], dealtIn.length);
      const attributes = {
        "aria-pressed": String(choices[id] === from[id]),
        "aria-label": `${cellName(sheet, id)}, ${side}: ${value}`,
      };
      return h("td", button(".button.choice", choose([id], from), attributes, h("span", value)));
    });
    return h("tr", h("th", { scope: "row" }, cellName(sheet, id)), options);
  }
  const headings = sides.map(([side, from]) =>
    h("th", button(".button", choose(conflicts, from), side)),
  );

  const decided = conflicts.every((id) => sides.some(([, from]) => from[id] === choices[id]));
  const cells = { ...merged, ...Object.fromEntries(conflicts.map((id) => [id, choices[id]])) };
  const problems = decided && isScored(cells) ? clashes(cells, dealtIn, sheet.game.rules) : [];
  const messages = problems.map((problem) => h("p", clashMessage(sheet, dealtIn, problem)));
  return [
    h("h2", `Two phones differ on round ${entry.number}`),
    h("p", "Tap the right one in each row, or a heading for all."),
    h("table.sides", h("thead", h("tr", h("td"), headings)), h("tbody", conflicts.map(row))),
    messages.length > 0 && h("div.notice.bad", messages),
    button(
      ".button.primary",
      () => settle(dispute, { cells, asCalled: problems.length > 0 }),
      { disabled: !decided || !problems.every(isMiscount) },
      problems.length ? "Save as called" : "Save these",
    ),
  ];
}

/**
 * Numbers from different deals cannot be mixed, so one phone's round is kept whole.
 * @type {(dispute: Dispute) => Child}
 */
export function differentPlayers(dispute) {
  const { phone, sheet, entry, theirs } = dispute;
  const { number } = entry;
  const { names, order } = sheet;
  const keepTheirs = () => {
    for (const each of phone.outbox.of(entry.game)) {
      if (each.kind === "round" && each.number === number) phone.outbox.remove(each);
    }
    phone.retry(entry.game);
  };
  const side = chosen.entry === entry.id ? chosen.side : undefined;
  /** @type {(label: string, round: {cells: Cells, sitters: number[]}, allowed: boolean) => Child} */
  function option(label, round, allowed) {
    const choose = () => {
      chosen = { entry: entry.id, cells: {}, side: label };
      phone.redraw();
    };
    const state = { "aria-pressed": String(side === label), disabled: !allowed };
    const caption = label === MINE ? "Not saved" : "Saved";
    return [
      button(".button.choice", choose, state, label),
      roundTable({ ...round, number, names, order, caption }),
    ];
  }
  const save = () => (side === MINE ? settle(dispute, {}) : keepTheirs());
  return [
    h("h2", `Two phones differ on who played round ${number}`),
    h("p", "Tap the phone that has it right. The other’s numbers are dropped."),
    // Bids alone cannot replace a scored round.
    option(MINE, entry, isScored(entry.cells) || !isScored(theirs.cells)),
    option(THEIRS, theirs, true),
    button(".button.primary", save, { disabled: !side }, "Save that one"),
  ];
}
