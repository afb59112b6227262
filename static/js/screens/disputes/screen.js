// The entries that the server has stored but not carried out, for any scorer to settle.

/** @import {Phone, Question} from "../../sync/types.js" */
/** @import {Child} from "../../ui/dom.js" */
/** @import {Context, View} from "../types.js" */
/** @typedef {(questions: Question[], use: boolean) => void} Settle */

import { _, ngettext } from "../../rules/language.js";
import { indexOfPerson } from "../../rules/people.js";
import { isolated, listed } from "../../rules/words.js";
import { button, h } from "../../ui/dom.js";
import { ignoreSecondTap } from "../../ui/double-tap.js";
import { dayOf } from "../frame.js";
import { openQuestions } from "./notice.js";
import { disputeInWords, whatItSays, whyItWaits } from "./words.js";

/** @type {(context: Context) => View} */
export function disputes({ phone, shell }) {
  /** @type {Settle} */
  function settle(questions, use) {
    for (const question of questions) phone.settle(question, use);
    // The next question moves up under the thumb.
    ignoreSecondTap();
    shell.refresh();
  }

  const open = openQuestions(phone);
  const done = !open.disputes.length && !open.waiting.length;
  return {
    title: _("To settle"),
    saysSaved: true,
    body: [
      open.disputes.map((question) => dispute(phone, question, settle)),
      open.waiting.map((questions) => queue(phone, questions, settle)),
      h("p", { role: "status" }, done && _("Nothing is left to settle.")),
    ],
    foot: h(
      "div.lobby-actions",
      button(".button", shell.back, { is: { primary: done } }, _("Back")),
    ),
  };
}

/** @type {(phone: Phone, id: string | null) => string | undefined} */
function playerName(phone, id) {
  const { players } = phone.group();
  const player = id && players[indexOfPerson({ id, name: "" }, players)];
  return player ? isolated(player.name) : undefined;
}

/** @type {(phone: Phone, question: Question) => string} */
function author(phone, { entry }) {
  if (entry.device === phone.identity.device) return _("This phone said");
  const name = playerName(phone, entry.author);
  return name ? _("{name} said", { name }) : _("Another phone said");
}

/** @type {(phone: Phone, question: Question, title: string, ...content: Child[]) => Child} */
function card(phone, { entry, game: id, reason }, title, ...content) {
  const game = phone.sheet(id)?.game;
  const players = game?.players ?? (reason === "refused" ? [] : entry.players);
  const names = listed(players.map(({ name }) => isolated(name)));
  const about = [names, game && dayOf(game.playedOn)].filter(Boolean).join(" · ");
  const heading = h("div", h("h2", title), h("small", about));
  return h("article.dispute", { id: `question-${entry.id}` }, heading, content);
}

/** @type {(who: string, lines: string[], answer: Child) => Child} */
const side = (who, lines, answer) =>
  h(
    "div.side",
    h("h3", who),
    h(
      "ul",
      lines.map((line) => h("li", line)),
    ),
    answer,
  );

/** @type {(phone: Phone, question: Question, settle: Settle) => Child} */
function dispute(phone, question, settle) {
  const { title, said, stands, use, leave } = disputeInWords(question, phone.sheet(question.game));
  const by = playerName(phone, question.by);
  const sheetHas = by ? _("The sheet has, from {name}", { name: by }) : _("The sheet has");
  return card(
    phone,
    question,
    title,
    said.length > 0 &&
      side(
        author(phone, question),
        said,
        question.usable && button(".button", () => settle([question], true), use),
      ),
    side(
      question.reason === "refused" ? _("The server said") : sheetHas,
      stands,
      button(".button", () => settle([question], false), leave),
    ),
  );
}

/** @type {(phone: Phone, questions: Question[], settle: Settle) => Child} One game's, in order. */
function queue(phone, questions, settle) {
  const [first] = questions;
  const use = first.reason === "binned" ? _("Restore the game") : _("Use them now");
  const rounds = [...new Set(questions.map(({ entry }) => `${entry.number}`))];
  const title = ngettext(
    "Entries for round {rounds} are waiting",
    "Entries for rounds {rounds} are waiting",
    rounds.length,
    { rounds: listed(rounds) },
  );
  return card(
    phone,
    first,
    title,
    h("p", whyItWaits(first.reason)),
    side(author(phone, first), whatItSays(first.entry), null),
    h(
      "div.buttons",
      // The others wait for the first, and are then decided in the usual way.
      first.usable && button(".button", () => settle([first], true), use),
      button(".button.danger", () => settle(questions, false), _("Leave them out")),
    ),
  );
}
