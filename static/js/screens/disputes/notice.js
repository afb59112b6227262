// The line that leads to the disputes, wherever there are any.

/** @import {Phone, Question} from "../../sync/types.js" */
/** @import {Child} from "../../ui/dom.js" */

import { _, ngettext } from "../../rules/language.js";
import { h } from "../../ui/dom.js";

/**
 * The disputes, and the entries that wait, a list for each game. Those that wait in a game with a
 * dispute are left out, since settling that may be all they need.
 * @type {(phone: Phone, gameId?: string) => {disputes: Question[], waiting: Question[][]}}
 */
export function openQuestions(phone, gameId) {
  const all = phone.canScore() ? phone.questions() : [];
  const id = all.length && gameId ? (phone.sheet(gameId)?.game.id ?? gameId) : null;
  /** @param {Question} question A second game of the same people concerns the first too. */
  const concerns = ({ game, theirs }) => !id || game === id || Object(theirs).game === id;
  const open = all.filter(concerns);
  const disputes = open.filter(({ state }) => state === "disputed");
  const games = new Set(open.map(({ game }) => game));
  for (const { game } of disputes) games.delete(game);
  return { disputes, waiting: [...games].map((own) => open.filter(({ game }) => game === own)) };
}

/** @type {(phone: Phone, gameId?: string) => Child} For one game's screen, or for the group. */
export function disputeNotice(phone, gameId) {
  const { disputes, waiting } = openQuestions(phone, gameId);
  if (!disputes.length && !waiting.length) return null;
  const line = disputes.length
    ? ngettext("{count} thing to settle", "{count} things to settle", disputes.length)
    : _("Some entries are waiting");
  const href = `${gameId ? "" : phone.page.urls.table}#disputes`;
  return h(gameId ? "a.strip.to-settle" : "a.notice.to-settle", { href }, line);
}
