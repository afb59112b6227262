// What holds the screen when the game cannot simply go on.

/** @import {Trouble} from "../../sync/types.js" */
/** @import {Child, Draft, State} from "./types.js" */

import { only, parts } from "../../rules/cells.js";
import { discardButton } from "../disputes/discard.js";
import { roundTable } from "../disputes/round.js";
import { troubleView } from "../disputes/view.js";
import { button, h } from "../../ui/dom.js";
import { length } from "./changes.js";
import { opens } from "../../ui/dialog.js";

const REASONS = {
  wiped: ["This round was wiped meanwhile", "Another phone took it back or threw it in."],
  ended: ["This game was ended meanwhile", "To save what is below, play on."],
  reseated: ["The seating was changed meanwhile", "Check that these numbers are these players’."],
};

/** @param {State} state */
export const trouble = ({ phone, gameId }) => troubleView(phone, gameId);

/** @type {(state: State, trouble: Trouble | null, status: string) => Child} */
export const noGame = ({ phone, gameId, shell }, trouble, status) =>
  h(
    "section.stack",
    trouble ? troubleView(phone, gameId) : h("h2", status),
    (trouble || !phone.online()) && button(".button", shell.lobby, "Tonight’s games"),
  );

/** @param {State} state A round or a correction was half entered here when another phone acted. */
export function stranded(state) {
  const { sheet, phone, drafts } = state;
  if (!state.stranded) return null;
  const { why, draft } = state.stranded;
  const { number } = draft;
  const cells = { ...draft.bids, ...draft.typed };
  const names = draft.people?.map(({ name }) => name) ?? sheet.names;
  const order = sheet.order.filter((key) => Object.keys(cells).some((id) => parts(id)[1] === key));
  const notes = names.map((name, key) =>
    name === sheet.names[key] ? "" : `now ${sheet.names[key]}`,
  );
  const what = `${draft.base ? "correction of " : ""}round ${number}`;
  function discard() {
    drafts.drop(draft);
    state.update();
  }
  return h(
    "section.trouble",
    { id: "stranded", role: "alert", tabindex: 0 },
    h("h2", REASONS[why][0]),
    h("p", REASONS[why][1]),
    why === "ended"
      ? button(".button.primary", opens(state, length), "Play on")
      : button(".button.primary", () => carryOn(state, draft), "Carry on with it"),
    roundTable({ number, cells, names, order, notes, caption: `Your ${what}, not saved` }),
    discardButton(phone, { id: `draft ${number}`, label: `Discard my ${what}`, discard }),
  );
}

/** @type {(state: State, old: Draft) => void} */
function carryOn(state, old) {
  const { sheet, drafts } = state;
  const { number } = old;
  const now = { takenBack: sheet.wipes(number), people: sheet.people, undo: [] };
  drafts.drop(old);
  if (old.base && number < sheet.number) {
    drafts.keep({ ...old, ...now, base: sheet.deal(number).cells });
  } else {
    // The round has to be entered afresh, so a correction of it becomes that entry.
    const bids = only({ ...old.bids, ...old.typed }, (id) => id.startsWith("bids"));
    drafts.keep({ ...old, ...now, base: undefined, bids, rescued: true });
  }
  state.update();
}
