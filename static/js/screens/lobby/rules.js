// How to play. The lesson is in the page, and the points follow the game's or the group's rules.

/** @import {Game, Lookups, Rules, Sheet} from "../../rules/types.js" */
/** @import {Context, Screen, Wording} from "../types.js" */

import { scoresOf } from "../../rules/scoring.js";
import { kittySize, range } from "../../rules/deal.js";
import { arithmetic, signed } from "../../rules/words.js";
import { byId, h } from "../../ui/dom.js";
import { backButton, drawPage } from "./frame.js";
import { bidRules, cardRules, wordingOfPage } from "./rulebook.js";

/** @type {(context: Context, gameId?: string) => Screen} */
export function showRules(context, gameId) {
  const { phone, page } = context;
  const wording = wordingOfPage();
  function refresh() {
    const sheet = gameId ? phone.sheet(gameId) : null;
    const house = sheet?.game ?? phone.group();
    if (!house) return;
    const noKitty = sheet && !kittySize(sheet.deal(sheet.number).dealtIn.length);
    const ofGame = sheet && !phone.waiting(sheet.game.id).onlyHere ? `games/${sheet.game.id}/` : "";
    drawPage(phone, {
      title: "How to play",
      subtitle: `With the points of ${sheet ? "this game" : "this group’s new games"}`,
      body: h(
        "div.rules",
        { is: { "no-kitty": noKitty } },
        h("div", { innerHTML: byId("lesson").innerHTML }),
        scoring(house.rules, wording),
        example(house, wording),
      ),
      actions: [
        backButton(context),
        phone.online() &&
          h("a.button.grows", { href: `${page.urls.home}${ofGame}trick` }, "Who takes this trick?"),
      ],
    });
  }
  refresh();
  return { refresh };
}

/** @type {(pair: string[], classes?: string) => import("../table/types.js").Child} */
const row = ([what, points], classes = "") =>
  h(`tr${classes}`, h("th", { scope: "row" }, what), h("td", points));

/** @type {(caption: string, pairs: string[][]) => import("../table/types.js").Child} */
const pointsTable = (caption, pairs) =>
  h(
    "table.points",
    h("caption", caption),
    pairs.map((pair) => row(pair)),
  );

/** @type {(rules: Rules, wording: Wording) => import("../table/types.js").Child} */
const scoring = (rules, { sentences }) =>
  h(
    "section.lesson",
    h("h2", "Scoring"),
    pointsTable("First your bid", bidRules(rules)),
    pointsTable("Then the cards in your pile", cardRules(rules)),
    h(
      "p",
      "When you call your hearts, count them all, the ten too. ",
      h("span.kitty", sentences[rules.kitty]),
    ),
    h("p", sentences[rules.sit_out]),
  );

/**
 * @param {{rules: Rules, lookups: Lookups}} house
 * @param {Wording} wording
 */
function example({ rules, lookups }, { example: { names, cells } }) {
  const game = /** @type {Game} */ ({ rules, lookups, players: names.map((name) => ({ name })) });
  const sheet = /** @type {Sheet} */ ({ game });
  const dealtIn = range(names.length);
  const deal = { number: 1, dealer: 0, version: 0, corrected: false, sitters: [], dealtIn, cells };
  const round = { ...deal, asCalled: false, scores: scoresOf(game, deal) };
  return h(
    "section.lesson",
    h("h2", "One round, scored"),
    names.map((name, key) =>
      h(
        "table.points",
        row([`${name} scores`, signed(round.scores[key].points)], ".sum"),
        arithmetic(sheet, round, key).map(([why, points]) => row([why, signed(points)])),
      ),
    ),
  );
}
