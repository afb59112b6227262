// The screen of a player who enters just their own numbers. The round is scored once every pile is
// in and they add up.

/** @import {Child} from "../../../ui/dom.js" */
/** @import {State} from "../types.js" */

import { CELL } from "../../../rules/cells.js";
import { passesTo } from "../../../rules/deal.js";
import { _, ngettext } from "../../../rules/language.js";
import { nameOf } from "../../../rules/words.js";
import { button, h } from "../../../ui/dom.js";
import { changeSettings } from "../../../ui/settings.js";
import { askWho } from "../../who.js";
import { standings } from "../scores/standings.js";
import { callPile, cancel, select, sendPiles, undo } from "./actions.js";
import { isBid } from "./editor.js";
import { numberKeys, pad } from "./keypad.js";

/** @param {State} state The choice lasts for the evening, through any rematch. */
export async function enterOwnNumbers(state) {
  state.update();
  if (state.me === undefined) await askWho(state.phone, state.sheet.game.players);
  state.draw();
  if (state.me === undefined) return;
  changeSettings({ ownNumbersOn: state.sheet.game.playedOn });
  state.wholeTableIn = 0;
  state.update();
}

/** @param {State} state */
export function enterAllNumbers(state) {
  changeSettings({ ownNumbersOn: "" });
  state.update();
}

/** @type {(state: State) => Child} */
export function own(state) {
  const { sheet, editor, me = 0 } = state;
  const attributes = { tabindex: 0, role: "region", "aria-label": _("Scores") };
  return h(
    "section.own",
    { id: "own" },
    h("p.concern", concern(state)),
    h("div.scrolls", attributes, standings(sheet, me)),
    pad(state, editor.cursor && numberKeys(state), stepBack(state), stepOn(state)),
  );
}

/** @param {State} state What this player has to know about the round. */
export function concern({ sheet, editor: { deal, cells }, me = 0 }) {
  if (deal.sitters.includes(me)) return _("You sit out this round");
  const [bid, tricks] = [cells[CELL.bids[me]], cells[CELL.tricks[me]]];
  const hearts = cells[CELL.hearts[me]];
  if (bid !== undefined && tricks !== undefined) {
    if (hearts === undefined) return _("You bid {bid}, took {tricks}", { bid, tricks });
    return ngettext(
      "You bid {bid}, took {tricks}, with {count} heart",
      "You bid {bid}, took {tricks}, with {count} hearts",
      hearts,
      { bid, tricks },
    );
  }
  if (bid !== undefined) return _("You bid {bid}", { bid });
  const receiver = passesTo(deal, me);
  return receiver === me
    ? _("You keep all your cards")
    : _("You pass to {name}", { name: nameOf(sheet, receiver) });
}

/** @type {(state: State) => Child} */
function stepBack(state) {
  const { editor, me = 0 } = state;
  if (editor.draft.undo.length) return button(".button", () => undo(state), _("Undo"));
  if (hasPile(state) && editor.cursor) return button(".button", () => cancel(state), _("Cancel"));
  if (hasPile(state)) return button(".button", () => callPile(state, me), _("Change mine"));
  const bid = CELL.bids[me];
  return bid in editor.cells && button(".button", () => select(state, bid), _("Change bid"));
}

/** @type {(state: State) => Child} */
function stepOn(state) {
  const { editor, me = 0 } = state;
  const { cursor, changed, overtaken, allIn, deal } = editor;
  function putRight() {
    state.wholeTableIn = deal.number;
    state.update();
  }
  if (cursor && isBid(cursor)) return null;
  if (cursor) {
    const disabled = !changed || !hasPile(state) || Boolean(overtaken && overtaken !== "scored");
    return button(".button.grows.primary.save", () => sendPiles(state), { disabled }, _("Confirm"));
  }
  if (allIn) return button(".button.grows.primary", putRight, _("Put it right"));
  const owed = deal.dealtIn.includes(me) && !hasPile(state);
  return owed && button(".button.grows", () => callPile(state, me), _("Enter my pile"));
}

/** @param {State} state */
const hasPile = ({ editor: { cells }, me = 0 }) =>
  CELL.tricks[me] in cells && CELL.hearts[me] in cells;
