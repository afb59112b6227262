// The standings and the scoresheet, which is also a watcher's screen and the end of a game.

import { isScored } from "../../game/cells.js";
import { fix } from "../actions.js";
import { button, h } from "../dom.js";
import { nameOf, phases, signed, total, winnerLine } from "../words.js";
import { explain } from "./dialogs.js";
import { chart, standings } from "./standings.js";

export function scores(table) {
  const { sheet, link, entries, page } = table;
  // The server draws the chart, so it is left out while it would be behind.
  const charted = !entries.some((entry) => isScored(entry.cells));
  const ranking = [
    standings(sheet, (number, seat) => explain(table, number, seat)),
    charted && chart(link),
  ];
  const lines = sheet.lines.length
    ? scoresheet(table)
    : h("p.muted.hint", "The scoresheet starts when the first round is saved.");
  return h(
    "section.scores",
    { id: "scores-view" },
    h(
      "div.scrolls",
      { tabindex: 0, role: "region", "aria-label": "Scores" },
      sheet.finished && h("h2.winner", winnerLine(sheet)),
      // Whoever keeps score has the totals in view already, and comes here for the sheet.
      page.canScore && !sheet.finished ? [lines, ranking] : [ranking, lines],
    ),
    h("div.actions", actions(table)),
  );
}

function scoresheet(table) {
  const { sheet, page } = table;
  const roundRow = ({ round, totals }) => {
    const label = `${round.number}${round.corrected ? "*" : ""}${sheet.asCalled(round) ? "†" : ""}`;
    const cell = (seat) => {
      const { bid, cards } = round.scores[seat];
      return button(
        ".score",
        () => explain(table, round.number, seat),
        h("small", phases(bid, cards)),
        h("b", total(totals[seat])),
      );
    };
    return h(
      "tr",
      h(
        "th",
        { scope: "row" },
        page.canScore
          ? button(
              ".score",
              () => fix(table, round.number),
              h("small", "Fix"),
              h("span.unseen", " round "),
              h("b", label),
            )
          : label,
      ),
      sheet.order.map((seat) => h("td", cell(seat))),
    );
  };
  const adjustmentRows = ({ adjustment, totals }) => {
    const { seat, points, reason } = adjustment;
    const note = `${nameOf(sheet, seat)} ${signed(points)}: ${reason}`;
    return [
      h(
        "tr.adjusted",
        h("th", { scope: "row", rowspan: 2 }, "±"),
        h("td.words", { colspan: sheet.players }, note),
      ),
      h(
        "tr.adjusted",
        sheet.order.map((other) => h("td", other === seat && h("b", total(totals[seat])))),
      ),
    ];
  };
  const marks = [
    "Each cell: bid points, card points, and the total so far. Tap one for its arithmetic.",
    sheet.rounds.some((round) => round.corrected) && "*\xa0Corrected.",
    sheet.rounds.some(sheet.asCalled) && "†\xa0Does not add up, and stands as called.",
  ];
  return [
    h(
      "table.sheet",
      h("caption", "Scoresheet"),
      h(
        "thead",
        h(
          "tr",
          h("th", h("span.unseen", "Round")),
          sheet.order.map((seat) => h("th", h("span.two-lines", nameOf(sheet, seat)))),
        ),
      ),
      h(
        "tbody",
        sheet.lines.map((line) => (line.round ? roundRow : adjustmentRows)(line)),
      ),
    ),
    h(
      "small.hint",
      marks.filter(Boolean).map((mark) => h("div", mark)),
    ),
  ];
}

function actions({ page, sheet, link, sending, entering, cameFromEntry }) {
  const { urls } = page;
  const reachable = link.online && !sending;
  const leave = (href, label) =>
    reachable ? h("a.button", { href }, label) : h("button.button", { disabled: true }, label);
  const next =
    link.nextGame?.same_table &&
    h(
      "a.button.primary.grows",
      { href: urls.page.replace(sheet.game.id, link.nextGame.id) },
      "Next game",
    );
  if (!page.canScore) return next;
  if (entering) return null;
  if (!sheet.finished) {
    const back = () => (cameFromEntry ? history.back() : location.replace("#"));
    return [
      leave(urls.pdf, "PDF"),
      button(".button.primary.grows", back, `Back to round ${sheet.number}`),
    ];
  }
  const rematch = h(
    "button.button.primary.grows",
    { form: "rematch", disabled: !reachable },
    "Rematch",
  );
  return [leave(urls.pdf, "PDF"), leave(urls.length, "Play on"), next || rematch];
}
