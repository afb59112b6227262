// The menu: who is at the table, then everything else in a few groups.

/** @import {Child} from "../../../ui/dom.js" */
/** @import {State} from "../types.js" */

import { counted, isolated, total } from "../../../rules/words.js";
import { forgetFits, icon } from "../../../ui/badges.js";
import { item, list } from "../../../ui/dialog.js";
import { button, h } from "../../../ui/dom.js";
import { changeSettings, settings } from "../../../ui/settings.js";
import { rulesLine } from "../../house-rules/words.js";
import { askWho } from "../../who.js";
import { opens, pageItem, panel } from "../dialogs.js";
import { shareGame } from "../ending/recap.js";
import { enterAllNumbers, enterOwnNumbers } from "../round/own.js";
import { printSheet } from "../scores/printout.js";
import { houseRules, putRight } from "./changes.js";
import { endEarly, length, makeLastRound, startAfresh } from "./length.js";
import { circle } from "./lineup.js";
import { sitOutRule, whoSitsOut } from "./sitters.js";

const ICONS = {
  home: icon("M3 11l9-8 9 8M6 9v12h12V9"),
  share: icon("M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3"),
  print: icon("M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z"),
  rules: icon("M12 6c-2-2-6-2-9-2v15c3 0 7 0 9 2 2-2 6-2 9-2V4c-3 0-7 0-9 2v15"),
  tonight: icon("M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10z"),
};
const TEXT_SIZES = ["Usual text", "Larger text", "Largest text"];

/** @type {(state: State) => Child} */
export function menu(state) {
  const { sheet, phone, shell } = state;
  const { id, tableNumber, plannedRounds } = sheet.game;
  const scorer = phone.canScore();
  return panel(
    state,
    tableNumber ? `At table ${tableNumber}` : "At the table",
    circle(state),
    h(
      "div.tiles",
      phone.link.online && h("a.tile", { href: phone.page.urls.home }, ICONS.home, "Home"),
      button(".tile", () => shell.lobby(), ICONS.tonight, "Games"),
      button(".tile", () => shell.rules(id), ICONS.rules, "Rules"),
      button(".tile", () => shareGame(state), ICONS.share, "Share"),
      button(".tile", () => printSheet(state), ICONS.print, "Print"),
    ),
    list(
      scorer &&
        !sheet.finished &&
        sheet.number < plannedRounds &&
        item("Make this the last round", `round ${sheet.number}`, () => makeLastRound(state)),
      scorer && item("Put something right", "a mistake", opens(state, putRight)),
      scorer && item("This game", "length, rules, sitters", opens(state, thisGame)),
      phone.hasServer
        ? item("Phones and TV", "invite, text size", opens(state, phones))
        : item("This phone", "text size", opens(state, phones)),
    ),
  );
}

/** @param {State} state */
function thisGame(state) {
  const { finished, game, rounds, seats, number } = state.sheet;
  const planned =
    game.target === null ? counted(game.plannedRounds, "round") : `to ${total(game.target)}`;
  const ending = finished ? "Whether it counts" : "End the game early";
  const end = () => endEarly(state, ending);
  return panel(
    state,
    "This game",
    list(
      !game.finalTotals && [
        item(finished ? "Play on" : "Length of the game", planned, opens(state, length)),
        item("House rules", rulesLine(game.rules), () => houseRules(state)),
      ],
      !finished &&
        seats.length > game.rules.fewest_players &&
        item("Who sits out", `round ${number}`, opens(state, whoSitsOut)),
      rounds.some(({ sitters }) => sitters.length) &&
        item("Sitting out scores", "for a round missed", opens(state, sitOutRule)),
      (!finished || game.endedEarly) && item(ending, "counted or not", opens(state, end)),
      item("Start afresh", "with a changed table", () => startAfresh(state)),
      rounds.length > 0 && pageItem(state, "Review the game", "race chart, highlights", "review"),
      pageItem(state, "Date, or the bin", "move or delete it", "settings"),
    ),
  );
}

/** @param {State} state */
function phones(state) {
  /** @type {(label: string, text: number) => Child} */
  const size = (label, text) => {
    const choose = () => {
      changeSettings({ text });
      forgetFits();
      state.draw();
    };
    const attributes = { "aria-pressed": `${settings.text === text}`, "aria-label": label };
    return button(".chip.size", choose, { ...attributes, variables: { step: text } }, "A");
  };
  const { phone, sheet } = state;
  const me = phone.me();
  const sayWho = () => askWho(phone, sheet.game.players).then(state.draw);
  const alone = settings.ownNumbersOn === sheet.game.playedOn;
  return panel(
    state,
    phone.hasServer ? "Phones and TV" : "This phone",
    !phone.hasServer && h("p", "Your games are kept on this phone, and nowhere else."),
    phone.hasServer &&
      list(
        phone.canScore() &&
          (alone
            ? item("Keep score for the table", "everyone’s numbers", () => enterAllNumbers(state))
            : item("Just my numbers", "the others enter theirs", () => enterOwnNumbers(state))),
        item("Who are you?", me ? isolated(me.name) : "not said", sayWho),
        pageItem(state, "Invite", "to watch or keep score", "invite"),
        pageItem(state, "Board for a TV", "large standings", "board"),
      ),
    h("h3", "Text size"),
    h("div.chips", TEXT_SIZES.map(size)),
  );
}
