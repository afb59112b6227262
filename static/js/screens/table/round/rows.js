// The players' rows: for the bids, while the hand is played, and for the tricks and cards.

/** @import {Seat} from "../../../rules/types.js" */
/** @import {Child} from "../../../ui/dom.js" */
/** @import {State} from "../types.js" */

import { CELL, cardsOf, parts } from "../../../rules/cells.js";
import { CARD_NAMES, CARDS, passesTo } from "../../../rules/deal.js";
import { _ } from "../../../rules/language.js";
import { pileScore } from "../../../rules/scoring.js";
import { cellName, cellValue, nameOf, signed, total } from "../../../rules/words.js";
import { badge, bags, crown, fittedName, playingCard, points, you } from "../../../ui/badges.js";
import { button, h } from "../../../ui/dom.js";
import { scoreInFull } from "../scores/arithmetic.js";
import { headings, outlook, roleOf } from "../words.js";
import { select, tapName } from "./actions.js";
import { isBid } from "./editor.js";

/** @param {State} state */
export function rows(state) {
  const { sheet, editor } = state;
  const { phase, deal } = editor;
  const { last, score, bid, took, hearts, cards } = headings();
  const labels = {
    bids: [sheet.rounds.length ? last : "", score, bid],
    hand: [score, bid, took],
    results: [bid, took, hearts, cards],
  }[phase];
  return h(
    `div.grid.${phase}`,
    { is: { "all-three": allThree(state) } },
    h(
      "div.labels",
      { "aria-hidden": "true" },
      ["", ...labels].map((label) => h("span", label)),
    ),
    sheet.seats.map((seat) => (deal.dealtIn.includes(seat) ? playerRow : sitterRow)(state, seat)),
  );
}

/** @param {State} state Whether one player has all three cards, which need a wider column. */
const allThree = ({ editor: { cells } }) =>
  CARD_NAMES.every((card) => cells[card] >= 0 && cells[card] === cells.queen_of_spades);

/** @type {(state: State, seat: Seat) => Child} */
function playerRow(state, seat) {
  const { editor } = state;
  const asked = parts(editor.cursor ?? "")[1] === seat;
  /** @param {...string} fields */
  const cells = (...fields) => fields.map((field) => cell(state, `${field}.${seat}`));
  const columns = {
    bids: () => [lastRound(state, seat), totalOf(state, seat), cells("bids")],
    hand: () => [totalOf(state, seat), cells("bids", "tricks")],
    results: () => cells("bids", "tricks", "hearts", "cards"),
  };
  return h(
    "div.row",
    { is: { asked, mine: seat === state.me } },
    who(state, seat),
    columns[editor.phase](),
  );
}

/** @type {(state: State, seat: Seat) => Child} */
function who(state, seat) {
  const { sheet, editor } = state;
  const { phase, deal, cursor = "" } = editor;
  const leads = phase !== "results" && sheet.rounds.length > 0 && sheet.leaders.includes(seat);
  const deals = phase === "bids" && deal.dealer === seat;
  const carried = phase !== "results" && bags(sheet, seat);
  // The row is the name's key, except while the keypad has one.
  const isKey = phase !== "bids" && !(cursor in CARDS);
  return button(
    ".who",
    () => tapName(state, seat),
    {
      id: `who.${seat}`,
      "aria-label": isKey && nameOf(sheet, seat),
      "aria-describedby": isKey && `about.${seat}`,
    },
    badge(sheet.looks[seat]),
    h(
      "span.lines",
      { id: `about.${seat}` },
      h(
        "span.named",
        fittedName(sheet, seat, [phase, leads, deals, Boolean(carried), allThree(state)].join()),
        seat === state.me && you(),
        leads && crown(),
        carried,
        deals && !carried && h("span.tag", _("deals")),
      ),
      phase === "results" ? soFar(state, seat) : note(state, seat),
    ),
  );
}

/**
 * Whom the player passes to, and in the last round how far they are from the lead.
 * @type {(state: State, seat: Seat) => Child}
 */
function note({ sheet, editor }, seat) {
  const { phase, deal, cells } = editor;
  const receiver = passesTo(deal, seat);
  const passed = receiver === seat || Object.keys(cells).length > 0;
  const ahead = passed && outlook(sheet, seat);
  if (ahead) return h("small.gap", ahead);
  if (phase !== "bids") return null;
  if (receiver === seat) return h("small", _("keeps all cards"));
  return h(
    "small",
    fittedName(sheet, receiver, "pass", (name) => _("passes to {name}", { name })),
  );
}

/**
 * The total before this round and, once the player's tricks are known, after it.
 * @type {(state: State, seat: Seat) => Child}
 */
function soFar({ sheet, editor }, seat) {
  const { cells, deal, scored, carried } = editor;
  const line = sheet.lines.find(({ round }) => round?.number === deal.number);
  const before = (line ?? sheet).totals[seat] - (line?.round?.scores[seat].points ?? 0);
  const known = CELL.tricks[seat] in cells && CELL.bids[seat] in cells;
  const score = scored?.scores[seat] ?? pileScore(cells, seat, sheet.game.rules, carried[seat]);
  return h("small.running", total(before), known && [" → ", h("b", total(before + score.points))]);
}

/** @type {(state: State, seat: Seat) => Child} */
const totalOf = ({ sheet }, seat) =>
  h("span.total", h("span.unseen", headings().score, " "), total(sheet.totals[seat]));

/** @type {(state: State, seat: Seat) => Child} */
function lastRound(state, seat) {
  const last = state.sheet.rounds.at(-1);
  if (!last) return h("span");
  const gained = last.scores[seat].points;
  return button(
    ".last",
    () => state.update({ dialog: () => scoreInFull(state, last.number, seat) }),
    {
      "aria-label": _("{name}, last round {points}", {
        name: nameOf(state.sheet, seat),
        points: signed(gained),
      }),
    },
    points(gained),
  );
}

/** @type {(state: State, seat: Seat) => Child} */
function sitterRow(state, seat) {
  const { sheet, editor } = state;
  const { deal, fixing, phase } = editor;
  const name = fittedName(sheet, seat, `${phase} sitter`);
  return h(
    "div.sitter",
    { is: { mine: seat === state.me } },
    h(
      "span.named",
      badge(sheet.looks[seat]),
      name,
      h("small", fixing ? _("sat out") : roleOf(sheet, deal, seat)),
    ),
    !fixing && totalOf(state, seat),
  );
}

/** @type {(state: State, id: string) => Child} A count, or as "cards.2" a player's cards. */
function cell(state, id) {
  const { sheet, editor } = state;
  const [field, seat] = parts(id);
  const cards = field === "cards";
  const held = cards ? cardsOf(editor.cells, seat) : [];
  const blamed = editor.problems.flatMap(({ cells }) => cells);
  const clash = [id, ...held].some((each) => blamed.includes(each));
  const value = held.map((card) => CARDS[card]).join(" ") || cellValue(sheet, id, editor.cells[id]);
  return button(
    ".cell",
    () => select(state, id),
    {
      id,
      is: { clash, cards, bid: isBid(id), open: cards && editor.pile === seat },
      "aria-current": editor.cursor === id && "true",
      "aria-label": `${cellName(sheet, id)}: ${value}`,
      "aria-description": clash && _("does not add up"),
    },
    cards ? held.map(playingCard) : editor.cells[id],
  );
}
