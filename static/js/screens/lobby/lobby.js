// The lobby: the games in play, a way to start one, how the night stands, and what is not sent.

/** @import {Sheet} from "../../rules/types.js" */
/** @import {Context, Screen} from "../types.js" */
/** @import {Standing} from "../../rules/standings.js" */

import { looks } from "../../rules/looks.js";
import { nightStandings, ranked } from "../../rules/standings.js";
import { isolated, listed, nameOf, total } from "../../rules/words.js";
import { share } from "../../ui/share.js";
import { button, h } from "../../ui/dom.js";
import { badge } from "../../ui/badges.js";
import { winnerLine } from "../table/words.js";
import { unsentView } from "../disputes/unsent.js";
import { dayOf, drawPage, progressOf } from "./frame.js";
import { nightText, totalsLine } from "./tonight.js";

/** @type {(context: Context) => Screen} */
export function showLobby(context) {
  const { phone, shell } = context;
  function refresh() {
    const playing = phone.games().filter((sheet) => !sheet.finished);
    const trouble = phone.trouble(null);
    drawPage(phone, {
      title: isolated(phone.group()?.name ?? "Sparts"),
      subtitle: dayOf(phone.tonight()),
      state: true,
      body: [
        trouble && !trouble.unsent && h("p.notice", `${trouble.title}. Ask for the score link.`),
        tablesInOrder(playing).map((sheet) => liveGame(context, sheet)),
        phone.canScore() ? waysToStart(context, playing) : null,
        !phone.canScore() && !playing.length && h("p", "When a game starts, it shows here."),
        tonight(context),
        unsentView(phone, shell.open),
        elsewhere(context),
      ],
    });
  }
  refresh();
  return { refresh };
}

/** @type {(sheets: Sheet[]) => Sheet[]} The latest night first, and its tables by number. */
const tablesInOrder = (sheets) =>
  sheets
    .toReversed()
    .sort(
      ({ game: one }, { game: other }) =>
        other.playedOn.localeCompare(one.playedOn) ||
        (one.tableNumber ?? 0) - (other.tableNumber ?? 0),
    );

/** @type {(context: Context, sheet: Sheet) => import("../table/types.js").Child} */
function liveGame({ phone, shell }, sheet) {
  const { id, tableNumber, playedOn } = sheet.game;
  return button(
    ".live-game",
    () => shell.open(id),
    { is: { numbered: tableNumber } },
    h(
      "span.live-title",
      tableNumber && h("span.table-number", `Table ${tableNumber}`),
      h("strong", progressOf(sheet)),
      playedOn !== phone.tonight() && h("small", dayOf(playedOn)),
    ),
    h(
      "span.live-players",
      { is: { "long-names": sheet.names.some((name) => name.length > 7) } },
      ranked(sheet).map((key) =>
        h(
          "span",
          badge(sheet.looks[key]),
          h("span", nameOf(sheet, key)),
          " ",
          h("b", total(sheet.totals[key])),
          " ",
        ),
      ),
    ),
    h("span.button", phone.canScore() ? "Keep score" : "Watch"),
  );
}

/** @type {(context: Context, playing: Sheet[]) => import("../table/types.js").Child} */
function waysToStart({ phone, shell, go }, playing) {
  const last = phone.group()?.lastTable ?? [];
  const tonight = playing.some(({ game }) => game.playedOn === phone.tonight());
  const again = last.length >= 4 && !tonight;
  return h(
    "div.ways-to-start",
    again &&
      button(
        ".button.primary.again",
        () => go({ screen: "again" }),
        "Same table again ",
        h("small", listed(last.map(isolated))),
      ),
    button(".button", () => shell.newGame(), { is: { primary: !again && !tonight } }, "New game"),
  );
}

/** @param {Context} context */
function tonight({ phone, shell }) {
  const games = phone.games().filter(({ game }) => game.playedOn === phone.tonight());
  if (!games.some((sheet) => sheet.finished)) return null;
  const heading = `${isolated(phone.group()?.name ?? "Sparts")}, ${dayOf(phone.tonight())}`;
  const standings = nightStandings(games);
  /** @type {(sheet: Sheet, index: number) => import("../table/types.js").Child} */
  const finishedGame = (sheet, index) =>
    sheet.finished &&
    h(
      "li",
      button(
        "",
        () => shell.open(sheet.game.id),
        h("strong", `Game ${index + 1}: ${winnerLine(sheet)}`),
        " ",
        h("small", totalsLine(sheet)),
      ),
    );
  return [
    h(
      "div.heading-row",
      h("h2", "Tonight"),
      button(".button", () => share({ text: nightText(heading, games) }), "Share"),
    ),
    standings.length > 0 && standingsTable(standings),
    h("ul.finished-games", games.map(finishedGame)),
  ];
}

/** @param {Standing[]} standings */
function standingsTable(standings) {
  const distinct = looks(standings.map(({ player }) => player));
  const labels = ["Player", "Games", "Wins", "Points"];
  return h(
    "table.night-standings",
    h("caption.unseen", "Tonight’s standings"),
    h(
      "thead",
      h(
        "tr",
        h("th", h("span.unseen", "Place")),
        labels.map((label) => h("th", label)),
      ),
    ),
    h(
      "tbody",
      standings.map(({ place, player, games, wins, points }, index) =>
        h(
          "tr",
          { is: { first: place === 1 } },
          h("td", place),
          h("th", { scope: "row" }, h("div", badge(distinct[index]), isolated(player.name))),
          [games, wins, total(points)].map((figure) => h("td", figure)),
        ),
      ),
    ),
  );
}

/** @param {Context} context */
function elsewhere({ phone, page, go }) {
  const online = phone.online();
  return [
    h(
      "nav.buttons",
      { "aria-label": "More" },
      button(".button", () => go({ screen: "rules" }), "Rules"),
      online && h("a.button", { href: page.urls.home }, "Home"),
      online &&
        phone.canScore() &&
        button(".button", () => go({ screen: "take" }), "Take it with you"),
    ),
    !online &&
      h(
        "p.muted",
        `The server is ${phone.fault() ? "not working" : "out of reach"}.`,
        " Past nights, statistics and PDFs wait for it.",
        phone.canScore() && " Scoring does not.",
      ),
  ];
}
