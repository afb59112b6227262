// How to play. The lesson is in the page, and the points follow the game's or the group's rules.

/** @import {Rules, Sheet} from "../rules/types.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {Context, View} from "./types.js" */

import { arithmetic } from "../rules/arithmetic.js";
import { kittySize } from "../rules/deal.js";
import { words } from "../rules/language.js";
import { signed } from "../rules/words.js";
import { button, byId, h } from "../ui/dom.js";
import { EXAMPLES, LESSON_ROUND, scored } from "./house-rules/examples.js";
import {
  bidRules,
  borrowedRules,
  cardRules,
  KITTY_RULE,
  rulesLine,
  SIT_OUT_RULE,
  targetRule,
} from "./house-rules/words.js";

/** @type {(context: Context, gameId: string | null) => View} */
export function howToPlay({ phone, shell }, gameId) {
  const sheet = gameId ? phone.sheet(gameId) : null;
  const { rules } = sheet?.game ?? phone.group();
  const noKitty = sheet && !kittySize(sheet.deal(sheet.number).dealtIn.length);
  const ofGame = sheet?.game.revision ? `games/${sheet.game.id}/` : "";
  const href = `${phone.page.urls.home}${ofGame}trick`;
  return {
    title: "How to play",
    subtitle: sheet ? "With the rules of this game" : "With the rules for new games",
    body: h(
      "div.rules",
      { is: { "no-kitty": noKitty } },
      h("div", { innerHTML: words().lesson ?? byId("lesson").innerHTML }),
      scoring(rules, sheet?.game.target ?? null),
      example(rules),
    ),
    foot: h(
      "div.lobby-actions",
      button(".button", shell.back, "Back"),
      phone.link.online && h("a.button.grows", { href }, "Who takes this trick?"),
    ),
  };
}

/** @type {(pair: string[], classes?: string) => Child} */
const row = ([what, points], classes = "") =>
  h(`tr${classes}`, h("th", { scope: "row" }, what), h("td", points));

/** @type {(caption: string, pairs: string[][]) => Child} */
const pointsTable = (caption, pairs) =>
  h(
    "table.points",
    h("caption", caption),
    pairs.map((pair) => row(pair)),
  );

/** @type {(rules: Rules, target: number | null) => Child} */
const scoring = (rules, target) =>
  h(
    "section.lesson",
    h("h2", "Scoring"),
    h("p.muted", rulesLine(rules)),
    pointsTable("First your bid", bidRules(rules)),
    pointsTable("Then the cards in your pile", cardRules(rules)),
    h(
      "p",
      "When you call your hearts, count them all, the ten too. ",
      h("span.kitty", KITTY_RULE[rules.kitty]),
    ),
    borrowedRules(rules).map(([name, text]) => h("p", h("b", `${name}. `), text)),
    rules.fewest_players === 3 &&
      h("p", h("b", "Three can play. "), EXAMPLES.fewest_players(rules)),
    h("p", SIT_OUT_RULE[rules.sit_out]),
    target !== null && h("p", targetRule(target)),
  );

/** @param {Rules} rules */
function example(rules) {
  const round = scored(LESSON_ROUND, rules);
  const sheet = /** @type {Sheet} */ ({ game: { rules } });
  return h(
    "section.lesson",
    h("h2", "One round, scored"),
    LESSON_ROUND.names.map((name, seat) =>
      h(
        "table.points",
        row([`${name} scores`, signed(round.scores[seat].points)], ".sum"),
        arithmetic(sheet, round, seat).map(([why, points]) => row([why, signed(points)])),
      ),
    ),
  );
}
