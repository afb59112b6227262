// Tonight's games in words.

/** @import {Sheet} from "../../rules/types.js" */

import { nightStandings, ranked } from "../../rules/standings.js";
import { counted, isolated, nameOf, total } from "../../rules/words.js";
import { winnerLine } from "../table/words.js";

/** @param {Sheet} sheet Such as "Ada 31 · Ben −4". */
export const totalsLine = (sheet) =>
  ranked(sheet)
    .map((key) => `${nameOf(sheet, key)}\u00a0${total(sheet.totals[key])}`)
    .join(" · ");

/** @type {(heading: string, sheets: Sheet[]) => string} For a group chat. */
export function nightText(heading, sheets) {
  const standings = nightStandings(sheets).map(
    ({ place, player, wins, points }) =>
      `${place}. ${isolated(player.name)}: ${counted(wins, "win")}, ${counted(points, "point")}`,
  );
  const games = sheets.map((sheet, index) => {
    const state = sheet.finished ? winnerLine(sheet) : "still in play";
    return `Game ${index + 1}: ${state}\n${totalsLine(sheet)}`;
  });
  return [heading, standings.join("\n"), ...games].filter(Boolean).join("\n\n");
}
