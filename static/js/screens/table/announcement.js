// Tells the table when another phone has changed the scores, and leads to the way back.

/** @import {Change} from "../../rules/types.js" */
/** @import {Stored} from "../../sync/types.js" */
/** @import {Child} from "../../ui/dom.js" */
/** @import {State} from "./types.js" */

import { _ } from "../../rules/language.js";
import { indexOfPerson } from "../../rules/people.js";
import { isolated, signed } from "../../rules/words.js";
import { tonight } from "../../sync/evening.js";
import { button, h } from "../../ui/dom.js";
import { gamePage } from "./dialogs.js";

const ANNOUNCED = ["adjustment", "round", "takeBack"];
const GAMES_REMEMBERED = 20;

/** @type {(state: State) => Stored<Record<string, number>>} By game, the last log line that was read. */
const linesRead = ({ phone }) => phone.store.item("announced");

/** @param {State} state The oldest change that has not been read on this phone. */
function unread(state) {
  const { game, finished } = state.sheet;
  if (finished && game.playedOn !== tonight()) return undefined;
  const read = linesRead(state).get()?.[game.id] ?? 0;
  return game.changes.find(
    ({ line, change, device }) =>
      line > read && ANNOUNCED.includes(change) && device !== state.phone.identity.device,
  );
}

/** @type {(state: State, change: Change) => string} */
function sentence({ phone }, { change, round, author, adjustment, reverts }) {
  const { players } = phone.group();
  const player = author && players[indexOfPerson({ id: author, name: "" }, players)];
  const who = player ? isolated(player.name) : _("Another phone");
  // Translators: in this and the next lines, {who} is a name or "Another phone".
  if (change === "takeBack") return _("{who} took back round {round}.", { who, round });
  if (change === "round" && reverts)
    return _("{who} put round {round} back as it was.", { who, round });
  if (change === "round") return _("{who} corrected round {round}.", { who, round });
  if (!adjustment) return _("{who} changed an adjustment.", { who });
  const [name, reason] = [adjustment.name, adjustment.reason].map(isolated);
  const points = signed(adjustment.points);
  return reverts
    ? _("{who} reverted {name}’s {points}: {reason}", { who, name, points, reason })
    : _("{who} gave {name} {points}: {reason}", { who, name, points, reason });
}

/** @param {State} state */
export function spokenAnnouncement(state) {
  const change = unread(state);
  return change ? sentence(state, change) : "";
}

/** @type {(state: State) => Child} */
export function announcement(state) {
  const { phone, sheet } = state;
  const change = unread(state);
  if (!change) return null;
  const markRead = () => {
    const others = Object.entries(linesRead(state).get() ?? {}).slice(-GAMES_REMEMBERED);
    linesRead(state).set({ ...Object.fromEntries(others), [sheet.game.id]: change.line });
  };
  function dismiss() {
    markRead();
    state.draw();
  }
  const revert = { href: gamePage(state, `log/${change.line}`), onclick: markRead };
  return h(
    "div.strip.announcement",
    h("p", sentence(state, change)),
    phone.canScore() && phone.link.online && h("a", revert, _("Revert")),
    button("", dismiss, _("OK")),
  );
}
