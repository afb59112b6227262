// The top of the screen: which round it is, who deals, and whether everything is saved.

/** @import {State} from "./types.js" */

import { counted } from "../../rules/words.js";
import { button, h } from "../../ui/dom.js";
import { hands } from "./words.js";
import { fittedName, icon } from "../../ui/badges.js";

const menuIcon = icon("M3 6h18M3 12h18M3 18h18");

/** @param {State} state */
export function saveState({ phone, gameId, editor, drafts, trouble, stranded }) {
  const { entries, rounds, sending, onlyHere } = phone.waiting(gameId);
  const unsent = `${rounds ? counted(rounds, "round") : counted(entries, "change")} unsent`;
  if (trouble || stranded) return stranded || trouble?.unsent ? "Not saved" : "Not live";
  if (phone.fault()) return entries ? unsent : "Not live";
  if (!phone.online()) return entries && !onlyHere ? `Offline · ${unsent}` : "Offline";
  if (entries) return sending ? "Saving…" : unsent;
  if (!phone.canScore()) return "Live";
  const others = drafts.unsaved().some(({ number }) => number !== editor.deal.number);
  if (others || (editor.fixing && editor.changed)) return "Not saved yet";
  return editor.changed ? "Bids saved" : "✓ Saved";
}

/** @param {State} state */
export function header(state) {
  const { sheet, phone, trouble, stranded } = state;
  const [title, ...subtitle] = heading(state);
  const worry = trouble || stranded || !phone.online();
  const openMenu = () => state.update({ dialog: (more) => more.menu(state) });
  return [
    h("h1", title),
    h("p.state", { is: { worry } }, saveState(state)),
    !trouble && button(".menu", openMenu, { "aria-label": "Menu" }, menuIcon),
    h("p.deal", subtitle),
    h("div.progress", {
      hidden: sheet.finished,
      variables: { done: sheet.rounds.length, of: sheet.game.plannedRounds },
    }),
    warnings(state).map((warning) => h("p.strip", warning)),
  ];
}

/** @param {State} state */
function heading({ sheet, editor, view }) {
  const { plannedRounds, endedEarly, finalTotals } = sheet.game;
  const { deal, phase, fixing, piles } = editor;
  const entering = view === "entry";
  if (entering && fixing) return [`Fix round ${deal.number}`, "Tap a number, or a name"];
  if (sheet.finished && !entering) {
    const rounds = `${endedEarly ? "Ended after" : "After"} ${counted(sheet.rounds.length, "round")}`;
    const uncounted = endedEarly === "uncounted" ? " · not counted" : "";
    return ["Final scores", finalTotals ? "Only the totals are known" : rounds + uncounted];
  }
  const title = `Round ${deal.number} of ${plannedRounds}`;
  if (view === "waiting" || deal.dealtIn.length < 4) return [title, "Waiting for players"];
  if (entering && phase === "results") {
    return [title, piles ? "Tap a name to go out of turn" : "Tap a name for a whole pile"];
  }
  const dealt = phase === "bids" ? ` deals ${hands(deal)}` : " dealt · lowest club opens";
  return [title, fittedName(sheet, deal.dealer, "deal"), h("span", dealt)];
}

/** @param {State} state */
function warnings({ phone }) {
  const games = phone.onlyHere();
  // A game that has just been started in reach of the server is about to arrive.
  const arriving = phone.online() && games.every((id) => phone.waiting(id).sending);
  const stores = phone.storageWorks() || !phone.canScore();
  return [
    phone.fault(),
    games.length && !arriving ? `${counted(games.length, "game")} only on this phone` : "",
    stores ? "" : "This browser stores nothing. Keep the page open until all is saved.",
  ].filter(Boolean);
}
