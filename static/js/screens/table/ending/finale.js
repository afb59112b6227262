// The end of a game: who won and how, and what the table does next.

/** @import {State} from "../types.js" */

import { _, pgettext } from "../../../rules/language.js";
import { inStatistics } from "../../../rules/standings.js";
import { rematchOf } from "../../../sync/evening.js";
import { badge, crown } from "../../../ui/badges.js";
import { button, h } from "../../../ui/dom.js";
import { startGame } from "../../new-game/start.js";
import { opens, pageOr } from "../dialogs.js";
import { length, startAfresh } from "../menu/length.js";
import { showSheet } from "../round/actions.js";
import { standings } from "../scores/standings.js";
import { winnerLine } from "../words.js";
import { recapOf, shareGame } from "./recap.js";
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
  const { setting, feats, night } = recapOf(state);

  const toSheet = () => showSheet(state, true);
  const faces = leaders.map((seat) => badge(sheet.looks[seat]));
  return h(
    "section.finale",
    { id: "finale" },
    h(
      "div.scrolls",
      { tabindex: 0, role: "region", "aria-label": _("Result") },
      h(
        "div.podium",
        h("p.setting", setting),
        inStatistics(sheet) && [
          confetti,
          h("div.winners", { "aria-hidden": "true" }, crown(), h("div", faces)),
        ],
        h("h2.winner", winnerLine(sheet)),
        h("p", howItWasWon(sheet)),
        h(
          "div.feats",
          feats.map((feat) => h("p", feat)),
        ),
        rounds.length > 1 &&
          pageOr(state, ".button.review", "review", toSheet, _("Race chart and highlights")),
      ),
      standings(sheet, state.me),
      night && h("p.night", night),
      phone.canScore() &&
        h(
          "div.afterwards",
          !game.finalTotals && button(".link", opens(state, length), _("Play on")),
          game.tableNumber && phone.link.online
            ? h("a.link", { href: `${phone.page.urls.home}club` }, _("Club night"))
            : button(".link", () => startAfresh(state), _("New table")),
        ),
    ),
    h(
      "div.actions",
      button(".button", () => shareGame(state), pgettext("button", "Share")),
      button(".button.to-scores", toSheet, _("Scoresheet")),
      whatNext(state),
    ),
  );
}

/** @param {State} state */
function whatNext(state) {
  const { sheet, phone, shell } = state;
  const next = phone.nextGame(sheet);
  const classes = ".button.primary.grows.rematch";
  if (next) return button(classes, () => shell.open(next.game.id), _("Next game"));
  const rematch = () => startGame(phone, shell, rematchOf(sheet));
  return phone.canScore() && button(classes, rematch, _("Rematch"));
}
