// The players' rows: for the bids, while the hand is played, and for the tricks and cards.

/** @import {Seat} from "../../rules/types.js" */
/** @import {Child, State} from "./types.js" */

import { parts } from "../../rules/cells.js";
import { pileScore } from "../../rules/scoring.js";
import { CARD_NAMES, CARDS, passesTo } from "../../rules/deal.js";
import { cellName, nameOf, signed, total } from "../../rules/words.js";
import { select, takePile } from "./actions.js";
import { button, h } from "../../ui/dom.js";
import { isBid } from "./editor.js";
import { gapToLead } from "./words.js";
import { badge, crown, fittedName, playingCard, points } from "../../ui/badges.js";

/** @param {State} state */
export function grid(state) {
  const { sheet, editor } = state;
  const { phase, deal } = editor;
  const labels = {
    bids: [sheet.rounds.length ? "Last" : "", "Score", "Bid"],
    hand: ["Score", "Bid", "Took"],
    results: ["Bid", "Took", "Hearts", "Cards"],
  }[phase];
  return h(
    `div.grid.${phase}`,
    { is: { "all-three": allThree(state) } },
    h(
      "div.labels",
      { "aria-hidden": "true" },
      ["", ...labels].map((label) => h("span", label)),
    ),
    sheet.order.map((key) => (deal.dealtIn.includes(key) ? playerRow : sitterRow)(state, key)),
  );
}

/** @param {State} state Whether one player has all three cards, which need a wider column. */
const allThree = ({ editor: { cells } }) =>
  CARD_NAMES.every((card) => cells[card] >= 0 && cells[card] === cells.queen_of_spades);

/** @type {(state: State, key: Seat) => Child} */
function playerRow(state, key) {
  const { editor } = state;
  const asked = parts(editor.cursor ?? "")[1] === key;
  const cell = (/** @type {string} */ field) => countCell(state, `${field}.${key}`);
  const columns = {
    bids: () => [lastRound(state, key), totalOf(state, key), cell("bids")],
    hand: () => [totalOf(state, key), cell("bids"), cell("tricks")],
    results: () => [cell("bids"), cell("tricks"), cell("hearts"), cardsCell(state, key)],
  };
  return h("div.row", { is: { asked } }, who(state, key), columns[editor.phase]());
}

/** @type {(state: State, key: Seat) => Child} */
function who(state, key) {
  const { sheet, editor } = state;
  const { phase, deal } = editor;
  const leads = phase !== "results" && sheet.rounds.length > 0 && sheet.leaders.includes(key);
  const deals = phase === "bids" && deal.dealer === key;
  const tap = () => (phase === "bids" ? select(state, `bids.${key}`) : takePile(state, key));
  return button(
    ".who",
    tap,
    { id: `who.${key}` },
    badge(sheet.looks[key]),
    h(
      "span.lines",
      h(
        "span.named",
        fittedName(sheet, key, [phase, leads, deals, allThree(state)].join()),
        leads && crown,
        deals && h("span.tag", "deals"),
      ),
      phase === "results" ? soFar(state, key) : note(state, key),
    ),
  );
}

/**
 * Whom the player passes to, and in the last round how far they are from the lead.
 * @type {(state: State, key: Seat) => Child}
 */
function note({ sheet, editor }, key) {
  const { phase, deal, cells } = editor;
  const receiver = passesTo(deal, key);
  const passed = receiver === key || Object.keys(cells).length > 0;
  if (sheet.lastRound && passed) return h("small.gap", gapToLead(sheet, key));
  if (phase !== "bids") return null;
  if (receiver === key) return h("small", "keeps all cards");
  return h("small", h("span", "passes to "), fittedName(sheet, receiver, "pass"));
}

/**
 * The total before this round and, once the player's tricks are known, after it.
 * @type {(state: State, key: Seat) => Child}
 */
function soFar({ sheet, editor }, key) {
  const { cells, deal, fixing } = editor;
  const line = fixing && sheet.lines.find(({ round }) => round?.number === deal.number);
  const before = line
    ? line.totals[key] - (line.round?.scores[key].points ?? 0)
    : sheet.totals[key];
  const known = `tricks.${key}` in cells && `bids.${key}` in cells;
  const after =
    known && total(before + pileScore(sheet.game, cells, deal.dealtIn.length, key).points);
  return h("small.running", total(before), after && [" → ", h("b", after)]);
}

/** @type {(state: State, key: Seat) => Child} */
const totalOf = ({ sheet }, key) =>
  h("span.total", h("span.unseen", "Score "), total(sheet.totals[key]));

/** @type {(state: State, key: Seat) => Child} */
function lastRound(state, key) {
  const last = state.sheet.rounds.at(-1);
  if (!last) return h("span");
  const gained = last.scores[key].points;
  return button(
    ".last",
    () => state.update({ dialog: (more) => more.scoreInFull(state, last.number, key) }),
    { "aria-label": `${nameOf(state.sheet, key)}, last round ${signed(gained)}` },
    points(gained),
  );
}

/** @type {(state: State, key: Seat) => Child} */
function sitterRow({ sheet, editor }, key) {
  const { deal, fixing, phase } = editor;
  const away = !fixing && sheet.game.players[key].away;
  const why = fixing ? "sat out" : away ? "away" : "sits out";
  return h(
    "div.sitter",
    h(
      "span.named",
      badge(sheet.looks[key]),
      fittedName(sheet, key, `${phase} sitter`),
      h("small", deal.dealer === key && phase === "bids" ? `deals, ${why}` : why),
    ),
    !fixing && h("span.total", h("span.unseen", "Score "), total(sheet.totals[key])),
  );
}

/** @type {(state: State, id: string) => boolean} */
const clashing = ({ warning, editor }, id) =>
  warning ? warning.cells.includes(id) : editor.problems.some(({ cells }) => cells.includes(id));

/** @type {(state: State, id: string) => Child} */
function countCell(state, id) {
  const { sheet, editor } = state;
  const [worked, clash] = [id in editor.worked, clashing(state, id)];
  const notes = `${worked ? ", worked out" : ""}${clash ? ", clashes" : ""}`;
  return button(
    ".cell",
    () => select(state, id),
    {
      id,
      is: { worked, clash, bid: isBid(id) },
      "aria-current": editor.cursor === id && "true",
      "aria-label": `${cellName(sheet, id)}: ${editor.cells[id] ?? "blank"}${notes}`,
    },
    editor.cells[id],
  );
}

/** @type {(state: State, key: Seat) => Child} */
function cardsCell(state, key) {
  const { sheet, editor } = state;
  const id = `cards.${key}`;
  const held = CARD_NAMES.filter((card) => editor.cells[card] === key);
  const faces = held.map((card) => CARDS[card]).join(" ") || "none";
  return button(
    ".cell.cards",
    () => select(state, id),
    {
      id,
      is: { open: editor.pile === key, clash: held.some((card) => clashing(state, card)) },
      "aria-current": editor.cursor === id && "true",
      "aria-label": `${nameOf(sheet, key)}’s cards: ${faces}`,
    },
    held.map(playingCard),
  );
}
