// The lobby's finished games: tonight's, and any of other nights that are only on this phone.

/** @import {Standing} from "../../rules/standings.js" */
/** @import {Profile, Sheet} from "../../rules/types.js" */
/** @import {Child} from "../../ui/dom.js" */
/** @import {Context} from "../types.js" */

import { looks } from "../../rules/looks.js";
import { indexOfPerson } from "../../rules/people.js";
import { nightStandings, ranked } from "../../rules/standings.js";
import { counted, isolated, nameOf, total } from "../../rules/words.js";
import { tonight } from "../../sync/evening.js";
import { badge } from "../../ui/badges.js";
import { button, h } from "../../ui/dom.js";
import { share } from "../../ui/share.js";
import { dayOf } from "../frame.js";
import { winnerLine } from "../table/words.js";
import { unsentGames } from "../unsent.js";

/** @type {(context: Context, sheets: Sheet[]) => Child} The latest first. */
export function nights(context, sheets) {
  const unsent = unsentGames(context.phone);
  const dates = sheets
    .filter(
      ({ finished, game }) => finished && (game.playedOn === tonight() || unsent.has(game.id)),
    )
    .map(({ game }) => game.playedOn);
  return [...new Set(dates)].reverse().map((date) => night(context, date));
}

/** @type {(context: Context, date: string) => Child} */
function night({ phone, shell }, date) {
  const sheets = phone.sheets().filter(({ game }) => game.playedOn === date);
  const heading = `${isolated(phone.group().name || "Sparts")}, ${dayOf(date)}`;
  const standings = nightStandings(sheets);
  /** @type {(sheet: Sheet, index: number) => Child} */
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
  return h(
    "section.part",
    { id: `night-${date}` },
    h(
      "div.with-action",
      h("h2", date === tonight() ? "Tonight" : dayOf(date)),
      button(".text-button", () => share({ text: nightText(heading, sheets) }), "Share"),
    ),
    // After one game, the standings would only repeat it.
    standings.length > 0 &&
      sheets.filter(({ finished }) => finished).length > 1 &&
      table(standings, phone.me()),
    h("ul.finished-games", sheets.map(finishedGame)),
  );
}

/** @type {(standings: Standing[], me: Profile | null) => Child} */
function table(standings, me) {
  const players = standings.map(({ player }) => player);
  const [distinct, mine] = [looks(players), me ? indexOfPerson(me, players) : -1];
  return h(
    "table.night-standings",
    h("caption.unseen", "Standings"),
    h(
      "thead",
      h(
        "tr",
        h("th", h("span.unseen", "Place")),
        ["Player", "Wins", "League points"].map((label) => h("th", label)),
      ),
    ),
    h(
      "tbody",
      standings.map(({ place, player, wins, leaguePoints }, index) =>
        h(
          "tr",
          { is: { first: place === 1 }, "data-me": index === mine },
          h("td", place),
          h(
            "th",
            { scope: "row" },
            h("div", badge(distinct[index]), isolated(player.name)),
            index === mine && h("span.unseen", " (you)"),
          ),
          h("td", wins),
          h("td", leaguePoints),
        ),
      ),
    ),
  );
}

/** @param {Sheet} sheet Such as "Ada 31 · Ben −4". */
const totalsLine = (sheet) =>
  ranked(sheet)
    .map((seat) => `${nameOf(sheet, seat)}\u00a0${total(sheet.totals[seat])}`)
    .join(" · ");

/** @type {(heading: string, sheets: Sheet[]) => string} For a group chat. */
function nightText(heading, sheets) {
  const standings = nightStandings(sheets).map(
    ({ place, player, wins, leaguePoints }) =>
      `${place}. ${isolated(player.name)}: ${counted(leaguePoints, "league point")}, ${counted(wins, "win")}`,
  );
  const games = sheets.map((sheet, index) => {
    const state = sheet.finished ? winnerLine(sheet) : "still in play";
    return `Game ${index + 1}: ${state}\n${totalsLine(sheet)}`;
  });
  return [heading, standings.join("\n"), ...games].filter(Boolean).join("\n\n");
}
