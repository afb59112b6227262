// The standings and the scoresheet, which is also all that a watcher sees.

/** @import {State} from "../types.js" */

import { _ } from "../../../rules/language.js";
import { button, h } from "../../../ui/dom.js";
import { opens } from "../dialogs.js";
import { moments } from "../ending/story.js";
import { fix, showSheet } from "../round/actions.js";
import { alertOf } from "../round/question.js";
import { scoreInFull } from "./arithmetic.js";
import { printButton } from "./printout.js";
import { scoresheet } from "./scoresheet.js";
import { race, standings } from "./standings.js";

/** @param {State} state */
export function scores(state) {
  const { sheet, phone, view, editor, me } = state;
  // Whoever keeps score has the totals in view already, and comes here for the sheet.
  const watching = !phone.canScore() && !sheet.finished;
  return h(
    "section.scores",
    { id: "scores-view" },
    h(
      "div.scrolls",
      { tabindex: 0, role: "region", "aria-label": _("Scores") },
      watching && [editor.allIn && h("p.notice.bad", alertOf(state)), standings(sheet, me)],
      rounds(state),
    ),
    view === "scores" && !watching && h("div.actions", actions(state)),
  );
}

/** @param {State} state */
function rounds(state) {
  const { sheet, phone, editor, me } = state;
  if (sheet.game.finalTotals) return null;
  if (!sheet.lines.length)
    return h("p.muted.hint", _("The scoresheet starts when the first round is saved."));
  const taps = {
    /** @type {(number: number, seat: number) => void} */
    explain: (number, seat) => opens(state, () => scoreInFull(state, number, seat))(),
    fix: phone.canScore() && !editor.fixing ? fix.bind(null, state) : undefined,
  };
  return [
    sheet.finished && [race(sheet), moments(sheet).map((moment) => h("p.moment", moment))],
    scoresheet(sheet, [...sheet.lines].reverse(), taps, me),
    h("p.muted.hint", _("The latest round is at the top. Tap a total for its arithmetic.")),
    !sheet.finished && race(sheet),
  ];
}

/** @param {State} state */
function actions(state) {
  const { finished, number } = state.sheet;
  const back = finished ? _("Back to the result") : _("Back to round {number}", { number });
  return [
    printButton(state, ".button"),
    button(".button.primary.grows", () => showSheet(state, false), back),
  ];
}
