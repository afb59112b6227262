// The end of a game: who won and how, and what the table does next.

/** @import {State} from "./types.js" */

import { rematchSetup } from "../../rules/rematch.js";
import { FEWEST_DEALT_IN } from "../../rules/deal.js";
import { showSheet } from "./actions.js";
import { button, h } from "../../ui/dom.js";
import { badge, crown } from "../../ui/badges.js";
import { winnerLine } from "./words.js";
import { length, startAfresh } from "./changes.js";
import { opens } from "../../ui/dialog.js";
import { occasionOf, shareGame } from "./occasion.js";
import { standings } from "./standings.js";
import { howItWasWon } from "./story.js";

// They drift down once behind the winner, unless the phone asks for less motion.
const confetti = h(
  "div.confetti",
  { "aria-hidden": "true" },
  [..."♠♥♣♦♥♠♦♣♠♦"].map((suit, n) => h("i", { variables: { n }, "data-suit": `${suit}\ufe0e` })),
);

/** @param {State} state */
export function finale(state) {
  const { sheet, phone } = state;
  const { game, leaders, rounds } = sheet;
  const { setting, feats, night } = occasionOf(state);
  const won = game.endedEarly !== "uncounted" && Boolean(rounds.length || game.finalTotals);
  const faces = leaders.map((key) => badge(sheet.looks[key]));
  return h(
    "section.finale",
    { id: "finale" },
    h(
      "div.scrolls",
      { tabindex: 0, role: "region", "aria-label": "Result" },
      h(
        "div.podium",
        h("p.setting", setting),
        won && [confetti, h("div.winners", { "aria-hidden": "true" }, crown, h("div", faces))],
        h("h2.winner", winnerLine(sheet)),
        h("p", howItWasWon(sheet)),
        h(
          "div.feats",
          feats.map((feat) => h("p", feat)),
        ),
      ),
      standings(sheet),
      night && h("p.night", night),
      phone.canScore() &&
        h(
          "div.afterwards",
          !game.finalTotals && button(".link", opens(state, length), "Play on"),
          game.tableNumber && phone.online()
            ? h("a.link", { href: `${phone.page.urls.home}club` }, "Club night")
            : button(".link", () => startAfresh(state), "New table"),
          h("a.link", { href: `${phone.page.urls.home}table#take` }, "Take it with you"),
        ),
    ),
    h(
      "div.actions",
      button(".button", () => shareGame(state), "Share"),
      button(".button.to-scores", () => showSheet(state, true), "Sheet"),
      whatNext(state),
    ),
  );
}

/** @param {State} state */
function whatNext(state) {
  const { sheet, phone, shell, gameId } = state;
  /** @type {(label: string, action: () => void) => import("./types.js").Child} */
  const offer = (label, action) => button(".button.primary.grows.rematch", action, label);
  const next = phone.nextGame(gameId);
  if (next) return offer("Next game", () => shell.open(next.game.id));
  if (!phone.canScore()) return null;
  // New game explains what is missing: players, or room in the phone's storage.
  const rematch = () =>
    sheet.present.length < FEWEST_DEALT_IN || !(phone.online() || phone.hasRoom())
      ? startAfresh(state)
      : shell.open(phone.start(rematchSetup(sheet)));
  return offer("Rematch", rematch);
}
