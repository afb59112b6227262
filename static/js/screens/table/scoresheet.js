// The scoresheet. Every line is named at its left, so that it needs no key.

/** @import {Adjustment, Seat, Line, ScoredRound, Sheet} from "../../rules/types.js" */
/** @import {Child} from "./types.js" */

import { nameOf, signed, total } from "../../rules/words.js";
import { button, h } from "../../ui/dom.js";
import { badge, fittedName, playingCard } from "../../ui/badges.js";

/**
 * What a tap does. On paper there is neither.
 * @typedef {{explain?: (number: number, key: Seat) => void, fix?: (number: number) => void}} Taps
 */

/** @type {(sheet: Sheet, lines: Line[], taps?: Taps) => Child} */
export function scoresheet(sheet, lines, taps = {}) {
  /** @param {Seat} key */
  const heading = (key) =>
    h(
      "th",
      { scope: "col" },
      badge(sheet.looks[key]),
      taps.explain ? fittedName(sheet, key, "sheet") : h("span.name", nameOf(sheet, key)),
    );
  return h(
    "table.sheet",
    { variables: { players: sheet.order.length } },
    h("caption.unseen", "Scoresheet"),
    h("thead", h("tr", h("td"), sheet.order.map(heading))),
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
  /** @type {[string, string, (key: Seat) => Child][]} */
  const rows = [
    ["count", "Bid", (key) => cells[`bids.${key}`]],
    ["count", "Took", (key) => cells[`tricks.${key}`]],
    ["earned", "points", (key) => signed(scores[key].bid)],
    ["count", "Hearts", (key) => cells[`hearts.${key}`]],
    ["count", "Cards", (key) => scores[key].held.map(playingCard)],
    ["earned", "points", (key) => signed(scores[key].cards)],
  ];
  /** @param {Seat} key */
  const satOut = (key) =>
    h(
      "td.sat-out",
      { rowspan: rows.length },
      "sat out",
      scores[key].sitOut !== 0 && h("div", signed(scores[key].sitOut)),
    );
  /** @param {Seat} key */
  const totalCell = (key) => {
    const figure = total(totals[key]);
    return h("td", explain ? button(".score", () => explain(number, key), figure) : figure);
  };
  const notes = [
    `${nameOf(sheet, dealer)} dealt`,
    round.corrected && "corrected",
    round.asCalled && "does not add up, and stands as called",
  ];
  return h(
    "tbody",
    band(
      sheet,
      `Round ${number}`,
      notes.filter(Boolean).join(" · "),
      fix && button(".fix", () => fix(number), "Fix", h("span.unseen", ` round ${number}`)),
    ),
    rows.map(([kind, label, value], index) =>
      h(
        `tr.${kind}`,
        h("th", { scope: "row" }, label),
        sheet.order.map((key) =>
          scores[key].satOut ? index === 0 && satOut(key) : h("td", value(key)),
        ),
      ),
    ),
    h("tr.so-far", h("th", { scope: "row" }, "Total"), sheet.order.map(totalCell)),
  );
}

/** @type {(sheet: Sheet, adjustment: Adjustment, totals: number[]) => Child} */
function adjustmentLines(sheet, { key, points, reason }, totals) {
  const cells = sheet.order.map((each) => h("td", total(totals[each])));
  return h(
    "tbody.adjusted",
    band(sheet, `${nameOf(sheet, key)} ${signed(points)}`, h("bdi", reason)),
    h("tr.so-far", h("th", { scope: "row" }, "Total"), cells),
  );
}

/** @type {(sheet: Sheet, title: string, note: Child, action?: Child) => Child} */
const band = ({ order }, title, note, action) =>
  h(
    "tr.band",
    h(
      "th",
      { scope: "rowgroup", colspan: order.length + 1 },
      h("div", h("span", h("b", title), " ", h("small", note)), action),
    ),
  );
