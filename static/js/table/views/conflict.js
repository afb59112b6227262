// Cells that two phones entered differently, side by side for a person to choose.

import { isScored } from "../../game/cells.js";
import { clashes, isMiscount } from "../../game/sparts.js";
import { retry } from "../actions.js";
import { button, h } from "../dom.js";
import { cellName, cellValue, clashMessage } from "../words.js";

export function conflict(table) {
  const {
    sheet,
    trouble: { entry, cells, conflicts, theirs },
  } = table;
  const choices = table.choices ?? {};
  const sides = { "This phone": entry.cells, "Other phone": theirs };
  const choose = (ids, from) =>
    table.update({
      choices: { ...choices, ...Object.fromEntries(ids.map((id) => [id, from[id]])) },
    });
  const option = (id, [side, from]) =>
    h(
      "td",
      button(
        ".button.choice",
        () => choose([id], from),
        {
          "aria-pressed": String(choices[id] === from[id]),
          "aria-label": `${cellName(sheet, id)}, ${side}: ${cellValue(sheet, id, from[id])}`,
        },
        h("span.clip", cellValue(sheet, id, from[id])),
      ),
    );

  const decided = conflicts.every((id) => [entry.cells[id], theirs[id]].includes(choices[id]));
  const settled = { ...cells, ...Object.fromEntries(conflicts.map((id) => [id, choices[id]])) };
  const problems =
    decided && isScored(settled) ? clashes(settled, sheet.players, sheet.game.rules) : [];
  const settle = () =>
    retry(table, [entry], { base: theirs, cells: settled, asCalled: problems.length > 0 });
  return [
    h("h2", `Two phones differ on round ${entry.number}`),
    h("p", "Tap the right one in each row, or a heading for all."),
    h(
      "table.sides",
      h(
        "thead",
        h(
          "tr",
          h("td"),
          Object.entries(sides).map(([side, from]) =>
            h(
              "th",
              button(".button", () => choose(conflicts, from), side),
            ),
          ),
        ),
      ),
      h(
        "tbody",
        conflicts.map((id) =>
          h(
            "tr",
            h("th", { scope: "row" }, cellName(sheet, id)),
            Object.entries(sides).map((side) => option(id, side)),
          ),
        ),
      ),
    ),
    problems.length > 0 &&
      h(
        "div.notice.bad",
        problems.map((problem) => h("p", clashMessage(sheet, problem))),
      ),
    button(
      ".button.primary",
      settle,
      { disabled: !decided || !problems.every(isMiscount) },
      problems.length ? "Save as called" : "Save these",
    ),
  ];
}
