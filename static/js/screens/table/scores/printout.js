// The scoresheet as the browser prints it, with no server. It is on the page only for the printer.

/** @import {Child} from "../../../ui/dom.js" */
/** @import {State} from "../types.js" */

import { range } from "../../../rules/deal.js";
import { _, pgettext } from "../../../rules/language.js";
import { ranked } from "../../../rules/standings.js";
import { nameOf, total } from "../../../rules/words.js";
import { h, redraw } from "../../../ui/dom.js";
import { rulesLine } from "../../house-rules/words.js";
import { pageOr } from "../dialogs.js";
import { dateline, moments } from "../ending/story.js";
import { winnerLine } from "../words.js";
import { scoresheet } from "./scoresheet.js";

// Two such columns fill a page.
const LINES_IN_A_COLUMN = 6;
const printout = document.body.appendChild(document.createElement("div"));
printout.id = "printout";

/** @type {(state: State, classes: string, icon?: Child) => Child} The server's PDF comes first. */
export function printButton(state, classes, icon) {
  function printHere() {
    state.update();
    drawPrintout(state);
    print();
  }
  return pageOr(state, classes, "scoresheet", printHere, [icon, pgettext("button", "Print")]);
}

/** @param {State} state */
export function drawPrintout({ sheet, phone }) {
  const { lines, places, totals, game } = sheet;
  const columns = range(Math.ceil(lines.length / LINES_IN_A_COLUMN)).map((column) =>
    scoresheet(sheet, lines.slice(column * LINES_IN_A_COLUMN, (column + 1) * LINES_IN_A_COLUMN)),
  );
  const results = ranked(sheet).map((seat) =>
    h("span", `${places[seat]}. ${nameOf(sheet, seat)} `, h("b", total(totals[seat]))),
  );
  redraw(printout, [
    h("h2", sheet.finished ? winnerLine(sheet) : _("Sparts scoresheet")),
    h("p", `${dateline(sheet, phone.group().name)} · ${rulesLine(game.rules)}`),
    h("p.results", results),
    h("p", moments(sheet).join(" ")),
    h("div.columns", columns),
  ]);
}

export const clearPrintout = () => redraw(printout, null);
