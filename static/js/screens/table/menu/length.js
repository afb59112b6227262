// How long the game goes on: more rounds or fewer, and ending it now.

/** @import {Child} from "../../../ui/dom.js" */
/** @import {Panel} from "../../../ui/drawer.js" */
/** @import {Dialog, State} from "../types.js" */

import { isBlank } from "../../../rules/cells.js";
import { _, ngettext, pgettext } from "../../../rules/language.js";
import { reaches } from "../../../rules/sheet.js";
import { total } from "../../../rules/words.js";
import { rematchOf } from "../../../sync/evening.js";
import { LIMITS, wholeNumber } from "../../../sync/limits.js";
import { field, form, item, list } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { record, refuse } from "../dialogs.js";
import { progress } from "../words.js";

const TARGET_STEP = 25;

/** @type {Dialog} Also "Play on", once the game is finished. */
export function length(state) {
  const { finished, game } = state.sheet;
  const byRounds = form(
    (typed) => setRounds(state, wholeNumber(typed("rounds"))),
    field(_("Or rounds in all"), { name: "rounds", inputmode: "numeric" }),
    h(
      "button.button",
      { "aria-label": _("Set the length") },
      pgettext("button: use the number that was typed", "Set"),
    ),
  );
  // A numeric keyboard may have no minus sign, and a target may be below zero.
  const byTarget = form(
    (typed) => setTarget(state, wholeNumber(typed("target"))),
    field(_("Or a score to play to"), { name: "target" }),
    h(
      "button.button",
      { "aria-label": _("Set the target") },
      pgettext("button: use the number that was typed", "Set"),
    ),
  );
  return [
    finished ? _("Play on") : _("Length of the game"),
    h("p.muted", progress(state.sheet)),
    list(game.target === null ? moreRounds(state) : furtherTargets(state, game.target)),
    h("div.one-liners", byRounds, byTarget),
  ];
}

/** @param {State} state */
function moreRounds(state) {
  const { finished, rounds, game, present } = state.sheet;
  /** @type {(label: string, number: number) => Child} */
  const offer = (label, number) =>
    number <= LIMITS.rounds &&
    item(label, ngettext("{count} round", "{count} rounds", number), () =>
      setRounds(state, number),
    );
  const from = finished ? rounds.length : game.plannedRounds;
  return [
    from < game.plannedRounds && offer(_("As planned"), game.plannedRounds),
    offer(_("One more round"), from + 1),
    present.length > 1 && offer(_("Once more round the table"), from + present.length),
  ];
}

/** @type {(state: State, target: number) => Child} */
function furtherTargets(state, target) {
  const { finished, totals, game } = state.sheet;
  const way = Math.sign(target);
  const furthest = Math.max(...[target, ...totals].map((points) => points * way));
  const next = (Math.floor(furthest / TARGET_STEP) + 1) * TARGET_STEP;
  const cutShort = (finished || game.plannedRounds < LIMITS.rounds) && !reaches(totals, target);
  const targets = [...(cutShort ? [target] : []), way * next, way * (next + 2 * TARGET_STEP)];
  return targets.map((each) =>
    item(_("Play to {target}", { target: total(each) }), "", () => setTarget(state, each)),
  );
}

/** @type {(state: State, length: {rounds: number, target?: number | null}) => void} */
const setLength = (state, length) => record(state, { kind: "length", ...length });

/** @type {(state: State, target: number) => void} */
function setTarget(state, target) {
  const reached = target && reaches(state.sheet.totals, target);
  if (reached)
    refuse(state, _("Somebody has reached {target} already.", { target: total(target) }));
  else setLength(state, { rounds: LIMITS.rounds, target });
}

/** @param {State} state For a table that plays until a time. */
export const makeLastRound = (state) => setLength(state, { rounds: state.sheet.number });

/** @type {(state: State, rounds: number) => void} */
function setRounds(state, rounds) {
  const { finished, number } = state.sheet;
  if (finished && rounds < number)
    refuse(
      state,
      // Translators: {number} is a number of rounds.
      _("To play on, make it {number} or more.", { number }),
    );
  else setLength(state, { rounds, target: null });
}

/** @type {(state: State, then?: () => void) => Panel} Also changes whether an ended game counts. */
export function endEarly(state, then) {
  const { rounds, number, finished, deal } = state.sheet;
  /** @param {boolean} counted */
  const end = (counted) => () =>
    record(state, { kind: "end", counted }, _("The game is over"), number) && then?.();
  const open = !finished && !isBlank(deal(number).cells);
  return [
    finished ? _("Whether it counts") : _("End the game now?"),
    open && h("p", _("Round {number} is not saved, and is thrown in.", { number })),
    list(
      rounds.length > 0 && item(_("Count it"), _("the leader wins"), end(true)),
      item(_("Do not count it"), _("left out of the statistics"), end(false)),
    ),
  ];
}

/** @param {State} state A new game for a changed table, which follows this one. */
export function startAfresh(state) {
  const { sheet, shell } = state;
  const { names, follows, rules, target } = rematchOf(sheet);
  const start = () => shell.newGame({ names, follows, rules, target });
  if (sheet.finished) start();
  else state.update({ dialog: () => endEarly(state, start) });
}
