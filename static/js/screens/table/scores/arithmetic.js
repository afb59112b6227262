// One player's score in one round, taken apart.

/** @import {Seat} from "../../../rules/types.js" */
/** @import {Panel} from "../../../ui/drawer.js" */
/** @import {State} from "../types.js" */

import { arithmetic } from "../../../rules/arithmetic.js";
import { _ } from "../../../rules/language.js";
import { nameOf, signed, total } from "../../../rules/words.js";
import { tableRow } from "../../../ui/dialog.js";
import { button, h } from "../../../ui/dom.js";
import { fix } from "../round/actions.js";

/** @type {(state: State, number: number, seat: Seat) => Panel} */
export function scoreInFull(state, number, seat) {
  const { sheet, phone, editor } = state;
  const { round, totals = [] } = sheet.lines.find((line) => line.round?.number === number) ?? {};
  if (!round?.scores[seat]) return null;
  const steps = arithmetic(sheet.game.rules, round, seat).map(([why, sum]) =>
    tableRow(why, signed(sum)),
  );
  return [
    _("{name}, round {number}", { name: nameOf(sheet, seat), number }),
    h(
      "table.sums",
      h("tbody", steps),
      h(
        "tfoot",
        tableRow(_("This round"), signed(round.scores[seat].points)),
        tableRow(_("Total so far"), total(totals[seat])),
      ),
    ),
    round.asCalled && h("p.notice", _("Round {number} stands as called.", { number })),
    phone.canScore() &&
      !editor.fixing &&
      button(".button", () => fix(state, number), _("Fix round {number}", { number })),
  ];
}
