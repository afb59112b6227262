// The players' rows: first for the bids, then for the tricks and cards.

import { enter, select } from "../actions.js";
import { button, h } from "../dom.js";
import { biddingOrder, CARDS, leftOf, NOBODY, passOffset, score } from "../sparts.js";
import { cellName, cellValue, gapToLead, nameOf, phases, total } from "../words.js";
import { explain } from "./dialogs.js";
import { points } from "./standings.js";

export function grid(table) {
  const { draft, sheet } = table;
  const played = sheet.rounds.length;
  const labels = draft.bidding
    ? ["", played ? `Round ${played}` : "", "Total", "Bid"]
    : ["", "Bid", "Tricks", "Hearts", ...Object.values(CARDS)];
  return h(
    draft.bidding ? "div.grid.bids" : "div.grid.results",
    { id: draft.bidding ? "bids" : "results" },
    h(
      "div.labels",
      { "aria-hidden": "true" },
      labels.map((label, i) => h("span", { is: { red: i > 4 } }, label)),
    ),
    sheet.order.map((seat) => (draft.bidding ? bidRow : resultRow)(table, seat)),
  );
}

function bidRow(table, seat) {
  const { sheet, draft } = table;
  const dealer = sheet.dealerOf(draft.number);
  const offset = passOffset(draft.number, sheet.players);
  const first = biddingOrder(dealer, sheet.order)[0];
  const role = seat === dealer ? "deals" : seat === first && "bids first";
  const pass = offset
    ? `passes to ${nameOf(sheet, leftOf(seat, sheet.order, offset))}`
    : "keeps all cards";
  const last = sheet.rounds.at(-1);
  const leads = last && sheet.places[seat] === 1;
  return h(
    "div.row",
    h(
      "div.who",
      h("div.named", h("b.clip", nameOf(sheet, seat)), role && h("span.tag", role)),
      h("small.clip", pass),
      sheet.lastRound && h("small.gap.clip", gapToLead(sheet, seat)),
    ),
    last
      ? button(
          ".last",
          () => explain(table, last.number, seat),
          h("span.unseen", `${nameOf(sheet, seat)}, last round `),
          points(last.scores[seat].points),
        )
      : h("span"),
    h(
      "span.total",
      { is: { leads } },
      h("span.unseen", leads ? "Leads with " : "Total "),
      total(sheet.totals[seat]),
    ),
    countCell(table, `bids.${seat}`),
  );
}

function resultRow(table, seat) {
  const { sheet, draft } = table;
  const { bid, cards, held } = score(draft.cells, seat, sheet.game);
  const hasCards = `hearts.${seat}` in draft.cells || held.length > 0;
  const known = [`tricks.${seat}` in draft.cells ? [bid] : [], hasCards ? [cards] : []].flat();
  return h(
    "div.row",
    h(
      "div.who",
      h("b.clip", nameOf(sheet, seat)),
      h("small.preview.clip", phases(...known) || "\xa0"),
    ),
    ["bids", "tricks", "hearts"].map((field) => countCell(table, `${field}.${seat}`)),
    Object.keys(CARDS).map((card) => cardCell(table, card, seat)),
  );
}

const clashing = ({ warning, draft }, id) =>
  (warning?.cells ?? draft.problems.flatMap((problem) => problem.cells)).includes(id);

function countCell(table, id) {
  const { sheet, draft } = table;
  const worked = id in draft.worked;
  const clash = clashing(table, id);
  const notes = `${worked ? ", worked out" : ""}${clash ? ", clashes" : ""}`;
  return button(
    ".cell",
    () => select(table, id),
    {
      id,
      is: { worked, clash, bid: id.startsWith("bids") },
      "aria-current": draft.cursor === id && "true",
      "aria-label": `${cellName(sheet, id)}: ${cellValue(sheet, id, draft.cells[id])}${notes}`,
    },
    draft.cells[id],
  );
}

function cardCell(table, card, seat) {
  const { sheet, draft } = table;
  const held = draft.cells[card] === seat;
  return button(
    ".cell.card",
    () => enter(table, card, held ? NOBODY : seat),
    {
      is: {
        off: !held && draft.clashesWith(card, seat).length,
        red: card !== "queen_of_spades",
        asked: draft.cursor === card,
        clash: held && clashing(table, card),
      },
      "aria-pressed": String(held),
      "aria-label": `${nameOf(sheet, seat)} has the ${CARDS[card]}`,
    },
    held && CARDS[card],
  );
}
