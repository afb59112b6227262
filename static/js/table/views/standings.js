// Who is ahead, and why. The board shows this too.

import { button, h } from "../dom.js";
import { arithmetic, gapToLead, nameOf, signed, total } from "../words.js";

export const points = (number) =>
  h("b", { is: { gain: number > 0, loss: number < 0 } }, signed(number));

export const chart = (link) => link.chart && h("figure", { innerHTML: link.chart });

/** With `explain`, the last round's points are buttons. */
export function standings(sheet, explain) {
  const last = sheet.rounds.at(-1);
  const ranked = [...sheet.order].sort((one, other) => sheet.places[one] - sheet.places[other]);
  const labels = [!sheet.finished && "Bid", last && `Round ${last.number}`, "Total"];
  return h(
    "table.standings",
    h("caption.unseen", "Standings"),
    h(
      "thead",
      h(
        "tr",
        h("th.place", h("span.unseen", "Place")),
        h("th.player", h("span.unseen", "Player")),
        labels.filter(Boolean).map((label) => h("th", label)),
      ),
    ),
    ranked.map((seat) => standing(sheet, seat, labels.filter(Boolean).length, explain)),
  );
}

function standing(sheet, seat, columns, explain) {
  const last = sheet.rounds.at(-1);
  const playing = !sheet.finished;
  const deals = playing && sheet.dealerOf(sheet.number) === seat;
  const bid = sheet.cellsOf(sheet.number)[`bids.${seat}`];
  const gained = last && points(last.scores[seat].points);
  const step = ([why, some]) => `${why}: ${signed(some)}`.replaceAll(" ", "\xa0");
  return h(
    "tbody",
    { is: { leads: last && sheet.places[seat] === 1 } },
    h(
      "tr",
      h("td.place", last && sheet.places[seat]),
      h(
        "th",
        { scope: "row" },
        h("div.named", h("b.clip", nameOf(sheet, seat)), deals && h("span.tag", "deals")),
        sheet.lastRound && h("small.gap", gapToLead(sheet, seat)),
      ),
      playing && h("td.bid", bid ?? h("span.muted", "–")),
      last &&
        h(
          "td.gained",
          explain ? button(".last", () => explain(last.number, seat), gained) : gained,
        ),
      h("td.total", total(sheet.totals[seat])),
    ),
    last &&
      h(
        "tr.why",
        h("td"),
        h("td", { colspan: columns + 1 }, arithmetic(sheet, last, seat).map(step).join(" · ")),
      ),
  );
}
