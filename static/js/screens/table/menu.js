// The menu: who is at the table, then everything else in a few groups.

/** @import {Child, State} from "./types.js" */

import { isBlank } from "../../rules/cells.js";
import { canUnseat } from "../../rules/lineup.js";
import { FEWEST_DEALT_IN } from "../../rules/deal.js";
import { counted, nameOf } from "../../rules/words.js";
import { switchCalling } from "./actions.js";
import { button, h } from "../../ui/dom.js";
import { changeSettings, settings } from "../../ui/settings.js";
import { forgetFits, icon } from "../../ui/badges.js";
import * as changes from "./changes.js";
import { item, list, opens, pageItem, panel } from "../../ui/dialog.js";
import { circle } from "./lineup.js";
import { shareGame } from "./occasion.js";
import { printMenu } from "./printout.js";
import { sitOutRule, whoSitsOut } from "./sitters.js";

const ICONS = {
  Share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  Print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  Rules: "M12 6c-2-2-6-2-9-2v15c3 0 7 0 9 2 2-2 6-2 9-2V4c-3 0-7 0-9 2v15",
  Tonight: "M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10z",
};
const TEXT_SIZES = ["Usual text", "Larger text", "Largest text"];

/** @param {State} state */
export function menu(state) {
  const { sheet, phone, shell, drafts } = state;
  const scorer = phone.canScore();
  /** @type {(label: keyof typeof ICONS, action: () => void) => Child} */
  const tile = (label, action) => button(".tile", action, icon(ICONS[label]), label);
  return panel(
    state,
    sheet.game.tableNumber ? `At table ${sheet.game.tableNumber}` : "At the table",
    circle(state),
    h(
      "div.tiles",
      tile("Share", () => shareGame(state)),
      tile("Print", opens(state, printMenu)),
      tile("Rules", () => shell.rules(sheet.game.id)),
      tile("Tonight", shell.lobby),
    ),
    list(
      scorer && item("Put something right", "a round, points", opens(state, putRight)),
      scorer && item("This game", "sitters, length, end", opens(state, thisGame)),
      item("Other screens", "invite, TV, home", opens(state, otherScreens)),
      item("This phone", scorer ? "text size, calling" : "text size", opens(state, thisPhone)),
    ),
    drafts.unsaved().length > 0 &&
      h("p.notice", "A round is half entered on this phone. It counts only once you save it."),
  );
}

/** @param {State} state */
function putRight(state) {
  const { sheet, editor } = state;
  const { rounds, number, order, finished, game } = sheet;
  /** @type {(label: string, hint: string, round: number) => Child} */
  const wipe = (label, hint, round) =>
    item(
      label,
      hint,
      opens(state, () => changes.takeBack(state, round)),
    );
  const neverPlayed = finished ? [] : order.filter((key) => canUnseat({ ...game, rounds }, key));
  const chips = neverPlayed.map((key) =>
    button(
      ".chip",
      opens(state, () => changes.unseat(state, key)),
      nameOf(sheet, key),
    ),
  );
  const mistaken = () => panel(state, "Who was seated by mistake?", h("div.chips", chips));
  return panel(
    state,
    "Put something right",
    list(
      rounds.length > 0 &&
        !editor.fixing &&
        item("Fix a round", "numbers, or who sat out", opens(state, changes.whichRound)),
      !finished && !isBlank(sheet.deal(number).cells) && wipe("Misdeal", "wipe the bids", number),
      rounds.length > 0 && wipe(`Take back round ${number - 1}`, "to play it again", number - 1),
      !game.finalTotals &&
        item("Adjust points", "a penalty or bonus", opens(state, changes.adjust)),
      !finished && item("The dealer", "if it is someone else", opens(state, changes.dealer)),
      chips.length > 0 && item("Undo an arrival", "seated by mistake", opens(state, mistaken)),
      pageItem(state, "Names and seating", "scores follow the player", "seating"),
      pageItem(state, "Corrections log", "see or revert a change", "log"),
    ),
  );
}

/** @param {State} state */
function thisGame(state) {
  const { finished, game, rounds, order, number } = state.sheet;
  const planned = counted(game.plannedRounds, "round");
  const ending = finished ? "Whether it counts" : "End the game early";
  return panel(
    state,
    "This game",
    list(
      !finished &&
        order.length > FEWEST_DEALT_IN &&
        item("Who sits out", `round ${number}`, opens(state, whoSitsOut)),
      rounds.some(({ sitters }) => sitters.length) &&
        item("Sitting out scores", game.rules.sit_out, opens(state, sitOutRule)),
      !game.finalTotals &&
        item(finished ? "Play on" : "Number of rounds", planned, opens(state, changes.length)),
      rounds.length < game.plannedRounds &&
        item(
          ending,
          "counted or not",
          opens(state, () => changes.endEarly(state, ending)),
        ),
      item("Start afresh", "with a changed table", () => changes.startAfresh(state)),
      !game.finalTotals && pageItem(state, "House rules", "for this game", "house-rules"),
      pageItem(state, "Date, or the bin", "move or delete it", "settings"),
    ),
  );
}

/** @param {State} state */
const otherScreens = (state) =>
  panel(
    state,
    "Other screens",
    list(
      pageItem(state, "Invite", "to watch or keep score", "invite"),
      pageItem(state, "Board for a TV", "large standings", "board"),
      pageItem(state, "Who takes this trick?", "settle an argument", "trick"),
      pageItem(state, "Review the game", "how it went", "review"),
      pageItem(state, "Home", "the group’s pages", ""),
    ),
  );

/** @param {State} state */
function thisPhone(state) {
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
  /** @type {(label: string, hint: string, piles: boolean) => Child} */
  const way = (label, hint, piles) =>
    button(
      ".item",
      () => (piles === settings.piles ? state.update() : switchCalling(state)),
      { "aria-pressed": `${piles === settings.piles}` },
      h("b", label),
      h("small", hint),
    );
  return panel(
    state,
    "This phone",
    h("h3", "Text size"),
    h("div.chips", TEXT_SIZES.map(size)),
    state.phone.canScore() && [
      h("h3", "How this table calls"),
      list(
        way("All the tricks first", "then all the hearts", false),
        way("A pile at a time", "tricks, hearts, cards", true),
      ),
    ],
  );
}
