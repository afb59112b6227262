// What a screen reader hears: what was just done, and whatever is new since it last spoke.

import { dealLine, nameOf, total, winnerLine } from "../words.js";
import { saveState } from "./header.js";
import { spokenPrompt } from "./pad.js";

let before = [];

export function speak(table, region) {
  const { link, sheet, trouble, entering } = table;
  const now = [
    link.online ? "" : `${saveState(table)}.`,
    trouble ? "" : spokenTotals(sheet),
    entering && table.editor.bidding
      ? `Round ${sheet.number}: ${nameOf(sheet, sheet.dealerOf(sheet.number))} ${dealLine(sheet, sheet.number)}.`
      : "",
    entering ? spokenPrompt(table) : "",
  ];
  const back = before[0] && link.online && "Back online.";
  const news = [table.said, back, ...now.filter((words, i) => words !== before[i])].filter(Boolean);
  before = now;
  table.said = "";
  if (news.length || trouble) region.textContent = news.join(" ");
}

function spokenTotals(sheet) {
  if (!sheet.lines.length) return "";
  const totals = sheet.order.map((seat) => `${nameOf(sheet, seat)} ${total(sheet.totals[seat])}`);
  return `${sheet.finished ? `${winnerLine(sheet)}. ` : ""}Totals: ${totals.join(", ")}.`;
}
