// Who is ahead, and by how much.

/** @import {Seat, Sheet} from "../../../rules/types.js" */
/** @import {Child} from "../../../ui/dom.js" */

import { CELL, cardsOf } from "../../../rules/cells.js";
import { CARDS } from "../../../rules/deal.js";
import { _, ngettext, pgettext } from "../../../rules/language.js";
import { ranked } from "../../../rules/standings.js";
import { total } from "../../../rules/words.js";
import { badge, bags, fittedName, points, you } from "../../../ui/badges.js";
import { h } from "../../../ui/dom.js";
import { headings, outlook, roleOf } from "../words.js";

/**
 * During a game it has the bids and any piles that are in, and afterwards a bar for each total.
 * @type {(sheet: Sheet, me: Seat | undefined) => Child}
 */
export function standings(sheet, me) {
  const last = sheet.rounds.at(-1);
  const placed = Boolean(last || sheet.game.finalTotals);
  const { cells, sitters } = sheet.deal(sheet.number);
  /** @param {Seat} seat */
  const inPlay = (seat) => [
    h("td.muted", last && points(last.scores[seat].points)),
    h("td.bid", !sitters.includes(seat) && (cells[CELL.bids[seat]] ?? "–")),
  ];
  const labels = sheet.finished ? [""] : [last ? headings().last : "", headings().bid];
  /** @param {Seat} seat */
  const row = (seat) =>
    h(
      "tr",
      { is: { leads: placed && sheet.places[seat] === 1, mine: seat === me } },
      h("td.place", placed && sheet.places[seat]),
      h(
        "th",
        { scope: "row" },
        h(
          "div.who",
          badge(sheet.looks[seat]),
          h(
            "span.lines",
            h(
              "span.named",
              fittedName(sheet, seat, "standings"),
              seat === me && you(),
              !sheet.finished && bags(sheet, seat),
            ),
            note(sheet, seat),
          ),
        ),
      ),
      sheet.finished ? h("td.bar", bar(sheet, seat)) : inPlay(seat),
      h("td.total", total(sheet.totals[seat])),
    );
  return h(
    "table.standings",
    { is: { final: sheet.finished } },
    h("caption.unseen", _("Standings")),
    h(
      "thead",
      h(
        "tr",
        h("th.place", h("span.unseen", pgettext("in a ranking", "Place"))),
        h("th.player", h("span.unseen", _("Player"))),
        labels.map((label) => h(label ? "th" : "td", label)),
        h("th.score", h("span", { is: { unseen: sheet.finished } }, headings().score)),
      ),
    ),
    h("tbody", ranked(sheet).map(row)),
  );
}

/** @type {(sheet: Sheet, seat: Seat) => Child} */
function note(sheet, seat) {
  const { rounds, finished, partTimers, game } = sheet;
  if (partTimers.includes(seat)) {
    const missed = rounds.filter(({ sitters }) => sitters.includes(seat)).length;
    return h("small", _("sat out {some} of {all}", { some: missed, all: rounds.length }));
  }
  if (finished) return null;
  const deal = sheet.deal(sheet.number);
  const { cells } = deal;
  if (CELL.hearts[seat] in cells) {
    const cards = cardsOf(cells, seat).map((card) => CARDS[card]);
    const tricks = ngettext("{count} trick", "{count} tricks", cells[CELL.tricks[seat]]);
    const hearts = ngettext("{count} heart", "{count} hearts", cells[CELL.hearts[seat]]);
    return h("small", [tricks, hearts, ...cards].join(", "));
  }
  return h(
    "small",
    (!game.players[seat].away && outlook(sheet, seat)) || roleOf(sheet, deal, seat),
  );
}

/** @type {(sheet: Sheet, seat: Seat) => Child} From zero to the total, on one scale for everyone. */
function bar({ totals, looks }, seat) {
  const [low, high] = [Math.min(0, ...totals), Math.max(0, ...totals)];
  const span = high - low || 1;
  const variables = {
    from: (Math.min(totals[seat], 0) - low) / span,
    size: Math.abs(totals[seat]) / span,
  };
  return h(`div.colour-${looks[seat].colour}`, { variables, is: { below: totals[seat] < 0 } });
}

/** @param {Sheet} sheet Each player's total, round by round. */
export function race(sheet) {
  if (sheet.rounds.length < 2) return null;
  const steps = [sheet.totals.map(() => 0), ...sheet.lines.map(({ totals }) => totals)];

  const [low, high] = [Math.min(...steps.flat()), Math.max(...steps.flat())];
  /** @param {number} points From 0 at the top to 100 at the bottom. */
  const depth = (points) => (100 * (high - points)) / (high - low || 1);
  /** @param {Seat} seat */
  const line = (seat) => {
    const corners = steps.map((totals, i) => [(100 * i) / (steps.length - 1), depth(totals[seat])]);
    return h(`polyline.colour-${sheet.looks[seat].colour}`, { points: corners.join(" ") });
  };
  // The badges stand in the order in which the lines end, so colour is not the only clue.
  const byTotal = [...sheet.seats].sort((one, other) => sheet.totals[other] - sheet.totals[one]);

  /** @type {(seat: Seat, index: number) => Child} */
  const leader = (seat, index) => {
    const d = `M100 ${depth(sheet.totals[seat])}L112 ${(100 * index) / (byTotal.length - 1)}`;
    return h(`path.colour-${sheet.looks[seat].colour}`, { d });
  };
  return h(
    "figure.race",
    { role: "img", "aria-label": _("Totals round by round.") },
    h(
      "svg",
      { viewBox: "0 0 112 100", preserveAspectRatio: "none" },
      h("path", { d: `M0 ${depth(0)}H100` }),
      sheet.seats.map(line),
      byTotal.map(leader),
    ),
    h(
      "div",
      byTotal.map((seat) => badge(sheet.looks[seat])),
    ),
  );
}
