// What a screen reader hears: what was just done, and whatever is new since it last spoke.

/** @import {State} from "./types.js" */

import { passOffset } from "../../rules/deal.js";
import { _ } from "../../rules/language.js";
import { nameOf, total } from "../../rules/words.js";
import { redraw } from "../../ui/dom.js";
import { spokenAnnouncement } from "./announcement.js";
import { saveState } from "./header.js";
import { concern } from "./round/own.js";
import { alertOf, cheer, questionOf } from "./round/question.js";
import { dealLine, namesOf, winnerLine } from "./words.js";

/** @param {(string | false | null | undefined)[]} lines Each ends in a stop, so that the voice pauses. */
const spoken = (lines) =>
  lines.flatMap((line) => (line ? line.replace(/[^?!.]$/, "$&.") : [])).join(" ");

/** @type {(region: Element) => (state: State) => void} */
export function openVoice(region) {
  /** @type {(string | false)[]} */
  let before = [];
  return (state) => {
    const { phone, view, editor } = state;
    const entering = view === "entry" || view === "own";
    const offline = phone.hasServer && !phone.link.online;
    const now = [
      offline && saveState(state),
      spokenAnnouncement(state),
      cheer(state),
      spokenTotals(state),
      entering && editor.phase === "bids" && spokenDeal(state),
      view === "own" && concern(state),
      entering && alertOf(state),
      entering && spokenQuestion(state),
    ];
    const back = before[0] && !offline && _("Back online");
    const news = [state.said, back, ...now.filter((words, index) => words !== before[index])];
    before = now;
    state.said = "";
    if (news.some(Boolean)) redraw(region, spoken(news));
  };
}

/** @param {State} state */
function spokenTotals({ sheet }) {
  if (!sheet.lines.length) return "";
  const totals = sheet.seats.map((seat) => `${nameOf(sheet, seat)} ${total(sheet.totals[seat])}`);
  return spoken([sheet.finished && winnerLine(sheet), `${_("Totals")}: ${totals.join(", ")}`]);
}

/** @param {State} state */
function spokenDeal({ sheet, editor: { deal } }) {
  const offset = passOffset(deal.number, deal.dealtIn.length);
  return spoken([
    _("Round {number}", { number: deal.number }),
    dealLine(deal, nameOf(sheet, deal.dealer)),
    offset ? _("pass {seats} to the left", { seats: offset }) : _("no pass"),
    deal.sitters.length > 0 && _("Sitting out: {names}", { names: namesOf(sheet, deal.sitters) }),
  ]);
}

/** @param {State} state */
function spokenQuestion({ sheet, editor, view }) {
  const { seat, ask, hint } = questionOf(sheet, editor);
  const question = [ask(seat === undefined ? "" : nameOf(sheet, seat)), hint].filter(Boolean);
  const ready = view === "entry" && editor.scored && editor.changed && !editor.problems.length;
  return spoken([question.join(", "), ready && _("Ready to save")]);
}
