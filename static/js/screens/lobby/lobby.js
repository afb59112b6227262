// The lobby: the games in play, a way to start one, how the night stands, and what is not sent.

/** @import {Sheet} from "../../rules/types.js" */
/** @import {Phone} from "../../sync/types.js" */
/** @import {Child} from "../../ui/dom.js" */
/** @import {Context, View} from "../types.js" */

import { MOST_PLAYERS } from "../../rules/deal.js";
import { _, pgettext } from "../../rules/language.js";
import { indexOfPerson } from "../../rules/people.js";
import { ranked } from "../../rules/standings.js";
import { isolated, listed, nameOf, total } from "../../rules/words.js";
import { tonight } from "../../sync/evening.js";
import { badge } from "../../ui/badges.js";
import { button, h } from "../../ui/dom.js";
import { dayOf, progressOf } from "../frame.js";
import { languageChooser } from "../language.js";
import { lastTable, SMALLEST_TABLE } from "../new-game/plan.js";
import { pastLinks } from "../past.js";
import { unsentNotices } from "../unsent.js";
import { whoCard, whoLine } from "../who.js";
import { nights } from "./nights.js";
import { introduction, whereabouts } from "./whereabouts.js";

/** @type {(context: Context) => View} */
export function lobby(context) {
  const { phone, shell } = context;
  const sheets = phone.sheets();
  const playing = tablesInOrder(sheets, phone);
  const recent = [...playing, ...sheets.slice(-1)].flatMap(({ game }) => game.players);
  return {
    title: isolated(phone.group().name || "Sparts"),
    subtitle: dayOf(tonight()),
    saysSaved: true,
    body: [
      phone.link.lockedOut &&
        h("p.notice.bad", _("This phone is not let in. Ask the group for its link.")),
      unsentNotices(phone, shell.refresh),
      introduction(phone),
      playing.map((sheet) => liveGame(context, sheet)),
      phone.canScore() && waysToStart(context, playing),
      !phone.canScore() && !playing.length && h("p", _("When a game starts, it shows here.")),
      whoCard(context, recent),
      nights(context, sheets),
      whereabouts(context),
      h("div.with-action", whoLine(context, recent), languageChooser()),
    ],
    foot: h(
      "nav.lobby-actions",
      { "aria-label": _("Sections") },
      phone.link.online && h("a.button.grows", { href: phone.page.urls.home }, _("Home")),
      pastLinks(phone),
      button(".button.grows", () => shell.rules(), _("Rules")),
    ),
  };
}

/** @type {(sheet: Sheet, phone: Phone) => number} -1 if the phone's owner is not in that game. */
function mySeat({ game }, phone) {
  const me = phone.me();
  return me ? indexOfPerson(me, game.players) : -1;
}

/**
 * The games in play: the latest night first, and in it the owner's table, then the rest by number.
 * @type {(sheets: Sheet[], phone: Phone) => Sheet[]}
 */
function tablesInOrder(sheets, phone) {
  /** @param {Sheet} sheet */
  const rank = (sheet) =>
    sheet.present.includes(mySeat(sheet, phone)) ? -1 : (sheet.game.tableNumber ?? 0);
  return sheets
    .filter(({ finished }) => !finished)
    .reverse()
    .sort(
      (one, other) =>
        other.game.playedOn.localeCompare(one.game.playedOn) || rank(one) - rank(other),
    );
}

/** @type {(context: Context, sheet: Sheet) => Child} */
function liveGame({ phone, shell }, sheet) {
  const mine = mySeat(sheet, phone);
  const { id, tableNumber, playedOn } = sheet.game;
  return button(
    ".live-game",
    () => shell.open(id),
    { id: `game-${id}`, is: { numbered: tableNumber && mine < 0 } },
    h(
      "span.live-title",
      tableNumber && h("span.table-number", _("Table {number}", { number: tableNumber })),
      " ",
      h("strong", progressOf(sheet)),
      " ",
      playedOn !== tonight() && h("small", dayOf(playedOn)),
    ),
    h(
      "span.live-players",
      { is: { "long-names": sheet.names.some((name) => name.length > 7) } },
      ranked(sheet).map((seat) =>
        h(
          "span",
          { "data-me": seat === mine },
          badge(sheet.looks[seat]),
          h("span", nameOf(sheet, seat), seat === mine && h("span.unseen", " ", _("(you)"))),
          " ",
          h("b", total(sheet.totals[seat])),
          " ",
        ),
      ),
    ),
    h("span.button", phone.canScore() ? _("Keep score") : pgettext("button", "Watch")),
  );
}

/** @type {(context: Context, playing: Sheet[]) => Child} */
function waysToStart({ phone, shell }, playing) {
  const { names = [] } = lastTable(phone);
  const busy = playing.some(({ game }) => game.playedOn === tonight());
  const again = names.length >= SMALLEST_TABLE && names.length <= MOST_PLAYERS && !busy;
  return h(
    "div.ways-to-start",
    again &&
      h(
        "a.button.primary.again",
        { href: "#again" },
        _("Same table again"),
        " ",
        h("small", listed(names.map(isolated))),
      ),
    button(".button", () => shell.newGame(), { is: { primary: !again && !busy } }, _("New game")),
  );
}
