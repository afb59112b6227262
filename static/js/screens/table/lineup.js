// Who is at the table: stepping out, coming back and arriving.

/** @import {Act, Seat} from "../../rules/types.js" */
/** @import {Child, State} from "./types.js" */

import { isBlank } from "../../rules/cells.js";
import { looks } from "../../rules/looks.js";
import { indexOfPerson } from "../../rules/people.js";
import {
  FEWEST_DEALT_IN,
  kittySize,
  leftOf,
  MOST_PLAYERS,
  tricksInRound,
} from "../../rules/deal.js";
import { isolated, nameOf } from "../../rules/words.js";
import { LIMITS, textProblems, tidy } from "../../sync/entries.js";
import { showSheet } from "./actions.js";
import { button, h } from "../../ui/dom.js";
import { badge, fittedName, icon } from "../../ui/badges.js";
import { endEarly } from "./changes.js";
import { field, form, item, list, opens, panel, record } from "../../ui/dialog.js";

/** @typedef {Extract<Act, {kind: "arrive" | "away"}>} Move */

const plus = icon("M12 6v12M6 12h12");
const IN_WORDS = ["Nobody is", "One is", "Two are", "Three are", "Four", "Five", "Six"];

/**
 * The table from above, clockwise from the top left, with a place for a chair between any two.
 * @param {State} state
 */
export function circle(state) {
  const { sheet, phone } = state;
  const { order } = sheet;
  const changeable = phone.canScore() && !sheet.finished;
  const half = Math.ceil(order.length / 2);
  /** @param {number} seat */
  const gap = (seat) => {
    if (!changeable || order.length >= MOST_PLAYERS) return h("span.chair");
    const [right, left] = [order[seat - 1], order[seat % order.length]];
    const label = `Someone arrives between ${nameOf(sheet, right)} and ${nameOf(sheet, left)}`;
    const arrives = opens(state, () => arrival(state, right));
    return button(".chair", arrives, { "aria-label": label }, plus);
  };
  /** @type {(from: number, to: number) => Child} */
  const side = (from, to) =>
    order.slice(from, to).map((key, i) => [i > 0 && gap(from + i), face(state, key, changeable)]);
  return [
    h(
      "div.circle",
      h("div.far", side(0, half)),
      h("div.right", gap(half)),
      h("div.near", side(half, order.length)),
      h("div.left", gap(order.length)),
      h("p.felt", onTheFelt(state)),
    ),
    changeable &&
      h(
        "p.muted.advice",
        "Tap whoever steps out or comes back",
        order.length < MOST_PLAYERS ? ", or + where someone sits down." : ".",
      ),
  ];
}

/** @param {State} state */
function onTheFelt({ sheet }) {
  if (sheet.finished) return "The game is over";
  const { length } = sheet.deal(sheet.number).dealtIn;
  if (length < FEWEST_DEALT_IN) return [h("b", `${IN_WORDS[length]} here`), "A round needs four"];
  const kitty = kittySize(length) ? `, ${kittySize(length)} to the kitty` : "";
  return [h("b", `${IN_WORDS[length]} play`), `${tricksInRound(length)} cards each${kitty}`];
}

/** @type {(state: State, key: Seat, changeable: boolean) => Child} */
function face(state, key, changeable) {
  const { sheet } = state;
  const { away } = sheet.game.players[key];
  const { dealer, sitters } = sheet.deal(sheet.number);
  const role = dealer === key ? "deals" : sitters.includes(key) && "sits out";
  const note = away ? "away" : !sheet.finished && role;
  const content = [
    badge(sheet.looks[key]),
    h(
      "span.caption",
      { "aria-hidden": changeable && "true" },
      fittedName(sheet, key, "face"),
      h("small", note),
    ),
  ];
  if (!changeable) return h("div.face", { is: { away } }, content);
  const said = `${nameOf(sheet, key)} ${away ? "is back" : "steps out"}`;
  const toggle = () => move(state, { kind: "away", key, away: !away }, said);
  return button(".face", toggle, { is: { away } }, content, h("span.unseen", said));
}

/** @type {(state: State, right: Seat) => Child} `right` will be on the arrival's right. */
function arrival(state, right) {
  const { sheet, phone } = state;
  const { order, game } = sheet;
  /** @param {string} name */
  function seat(name) {
    const key = indexOfPerson({ id: null, name }, game.players);
    const said = `${isolated(name)} arrives`;
    if (!order.includes(key)) {
      return move(state, { kind: "arrive", name, seat: order.indexOf(right) + 1 }, said);
    }
    if (game.players[key].away) return move(state, { kind: "away", key, away: false }, said);
    const message = `${nameOf(sheet, key)} is at the table already. If this is somebody else, make the names differ.`;
    state.update({ dialog: state.dialog, problems: [{ code: "same_name", message }] });
  }
  const regulars = (phone.group()?.players ?? []).filter(
    (member) => member.regular && !order.includes(indexOfPerson(member, game.players)),
  );
  const between = `Between ${nameOf(sheet, right)} and ${nameOf(sheet, leftOf(right, order))}.`;
  return panel(
    state,
    "Who arrives?",
    h("p.muted", between),
    h(
      "div.chips",
      regulars.map((member) =>
        button(".chip", () => seat(member.name), badge(looks([member])[0]), isolated(member.name)),
      ),
    ),
    form(
      (typed) => seat(typed("name")),
      field(regulars.length ? "Or another name" : "Name", {
        name: "name",
        autocapitalize: "words",
      }),
      h("button.button.primary", "Seat them"),
    ),
  );
}

/** @type {(state: State, act: Move, said: string) => void} */
function move(state, act, said) {
  const { sheet, phone, gameId } = state;
  const { cells, dealtIn, number } = sheet.deal(sheet.number);
  const redealt = phone.preview(gameId, { ...act, redeal: true }).deal(number);
  // A round that is under way stands, unless the change would have given it other players.
  if (isBlank(cells) || redealt.dealtIn.join() === dealtIn.join()) record(state, act, `${said}.`);
  else if (act.kind === "arrive" && refused(state, act.name)) return;
  else opens(state, () => dealAgain(state, act, said))();
}

/** @type {(state: State, name: string) => boolean} A bad name is refused while it can be retyped. */
function refused(state, name) {
  const problems = textProblems(tidy(name), "A name", LIMITS.name);
  if (problems.length) state.update({ dialog: state.dialog, problems });
  return problems.length > 0;
}

/** @type {(state: State, act: Move, said: string) => Child} */
function dealAgain(state, act, said) {
  const { number, game } = state.sheet;
  const next = number < game.plannedRounds ? "From the next round" : "After this round";
  return panel(
    state,
    said,
    h("p", `Bids have been called in round ${number}.`),
    list(
      item("Deal again", "the bids are thrown in", () =>
        record(state, { ...act, redeal: true }, `${said}. Deal again.`, number),
      ),
      item(next, "this one is played as dealt", () => record(state, act, `${said}. ${next}.`)),
    ),
  );
}

/** @param {State} state In place of the keypad, while fewer than four are present. */
export const waiting = (state) =>
  h(
    "section.waiting",
    { id: "waiting" },
    h("div.stack.scrolls", h("h2", "Waiting for players"), circle(state)),
    h(
      "div.actions",
      button(".button.to-scores", () => showSheet(state, true), "Scoresheet"),
      button(".button.grows", opens(state, endEarly), "End the game"),
    ),
  );
