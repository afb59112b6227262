// The top of the screen: which round it is, who deals, and whether everything is saved.

import { storageWorks } from "../../phone/storage.js";
import { button, h } from "../dom.js";
import { counted, dealLine, nameOf } from "../words.js";

export function saveState({ link, entries, editor, drafts, trouble, sending, page }) {
  const unsent = `${counted(new Set(entries.map((entry) => entry.number)).size, "round")} unsent`;
  if (trouble) return trouble.entry ? "Not saved" : "Not live";
  if (!link.online) return entries.length ? `Offline · ${unsent}` : "Offline";
  if (entries.length) return sending ? "Saving…" : unsent;
  if (!page.canScore) return "Live";
  const others = drafts.rounds().some(({ number }) => number !== editor.number);
  if (others || (editor.fixing && editor.changed)) return "Not saved yet";
  return editor.changed ? "Bids saved" : "✓ Saved";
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
  const { sheet, editor, link, trouble, entering, page } = table;
  let [title, deal] = heading(sheet, entering ? editor.number : sheet.number);
  if (entering && editor.fixing) title = `Fix round ${editor.number}`;
  if (trouble)
    [title, deal] = [
      trouble.entry ? `Round ${trouble.entry.number}` : "Sparts",
      h("p.deal", "\xa0"),
    ];
  const openMenu = () => document.getElementById("menu").showModal();
  return [
    h("h1", title),
    h("p.state", { is: { worry: trouble || !link.online } }, saveState(table)),
    button(".menu", openMenu, { "aria-label": "Menu" }, h("span")),
    deal,
    page.canScore &&
      !storageWorks() &&
      h("p.worry", "This browser stores nothing. Keep the page open until all is saved."),
  ];
}
