// The top of the screen: which round it is, who deals, and whether everything is saved.

import { button, h } from "../dom.js";
import { storageWorks } from "../storage.js";
import { counted, dealLine, nameOf } from "../words.js";

export function saveState({ link, entries, draft, trouble, page }) {
  const waiting = new Set(entries.map((entry) => entry.number)).size;
  if (trouble) return waiting ? "Not saved" : "Not live";
  if (!link.online) return waiting ? `Offline · ${counted(waiting, "round")} unsent` : "Offline";
  if (waiting) return "Saving…";
  if (!page.canScore) return "Live";
  if (draft.unsaved) return draft.fixing ? "Not saved yet" : "Bids saved";
  return "✓ Saved";
}

export function heading(sheet, number = sheet.number) {
  if (number === sheet.number && sheet.finished) {
    const early = sheet.game.ended_early;
    const rounds = counted(sheet.rounds.length, "round");
    const uncounted = early === "uncounted" ? " · left out of the statistics" : "";
    return [
      "Final scores",
      h("p.deal", early ? `Ended after ${rounds}${uncounted}` : `After ${rounds}`),
    ];
  }
  return [
    `Round ${number} of ${sheet.game.planned_rounds}`,
    h(
      "p.deal",
      h("b.clip", nameOf(sheet, sheet.dealerOf(number))),
      " ",
      h("span", dealLine(sheet, number)),
    ),
  ];
}

export function header(table) {
  const { sheet, draft, link, entries, trouble } = table;
  const [title, deal] = heading(sheet, table.entering ? draft.number : sheet.number);
  const atRisk = !storageWorks() && !link.online && entries.length > 0;
  const openMenu = () => document.getElementById("menu").showModal();
  return [
    h("h1", draft.fixing && table.entering ? `Fix round ${draft.number}` : title),
    h("p.state", { is: { worry: trouble || !link.online } }, saveState(table)),
    button(".menu", openMenu, { "aria-label": "Menu" }, h("span")),
    trouble?.trouble !== "lockedOut" && deal,
    atRisk && h("p.notice", "This browser is not storing entries. Keep the page open."),
  ];
}
