// What opens over the screen: a score's arithmetic, and the look before a save that needs one.

import { differing, withKitty } from "../../game/cells.js";
import { sheetOf } from "../../game/sheet.js";
import { isMiscount } from "../../game/sparts.js";
import { confirmSave, fix } from "../actions.js";
import { button, h } from "../dom.js";
import {
  arithmetic,
  cellName,
  cellValue,
  clashMessage,
  listed,
  nameOf,
  signed,
  total,
} from "../words.js";

const title = (words) => h("h2", { id: "dialog-title" }, words);
const row = (label, ...cells) =>
  h(
    "tr",
    h("th", { scope: "row" }, label),
    cells.map((cell) => h("td", cell)),
  );

export const explain = (table, number, seat) =>
  table.update({ dialog: { kind: "score", number, seat } });

export const dialogContent = (table) =>
  (table.dialog.kind === "score" ? score : confirm)(table, table.dialog);

function score(table, { number, seat }) {
  const { sheet, page } = table;
  const line = sheet.lines.find(({ round }) => round?.number === number);
  if (!line) return null;
  const { round, totals } = line;
  return [
    h(
      "div.stack",
      title(`${nameOf(sheet, seat)}, round ${number}`),
      h(
        "table.sums",
        h(
          "tbody",
          arithmetic(sheet, round, seat).map(([why, points]) => row(why, signed(points))),
        ),
        h(
          "tfoot",
          row("This round", signed(round.scores[seat].points)),
          row("Total so far", total(totals[seat])),
        ),
      ),
      sheet.asCalled(round) && h("p.notice", "This round does not add up, and stands as called."),
      h(
        "div.buttons",
        button(".button", () => table.update(), "Close"),
        page.canScore && button(".button", () => fix(table, number), `Fix round ${number}`),
      ),
    ),
  ];
}

function confirm(table) {
  const { sheet, editor } = table;
  if (!editor.ready) return null;
  const { problems } = editor;
  const allowed = problems.every(isMiscount);
  const label = problems.length ? "Save as called" : "Save correction";
  return [
    h(
      "div.stack",
      title(problems.length ? "This round does not add up" : "Save this correction?"),
      problems.length > 0 && [
        h(
          "div.notice.bad",
          problems.map((problem) => h("p", clashMessage(sheet, problem))),
        ),
        allowed &&
          h(
            "p",
            "If the cards are already shuffled, save it as called. It scores as entered, and is marked on the scoresheet.",
          ),
      ],
      editor.fixing && consequences(table),
      h(
        "div.buttons",
        button(".button", () => table.update(), "Go back"),
        allowed &&
          button(
            ".button.primary",
            () => confirmSave(table),
            { autofocus: !problems.length },
            label,
          ),
      ),
    ),
  ];
}

function consequences({ sheet, editor, entries }) {
  const { number, base } = editor;
  const cells = withKitty(editor.cells);
  const after = sheetOf(sheet.game, [...entries, { number, base, cells }]);
  const change = (id) =>
    `${cellName(sheet, id)}: ${cellValue(sheet, id, base[id])} → ${cellValue(sheet, id, cells[id])}`;
  const [was, now] = [sheet, after].map(({ leaders }) =>
    listed(leaders.map((seat) => nameOf(sheet, seat))),
  );
  const first = sheet.finished ? "winner" : "leader";
  const totalsRow = (seat) => {
    const [old, next] = [sheet.totals[seat], after.totals[seat]];
    return row(nameOf(sheet, seat), total(old), old === next ? total(next) : h("b", total(next)));
  };
  return [
    h("p", differing(base, cells).map(change).join(". ")),
    h(
      "table.sums",
      h(
        "thead",
        h(
          "tr",
          ["Totals", "Now", "After"].map((label) => h("th", label)),
        ),
      ),
      h("tbody", sheet.order.map(totalsRow)),
    ),
    was === now
      ? h("p.muted", `The ${first} stays the same.`)
      : h("p.notice", `The ${first} changes from ${was} to ${now}.`),
  ];
}
