// Choosing who sits out a round, and asking once what that scores.

/** @import {Seat, SitOut} from "../../../rules/types.js" */
/** @import {Child} from "../../../ui/dom.js" */
/** @import {Passing, State} from "../types.js" */

import { isBlank, withoutSitters } from "../../../rules/cells.js";
import { MOST_DEALT_IN, sum } from "../../../rules/deal.js";
import { sitOutChoices } from "../../../rules/scoring.js";
import { counted, nameOf, signed } from "../../../rules/words.js";
import { tonight } from "../../../sync/evening.js";
import { badge } from "../../../ui/badges.js";
import { list } from "../../../ui/dialog.js";
import { button, h } from "../../../ui/dom.js";
import { panel, record } from "../dialogs.js";
import { atCell } from "../round/editor.js";

/** @type {[SitOut, string, string][]} */
const RULES = [
  ["nothing", "Nothing", "no points either way"],
  ["average", "The average", "of those who played the round"],
  ["lowest", "The lowest", "score of the round"],
];

/** @type {WeakMap<object, Seat[]>} For each open dialog, whom it has ticked so far. */
const ticked = new WeakMap();

/**
 * @param {State} state
 * @param {{title: string, sitters: Seat[], note: Child, save: (sitters: Seat[]) => void}} choice
 */
function chooseSitters(state, { title, sitters, note, save }) {
  const { sheet } = state;
  const dialog = state.dialog ?? state;
  const chosen = ticked.get(dialog) ?? sitters;
  const dealtIn = sheet.seats.length - chosen.length;
  const fewest = sheet.game.rules.fewest_players;
  const allowed = fewest <= dealtIn && dealtIn <= MOST_DEALT_IN;
  /** @param {Seat} seat */
  const chip = (seat) => {
    const out = chosen.includes(seat);
    const toggle = () => {
      ticked.set(dialog, out ? chosen.filter((other) => other !== seat) : [...chosen, seat].sort());
      state.draw();
    };
    const pressed = { "aria-pressed": `${out}` };
    return button(".chip", toggle, pressed, badge(sheet.looks[seat]), nameOf(sheet, seat));
  };
  const done = () => (chosen.join() === sitters.join() ? state.update() : save(chosen));
  return panel(
    state,
    title,
    h("div.chips", sheet.seats.map(chip)),
    h(
      "p",
      { role: "status", is: { red: !allowed } },
      `That deals in ${dealtIn}.`,
      !allowed && ` A round needs ${fewest} to ${MOST_DEALT_IN}.`,
    ),
    note && h("p.muted", note),
    button(".button.primary", done, { disabled: !allowed }, "Done"),
  );
}

/** @param {State} state For the round that is about to be played. */
export function whoSitsOut(state) {
  const { sheet, phone } = state;
  const { number, sitters, cells } = sheet.deal(sheet.number);
  return chooseSitters(state, {
    title: `Who sits out round ${number}?`,
    sitters,
    note: !isBlank(cells) && "A change throws in the bids that have been called.",
    save(chosen) {
      if (!isBlank(cells)) phone.record(sheet, { kind: "takeBack", number });
      state.draw();
      const said = `Round ${number} has other sitters.`;
      record(state, { kind: "round", number, cells: {}, sitters: chosen }, said, number);
    },
  });
}

/** @param {State} state For the round that is being corrected. */
export function whoSatOut(state) {
  const { editor, sheet, drafts } = state;
  const { deal } = editor;
  return chooseSitters(state, {
    title: `Who sat out round ${deal.number}?`,
    sitters: deal.sitters,
    note: "Next, you enter the numbers of whoever played after all.",
    save(chosen) {
      const same = chosen.join() === sheet.deal(deal.number).sitters.join();
      const typed = withoutSitters(editor.cells, chosen);
      drafts.keep({ ...atCell(editor, undefined), typed, sitters: same ? undefined : chosen });
      state.update();
    },
  });
}

/** @param {State} state */
export function sitOutRule(state) {
  const { sheet } = state;
  // The example is whoever missed a round most recently.
  const seat = sheet.rounds.filter(({ sitters }) => sitters.length).at(-1)?.sitters[0];
  if (seat === undefined) return null;
  const missed = sheet.rounds.filter(({ sitters }) => sitters.includes(seat));
  const rounds = missed.length > 1 ? counted(missed.length, "round") : `round ${missed[0].number}`;
  /** @param {[SitOut, string, string]} choice */
  const option = ([rule, label, hint]) => {
    const points = sum(missed.map((round) => sitOutChoices(round)[rule]));
    return button(
      ".item.priced",
      () =>
        record(state, { kind: "rules", rules: { sit_out: rule } }, `Sitting out scores: ${label}.`),
      h("span", h("b", label), rule === sheet.game.rules.sit_out && h("span.tag", "so far")),
      h("small", hint),
      h("strong", signed(points)),
    );
  };
  return panel(
    state,
    "What does sitting out score?",
    h("p", `${nameOf(sheet, seat)} missed ${rounds}, and would get:`),
    list(RULES.map(option)),
    h("p.muted", "It holds for everyone in this game. The menu can change it."),
  );
}

/** @type {WeakSet<object>} The dialogs that opened by themselves. */
const unasked = new WeakSet();

/**
 * The question of what sitting out scores, once a round has been missed. It never interrupts a round
 * that is being entered here.
 * @type {(state: State) => Passing["dialog"]}
 */
export function pendingQuestion(state) {
  const { sheet, phone, editor, view } = state;
  if (sheet.game.sitOutChosen || editor.draft.undo.length || editor.fixing) return null;
  const now =
    view === "entry" || view === "own" || (view === "finale" && sheet.game.playedOn === tonight());
  if (!now || !phone.canScore() || !sheet.rounds.some(({ sitters }) => sitters.length)) return null;
  // Another phone may answer first.
  const dialog = () => !state.sheet.game.sitOutChosen && sitOutRule(state);
  unasked.add(dialog);
  return dialog;
}

/** @param {State} state Closing that question keeps the rule as it is, so it is asked only once. */
export function dismissed({ dialog, phone, sheet }) {
  if (!dialog || !unasked.has(dialog)) return;
  phone.record(sheet, { kind: "rules", rules: { sit_out: sheet.game.rules.sit_out } });
}
