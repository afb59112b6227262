// How to play. The lesson is in the page, and the points follow the game's or the group's rules.

/** @import {Rules} from "../rules/types.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {Context, View} from "./types.js" */
/** @import {Rule} from "./house-rules/words.js" */

import { arithmetic } from "../rules/arithmetic.js";
import { kittySize } from "../rules/deal.js";
import { AS_PUBLISHED } from "../rules/house-rules.js";
import { _, words } from "../rules/language.js";
import { signed } from "../rules/words.js";
import { tableRow } from "../ui/dialog.js";
import { button, byId, h } from "../ui/dom.js";
import { EXAMPLES, LESSON_ROUND, scored } from "./house-rules/examples.js";
import { bidRules, cardRules, ruleInWords, rulesLine, targetRule } from "./house-rules/words.js";

/** @type {Rule[]} A table that plays without one of these is told nothing of it. */
const BORROWED = ["last_bid", "bag_limit", "moon", "fewest_players"];

/** @type {(context: Context, gameId: string | null) => View} */
export function howToPlay({ phone, shell }, gameId) {
  const sheet = gameId ? phone.sheet(gameId) : null;
  const { rules } = sheet?.game ?? phone.group();
  const noKitty = sheet && !kittySize(sheet.deal(sheet.number).dealtIn.length);
  const ofGame = sheet?.game.revision ? `games/${sheet.game.id}/` : "";
  const href = `${phone.page.urls.home}${ofGame}trick`;
  return {
    title: _("How to play"),
    subtitle: sheet ? _("With the rules of this game") : _("With the rules for new games"),
    body: h(
      "div.rules",
      { is: { "no-kitty": noKitty } },
      h("div", { innerHTML: words().lesson ?? byId("lesson").innerHTML }),
      scoring(rules, sheet?.game.target ?? null),
      example(rules),
    ),
    foot: h(
      "div.lobby-actions",
      button(".button", shell.back, _("Back")),
      phone.link.online && h("a.button.grows", { href }, _("Who takes this trick?")),
    ),
  };
}

/** @param {string[]} pair */
const row = ([what, points]) => tableRow(what, points);

/** @type {(caption: string, pairs: string[][]) => Child} */
const pointsTable = (caption, pairs) => h("table.points", h("caption", caption), pairs.map(row));

/** @type {(rules: Rules, target: number | null) => Child} */
function scoring(rules, target) {
  /** @param {Rule} name */
  const explained = (name) =>
    h(
      "p",
      { is: { kitty: name === "kitty" } },
      h("b", ruleInWords(name, rules)),
      h("br"),
      EXAMPLES[name](rules),
    );
  return h(
    "section.lesson",
    h("h2", _("Scoring")),
    h("p.muted", rulesLine(rules)),
    pointsTable(_("First your bid"), bidRules(rules)),
    pointsTable(_("Then the cards in your pile"), cardRules(rules)),
    h("p", _("When you call your hearts, count them all, the ten too.")),
    explained("kitty"),
    BORROWED.filter((name) => rules[name] !== AS_PUBLISHED[name]).map(explained),
    explained("sit_out"),
    target !== null && h("p", targetRule(target)),
  );
}

/** @param {Rules} rules */
function example(rules) {
  const round = scored(LESSON_ROUND, rules);

  return h(
    "section.lesson",
    h("h2", _("One round, scored")),
    LESSON_ROUND.names.map((name, seat) =>
      h(
        "table.points",
        h(
          "tr.sum",
          h("th", { scope: "row" }, _("{name} scores", { name })),
          h("td", signed(round.scores[seat].points)),
        ),
        arithmetic(rules, round, seat).map(([why, points]) => tableRow(why, signed(points))),
      ),
    ),
  );
}
