// The scoresheet as the browser prints it, with no server. It is on the page only for the printer.

/** @import {State} from "../types.js" */

import { range } from "../../../rules/deal.js";
import { ranked } from "../../../rules/standings.js";
import { isolated, nameOf, total } from "../../../rules/words.js";
import { item, list } from "../../../ui/dialog.js";
import { h, redraw } from "../../../ui/dom.js";
import { rulesLine } from "../../house-rules/words.js";
import { pageItem, panel } from "../dialogs.js";
import { longDate, moments, progress } from "../ending/story.js";
import { winnerLine } from "../words.js";
import { scoresheet } from "./scoresheet.js";

// Two such columns fill a page.
const LINES_IN_A_COLUMN = 6;
const printout = document.body.appendChild(document.createElement("div"));
printout.id = "printout";

/** @param {State} state With the server in reach there is a choice, since it makes a PDF. */
export function printSheet(state) {
  function printNow() {
    state.update();
    drawPrintout(state);
    print();
  }
  const choice = () =>
    panel(
      state,
      "Print the scoresheet",
      list(
        item("From this browser", "works anywhere", printNow),
        pageItem(state, "Scoresheet PDF", "to keep or send", "scoresheet"),
      ),
    );
  if (state.phone.link.online) state.update({ dialog: choice });
  else printNow();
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
    h("h2", sheet.finished ? winnerLine(sheet) : "Sparts scoresheet"),
    h(
      "p",
      [
        isolated(phone.group().name || "Sparts"),
        longDate(game.playedOn),
        progress(sheet),
        rulesLine(game.rules),
      ].join(" · "),
    ),
    h("p.results", results),
    h("p", moments(sheet).join(" ")),
    h("div.columns", columns),
  ]);
}

export const clearPrintout = () => redraw(printout, null);
