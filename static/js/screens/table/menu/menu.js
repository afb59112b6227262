// The menu: who is at the table, then everything else in a few groups.

/** @import {Child} from "../../../ui/dom.js" */
/** @import {Dialog} from "../types.js" */

import { _, pgettext } from "../../../rules/language.js";
import { isolated } from "../../../rules/words.js";
import { forgetFits, icon } from "../../../ui/badges.js";
import { item, list } from "../../../ui/dialog.js";
import { button, h } from "../../../ui/dom.js";
import { changeSettings, settings } from "../../../ui/settings.js";
import { rulesLine } from "../../house-rules/words.js";
import { languageButtons } from "../../language.js";
import { askWho } from "../../who.js";
import { opens, pageItem } from "../dialogs.js";
import { shareGame } from "../ending/recap.js";
import { enterAllNumbers, enterOwnNumbers } from "../round/own.js";
import { printButton } from "../scores/printout.js";
import { progress } from "../words.js";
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

/** @type {Dialog} */
export function menu(state) {
  const { sheet, phone, shell } = state;
  const { id, tableNumber, plannedRounds } = sheet.game;
  const scorer = phone.canScore();
  return [
    tableNumber ? _("At table {number}", { number: tableNumber }) : _("At the table"),
    circle(state),
    h(
      "div.tiles",
      phone.link.online && h("a.tile", { href: phone.page.urls.home }, ICONS.home, _("Home")),
      button(".tile", () => shell.lobby(), ICONS.tonight, _("Games")),
      button(".tile", () => shell.rules(id), ICONS.rules, _("Rules")),
      button(".tile", () => shareGame(state), ICONS.share, pgettext("button", "Share")),
      printButton(state, ".tile", ICONS.print),
    ),
    list(
      scorer &&
        !sheet.finished &&
        sheet.number < plannedRounds &&
        item(_("Make this the last round"), "", () => makeLastRound(state)),
      scorer && item(_("Put something right"), "", opens(state, putRight)),
      scorer && item(_("This game"), _("length, rules, sitters"), opens(state, thisGame)),
      item(phone.hasServer ? _("Phones and TV") : _("Text size"), "", opens(state, phones)),
    ),
    languageButtons(),
  ];
}

/** @type {Dialog} */
function thisGame(state) {
  const { finished, game, rounds, seats } = state.sheet;
  const ending = finished ? _("Whether it counts") : _("End the game early");
  return [
    _("This game"),
    list(
      !game.finalTotals && [
        item(
          finished ? _("Play on") : _("Length of the game"),
          progress(state.sheet),
          opens(state, length),
        ),
        item(_("House rules"), rulesLine(game.rules), () => houseRules(state)),
      ],
      !finished &&
        seats.length > game.rules.fewest_players &&
        item(_("Who sits out"), "", opens(state, whoSitsOut)),
      rounds.some(({ sitters }) => sitters.length) &&
        item(_("What does sitting out score?"), "", opens(state, sitOutRule)),
      (!finished || game.endedEarly) && item(ending, "", opens(state, endEarly)),
      item(_("Start afresh"), _("with a changed table"), () => startAfresh(state)),
      rounds.length > 0 && pageItem(state, _("Race chart and highlights"), "", "review"),
      pageItem(state, _("Date, or the bin"), "", "settings"),
    ),
  ];
}

/** @type {Dialog} */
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
  const sizes = h("div.chips", [_("Usual text"), _("Larger text"), _("Largest text")].map(size));
  if (!phone.hasServer) return [_("Text size"), sizes];
  return [
    _("Phones and TV"),
    list(
      phone.canScore() &&
        (alone
          ? item(_("Keep score for the table"), _("everyone’s numbers"), () =>
              enterAllNumbers(state),
            )
          : item(_("Just my numbers"), _("the others enter theirs"), () => enterOwnNumbers(state))),
      item(_("Who are you?"), me && isolated(me.name), sayWho),
      pageItem(state, pgettext("button", "Invite"), _("to watch or keep score"), "invite"),
      pageItem(state, _("Board for a TV"), "", "board"),
    ),
    h("h3", _("Text size")),
    sizes,
  ];
}
