// The top of the screen: which round it is, who deals, and whether everything is saved.

/** @import {Sheet} from "../../rules/types.js" */
/** @import {Child} from "../../ui/dom.js" */
/** @import {State} from "./types.js" */

import { _, ngettext } from "../../rules/language.js";
import { total } from "../../rules/words.js";
import { fittedName, icon } from "../../ui/badges.js";
import { button, h } from "../../ui/dom.js";
import { disputeNotice } from "../disputes/notice.js";
import { announcement } from "./announcement.js";
import { opens } from "./dialogs.js";
import { menu } from "./menu/menu.js";
import { dealLine, progress } from "./words.js";

const menuIcon = icon("M3 6h18M3 12h18M3 18h18");

/** @param {State} state */
export function saveState({ phone, sheet, editor, drafts }) {
  if (!phone.hasServer) return _("On this phone");
  const { online, fault } = phone.link;
  const entries = phone.unsent(sheet.game.id);
  if (!entries.length && (fault || !online)) return online ? _("Not live") : _("Offline");
  if (fault || !online) {
    if (!sheet.game.revision) return _("Only on this phone");
    const rounds = new Set(
      entries.flatMap((entry) => (entry.kind === "round" ? entry.number : [])),
    );
    const unsent = rounds.size
      ? ngettext("{count} round unsent", "{count} rounds unsent", rounds.size)
      : _("changes unsent");
    return online ? unsent : `${_("Offline")} · ${unsent}`;
  }
  if (!phone.canScore()) return entries.length ? _("Not saved") : _("Live");
  if (entries.length) return _("Saving…");
  if (!drafts.unsaved().length) return _("✓ Saved");
  return editor.fixing || editor.overtaken ? _("Not saved yet") : _("Bids saved");
}

/** @param {State} state */
export function header(state) {
  const { sheet, phone } = state;
  const [title, subtitle] = heading(state);
  const full = phone.canScore() && !phone.store.works();
  return [
    h("h1", title),
    h("p.state", { is: { worry: phone.hasServer && !phone.link.online } }, saveState(state)),
    button(".menu", opens(state, menu), { "aria-label": _("Menu") }, menuIcon),
    h("p.deal", subtitle),
    progressBar(sheet),
    phone.link.fault && h("p.strip", phone.link.fault),
    full && h("p.strip", _("This browser’s storage is full or off. Keep the page open.")),
    disputeNotice(phone, sheet.game.id),
    announcement(state),
  ];
}

/** @type {(state: State) => [string, Child]} */
function heading({ sheet, editor, view }) {
  const { rules } = sheet.game;
  const { deal, phase, fixing } = editor;
  const entering = view === "entry";
  if (entering && fixing)
    return [_("Fix round {number}", { number: deal.number }), _("Tap a number, or a name")];
  if (sheet.finished && !entering && view !== "own") return [_("Final scores"), progress(sheet)];
  const title = roundTitle(sheet, deal.number);
  if (deal.dealtIn.length < rules.fewest_players) return [title, _("Waiting for players")];
  if (entering && phase !== "bids") return [title, _("For a whole pile, tap the name first")];
  if (phase !== "bids") return [title, _("The lowest club opens")];
  return [title, fittedName(sheet, deal.dealer, "deal", (name) => dealLine(deal, name))];
}

/** @type {(sheet: Sheet, number: number) => string} */
function roundTitle({ game: { target, plannedRounds } }, number) {
  if (target === null)
    return _("Round {round} of {rounds}", { round: number, rounds: plannedRounds });
  return number === plannedRounds
    ? _("Last round")
    : _("Race to {target}", { target: total(target) });
}

/** @param {Sheet} sheet A dash for each round or, with a target, each player's way towards it. */
function progressBar({ game: { target, plannedRounds }, rounds, finished, totals, looks }) {
  if (target === null || finished) {
    const variables = { done: rounds.length, of: plannedRounds };
    return h("div.progress", { hidden: finished, variables });
  }
  const ways = totals.map((points) => Math.min(Math.max(points / target, 0), 1));
  const runners = ways.map((way, seat) =>
    h(`i.colour-${looks[seat].colour}`, { variables: { way } }),
  );
  return h("div.progress", { variables: { done: Math.max(...ways), of: 1 } }, runners);
}
