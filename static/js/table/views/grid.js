// The players' rows: first for the bids, then for the tricks and cards.

import { biddingOrder, CARDS, leftOf, NOBODY, passOffset, score } from "../../game/sparts.js";
import { enter, select } from "../actions.js";
import { button, h } from "../dom.js";
import { cellName, cellValue, gapToLead, nameOf, phases, total } from "../words.js";
import { explain } from "./dialogs.js";
import { points } from "./standings.js";

export function grid(table) {
  const { editor, sheet } = table;
  const played = sheet.rounds.length;
  const labels = editor.bidding
    ? ["", played ? `Round ${played}` : "", "Total", "Bid"]
    : ["", "Bid", "Tricks", "Hearts", ...Object.values(CARDS)];
  return h(
    editor.bidding ? "div.grid.bids" : "div.grid.results",
    { id: editor.bidding ? "bids" : "results" },
    h(
      "div.labels",
      { "aria-hidden": "true" },
      labels.map((label, i) => h("span", { is: { red: i > 4 } }, label)),
    ),
    sheet.order.map((seat) => (editor.bidding ? bidRow : resultRow)(table, seat)),
  );
}

function bidRow(table, seat) {
  const { sheet, editor } = table;
  const dealer = sheet.dealerOf(editor.number);
  const offset = passOffset(editor.number, sheet.players);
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
  const { sheet, editor } = table;
  const { bid, cards, held } = score(editor.cells, seat, sheet.game);
  const hasCards = `hearts.${seat}` in editor.cells || held.length > 0;
  const known = [`tricks.${seat}` in editor.cells ? [bid] : [], hasCards ? [cards] : []].flat();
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

const clashing = ({ warning, editor }, id) =>
  (warning?.cells ?? editor.problems.flatMap((problem) => problem.cells)).includes(id);

function countCell(table, id) {
  const { sheet, editor } = table;
  const worked = id in editor.worked;
  const clash = clashing(table, id);
  const notes = `${worked ? ", worked out" : ""}${clash ? ", clashes" : ""}`;
  return button(
    ".cell",
    () => select(table, id),
    {
      id,
      is: { worked, clash, bid: id.startsWith("bids") },
      "aria-current": editor.cursor === id && "true",
      "aria-label": `${cellName(sheet, id)}: ${cellValue(sheet, id, editor.cells[id])}${notes}`,
    },
    editor.cells[id],
  );
}

function cardCell(table, card, seat) {
  const { sheet, editor } = table;
  const held = editor.cells[card] === seat;
  return button(
    ".cell.card",
    () => enter(table, card, held ? NOBODY : seat),
    {
      is: {
        off: !held && editor.clashesWith(card, seat).length,
        red: card !== "queen_of_spades",
        asked: editor.cursor === card,
        clash: held && clashing(table, card),
      },
      "aria-pressed": String(held),
      "aria-label": `${nameOf(sheet, seat)} has the ${CARDS[card]}`,
    },
    held && CARDS[card],
  );
}
