// The scoresheet. Every line is named at its left, so that it needs no legend.

/** @import {Adjustment, Seat, Line, ScoredRound, Sheet} from "../../../rules/types.js" */
/** @import {Child} from "../../../ui/dom.js" */

import { _, pgettext } from "../../../rules/language.js";
import { nameOf, signed, total } from "../../../rules/words.js";
import { badge, fittedName, playingCard } from "../../../ui/badges.js";
import { button, h } from "../../../ui/dom.js";
import { cheers } from "../ending/story.js";
import { headings } from "../words.js";

/**
 * What a tap does. On paper there is neither.
 * @typedef {{explain?: (number: number, seat: Seat) => void, fix?: (number: number) => void}} Taps
 */

/** @type {(sheet: Sheet, lines: Line[], taps?: Taps, me?: Seat) => Child} */
export function scoresheet(sheet, lines, taps = {}, me = undefined) {
  /** @param {Seat} seat */
  const heading = (seat) =>
    h(
      "th",
      { scope: "col", is: { mine: seat === me } },
      badge(sheet.looks[seat]),
      taps.explain ? fittedName(sheet, seat, "sheet") : h("span.name", nameOf(sheet, seat)),
    );
  return h(
    "table.sheet",
    { variables: { players: sheet.seats.length } },
    h("caption.unseen", _("Scoresheet")),
    h("thead", h("tr", h("td"), sheet.seats.map(heading))),
    lines.map(({ round, adjustment, totals }) =>
      round
        ? roundLines(sheet, round, totals, taps)
        : adjustment && adjustmentLines(sheet, adjustment, totals),
    ),
  );
}

/** @type {(sheet: Sheet, round: ScoredRound, totals: number[], taps: Taps) => Child} */
function roundLines(sheet, round, totals, { explain, fix }) {
  const { number, cells, scores, dealer } = round;
  const label = headings();
  /** @type {[string, string, (seat: Seat) => Child][]} */
  const rows = [
    ["count", label.bid, (seat) => cells[`bids.${seat}`]],
    ["count", label.took, (seat) => cells[`tricks.${seat}`]],
    ["earned", label.points, (seat) => signed(scores[seat].bid)],
    ["count", label.hearts, (seat) => cells[`hearts.${seat}`]],
    ["count", label.cards, (seat) => scores[seat].held.map(playingCard)],
    ["earned", label.points, (seat) => signed(scores[seat].cards)],
  ];
  if (sheet.game.rules.bag_limit)
    rows.splice(2, 0, ["count", label.bags, (seat) => scores[seat].bags]);
  /** @param {Seat} seat */
  const satOut = (seat) =>
    h(
      "td.sat-out",
      { rowspan: rows.length },
      h("span", _("sat out")),
      scores[seat].sitOut !== 0 && h("div", signed(scores[seat].sitOut)),
    );
  /** @param {Seat} seat */
  const totalCell = (seat) => {
    const figure = total(totals[seat]);
    return h("td", explain ? button(".score", () => explain(number, seat), figure) : figure);
  };
  const notes = [
    _("{name} dealt", { name: nameOf(sheet, dealer) }),
    ...cheers(sheet, round),
    round.corrected && pgettext("a round", "Corrected"),
    round.asCalled && _("As called"),
  ];
  return h(
    "tbody",
    band(
      sheet,
      _("Round {number}", { number }),
      notes.filter(Boolean).join(" · "),
      fix &&
        button(
          ".fix",
          () => fix(number),
          { "aria-label": _("Fix round {number}", { number }) },
          pgettext("button: correct a round", "Fix"),
        ),
    ),
    rows.map(([kind, heading, value], index) =>
      h(
        `tr.${kind}`,
        h("th", { scope: "row" }, heading),
        sheet.seats.map((seat) =>
          scores[seat].satOut ? index === 0 && satOut(seat) : h("td", value(seat)),
        ),
      ),
    ),
    h("tr.so-far", h("th", { scope: "row" }, label.total), sheet.seats.map(totalCell)),
  );
}

/** @type {(sheet: Sheet, adjustment: Adjustment, totals: number[]) => Child} */
function adjustmentLines(sheet, { seat, points, reason }, totals) {
  const cells = sheet.seats.map((each) => h("td", total(totals[each])));
  return h(
    "tbody.adjusted",
    band(sheet, `${nameOf(sheet, seat)} ${signed(points)}`, h("bdi", reason)),
    h("tr.so-far", h("th", { scope: "row" }, headings().total), cells),
  );
}

/** @type {(sheet: Sheet, title: string, note: Child, action?: Child) => Child} */
const band = ({ seats }, title, note, action) =>
  h(
    "tr.band",
    h(
      "th",
      { scope: "rowgroup", colspan: seats.length + 1 },
      h("div", h("span", h("b", title), " ", h("small", note)), action),
    ),
  );
