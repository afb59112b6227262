// The screen of a player who enters just their own numbers. The round is scored once every pile is
// in and they add up.

/** @import {Child} from "../../../ui/dom.js" */
/** @import {State} from "../types.js" */
/** @import {Question} from "./question.js" */

import { CELL, parts } from "../../../rules/cells.js";
import { passesTo } from "../../../rules/deal.js";
import { counted, nameOf } from "../../../rules/words.js";
import { button, h } from "../../../ui/dom.js";
import { changeSettings } from "../../../ui/settings.js";
import { askWho } from "../../who.js";
import { standings } from "../scores/standings.js";
import { namesOf } from "../words.js";
import { callPile, cancel, select, sendPiles, showSheet, undo } from "./actions.js";
import { isBid, isTricks } from "./editor.js";
import { numberKeys, pad } from "./keypad.js";
import { questionOf } from "./question.js";

/** @param {State} state The choice lasts for the evening, through any rematch. */
export async function enterOwnNumbers(state) {
  state.update();
  if (state.me === undefined) await askWho(state.phone, state.sheet.game.players);
  state.draw();
  if (state.me === undefined) return;
  changeSettings({ ownNumbersOn: state.sheet.game.playedOn });
  state.wholeTableIn = 0;
  state.update({ said: "You enter just your own numbers." });
}

/** @param {State} state */
export function enterAllNumbers(state) {
  changeSettings({ ownNumbersOn: "" });
  state.update({ said: "You keep score for the table." });
}

/** @type {(state: State) => Child} */
export function own(state) {
  const { sheet, editor, me = 0 } = state;
  const attributes = { tabindex: 0, role: "region", "aria-label": "Scores" };
  return h(
    "section.own",
    { id: "own" },
    h("p.concern", concern(state)),
    h("div.scrolls", attributes, standings(sheet, me)),
    pad(state, ownQuestion(state), editor.cursor && numberKeys(state), actions(state)),
  );
}

/** @param {State} state What this player has to know about the round. */
export function concern({ sheet, editor: { deal, cells }, me = 0 }) {
  if (deal.sitters.includes(me)) return "You sit out this round";
  const [bid, tricks] = [cells[CELL.bids[me]], cells[CELL.tricks[me]]];
  const hearts = cells[CELL.hearts[me]];
  if (bid !== undefined && tricks !== undefined) {
    if (hearts === undefined) return `You bid ${bid}, took ${tricks}`;
    return `You bid ${bid}, took ${tricks}, with ${counted(hearts, "heart")}`;
  }
  if (bid !== undefined) return `You bid ${bid}`;
  const receiver = passesTo(deal, me);
  return receiver === me ? "You keep all your cards" : `You pass to ${nameOf(sheet, receiver)}`;
}

/** @type {(state: State) => Question} */
export function ownQuestion({ sheet, editor, me }) {
  const { cursor, blanks, allIn } = editor;
  const { hint } = questionOf(sheet, editor);
  /** @type {(words: string, hint: string) => Question} */
  const saying = (words, hint) => ({ ask: () => words, hint });
  const bidders = blanks.filter(isBid).map((id) => parts(id)[1]);
  switch (parts(cursor ?? "")[0]) {
    case "bids":
      if (bidders[0] === me) return saying("Your turn to bid", hint);
      if (!bidders.some((seat) => seat === me)) return saying("Your bid", hint);
      return saying("Your bid", `It is ${nameOf(sheet, bidders[0])}’s turn · ${hint}`);
    case "tricks":
      return saying("Your tricks", hint);
    case "hearts":
      return saying("Your hearts", hint);
    case "cards":
      return saying("Your cards", "if any, then confirm");
  }
  if (allIn) return saying("The piles do not add up", "Count again. Anyone can put it right.");
  if (bidders.length) return saying("Waiting for bids", namesOf(sheet, bidders));
  const late = blanks.filter(isTricks).map((id) => parts(id)[1]);
  return saying("Waiting for piles", namesOf(sheet, late));
}

/** @type {(state: State) => Child} */
function actions(state) {
  const { editor, me = 0 } = state;
  const { cursor, cells, changed, overtaken, allIn, deal, draft } = editor;
  const plays = deal.dealtIn.includes(me);
  const hasPile = CELL.tricks[me] in cells && CELL.hearts[me] in cells;
  function putRight() {
    state.wholeTableIn = deal.number;
    state.update();
  }
  function stepBack() {
    if (draft.undo.length) return button(".button", () => undo(state), "Undo");
    if (cursor && hasPile) return button(".button", () => cancel(state), "Cancel");
    if (hasPile) return button(".button", () => callPile(state, me), "Change mine");
    const hasBid = CELL.bids[me] in cells;
    return hasBid && button(".button", () => select(state, CELL.bids[me]), "Change bid");
  }
  function stepOn() {
    if (cursor && isBid(cursor)) return null;
    if (cursor) {
      const disabled = !changed || !hasPile || Boolean(overtaken && overtaken !== "scored");
      return button(".button.grows.primary.save", () => sendPiles(state), { disabled }, "Confirm");
    }
    if (allIn) return button(".button.grows.primary", putRight, "Put it right");
    return plays && !hasPile && button(".button.grows", () => callPile(state, me), "Enter my pile");
  }
  const next = stepOn();
  return [
    stepBack(),
    overtaken
      ? button(".button", () => cancel(state), "Drop mine")
      : button(
          ".button.to-scores",
          () => showSheet(state, true),
          { is: { grows: !next } },
          "Scoresheet",
        ),
    next,
  ];
}
