// What a screen reader hears: what was just done, and whatever is new since it last spoke.

/** @import {State} from "./types.js" */

import { passOffset } from "../../rules/deal.js";
import { listed, nameOf, total } from "../../rules/words.js";
import { redraw } from "../../ui/dom.js";
import { alertOf, dealLine, questionOf, readBack, saveLabel, winnerLine } from "./words.js";
import { saveState } from "./header.js";

/** @type {(region: Element) => (state: State) => void} */
export function openVoice(region) {
  /** @type {string[]} */
  let before = [];
  return (state) => {
    const { phone, view, editor, trouble } = state;
    const entering = view === "entry";
    const now = [
      phone.online() ? "" : `${saveState(state)}.`,
      trouble ? "" : spokenTotals(state),
      entering && editor.phase === "bids" ? spokenDeal(state) : "",
      entering ? spokenQuestion(state) : "",
    ];
    const back = before[0] && phone.online() && "Back online.";
    const news = [state.said, back, ...now.filter((words, i) => words !== before[i])].filter(
      Boolean,
    );
    before = now;
    state.said = "";
    if (news.length || trouble) redraw(region, news.join(" "));
  };
}

/** @param {State} state */
function spokenTotals({ sheet }) {
  if (!sheet.lines.length) return "";
  const totals = sheet.order.map((key) => `${nameOf(sheet, key)} ${total(sheet.totals[key])}`);
  return `${sheet.finished ? `${winnerLine(sheet)}. ` : ""}Totals: ${totals.join(", ")}.`;
}

/** @param {State} state */
function spokenDeal({ sheet, editor: { deal } }) {
  const offset = passOffset(deal.number, deal.dealtIn.length);
  const pass = offset ? `Pass ${offset > 1 ? `${offset} seats ` : ""}left.` : "No pass.";
  const sitters = listed(deal.sitters.map((key) => nameOf(sheet, key)));
  const out = sitters && ` Sitting out: ${sitters}.`;
  return `Round ${deal.number}: ${dealLine(sheet, deal)}. ${pass}${out}`;
}

/** @param {State} state */
function spokenQuestion({ sheet, editor, warning }) {
  const { key, words, hint } = questionOf(editor);
  const question = [key === undefined ? words : nameOf(sheet, key) + words.replace("…", ""), hint];
  const sound = editor.ready && !editor.problems.length;
  return [
    editor.overtaken && `Another phone has saved round ${editor.deal.number}.`,
    alertOf(sheet, editor, warning),
    !warning && question.filter(Boolean).join(", ").replace(/[^?]$/, "$&."),
    sound && readBack(editor, (each) => nameOf(sheet, each)),
    sound && `${saveLabel(editor)}?`,
  ]
    .filter(Boolean)
    .join(" ");
}
