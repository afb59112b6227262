// The lobby's finished games: tonight's, and any of other nights that are only on this phone.

/** @import {Standing} from "../../rules/standings.js" */
/** @import {Profile, Sheet} from "../../rules/types.js" */
/** @import {Child} from "../../ui/dom.js" */
/** @import {Context} from "../types.js" */

import { _, ngettext, pgettext } from "../../rules/language.js";
import { looks } from "../../rules/looks.js";
import { indexOfPerson } from "../../rules/people.js";
import { nightStandings, ranked } from "../../rules/standings.js";
import { isolated, nameOf, total } from "../../rules/words.js";
import { tonight } from "../../sync/evening.js";
import { badge } from "../../ui/badges.js";
import { button, h } from "../../ui/dom.js";
import { share } from "../../ui/share.js";
import { dayOf, progressOf } from "../frame.js";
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
        h("strong", gameLine(sheet, index)),
        " ",
        h("small", totalsLine(sheet)),
      ),
    );
  return h(
    "section.part",
    { id: `night-${date}` },
    h(
      "div.with-action",
      h("h2", date === tonight() ? _("Tonight") : dayOf(date)),
      button(
        ".text-button",
        () => share({ text: nightText(heading, sheets) }),
        pgettext("button", "Share"),
      ),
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
    h("caption.unseen", _("Standings")),
    h(
      "thead",
      h(
        "tr",
        h("th", h("span.unseen", pgettext("in a ranking", "Place"))),
        [_("Player"), _("Wins"), _("League points")].map((label) => h("th", label)),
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
            index === mine && h("span.unseen", " ", _("(you)")),
          ),
          h("td", wins),
          h("td", leaguePoints),
        ),
      ),
    ),
  );
}

/** @type {(sheet: Sheet, index: number) => string} */
const gameLine = (sheet, index) =>
  // Translators: {state} is such as "Ada wins" or "Round 2 of 4".
  _("Game {number}: {state}", {
    number: index + 1,
    state: (sheet.finished ? winnerLine : progressOf)(sheet),
  });

/** @param {Sheet} sheet Such as "Ada 31 · Ben −4". */
const totalsLine = (sheet) =>
  ranked(sheet)
    .map((seat) => `${nameOf(sheet, seat)}\u00a0${total(sheet.totals[seat])}`)
    .join(" · ");

/** @type {(heading: string, sheets: Sheet[]) => string} For a group chat. */
function nightText(heading, sheets) {
  const standings = nightStandings(sheets).map(({ place, player, wins, leaguePoints }) => {
    const earned = [
      ngettext("{count} league point", "{count} league points", leaguePoints),
      ngettext("{count} win", "{count} wins", wins),
    ];
    return `${place}. ${isolated(player.name)} · ${earned.join(", ")}`;
  });
  const games = sheets.map((sheet, index) => `${gameLine(sheet, index)}\n${totalsLine(sheet)}`);
  return [heading, standings.join("\n"), ...games].filter(Boolean).join("\n\n");
}
