// Choosing who sits out a round, and asking once what that scores.

/** @import {Seat, SitOut} from "../../rules/types.js" */
/** @import {Child, Passing, State} from "./types.js" */

import { isBlank, only, parts } from "../../rules/cells.js";
import { sitOutChoices } from "../../rules/scoring.js";
import { FEWEST_DEALT_IN, MOST_DEALT_IN, sum } from "../../rules/deal.js";
import { counted, nameOf, signed } from "../../rules/words.js";
import { button, h } from "../../ui/dom.js";
import { badge } from "../../ui/badges.js";
import { list, panel, record } from "../../ui/dialog.js";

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
  const dealtIn = sheet.order.length - chosen.length;
  const allowed = FEWEST_DEALT_IN <= dealtIn && dealtIn <= MOST_DEALT_IN;
  /** @param {Seat} key */
  const chip = (key) => {
    const out = chosen.includes(key);
    const toggle = () => {
      ticked.set(dialog, out ? chosen.filter((other) => other !== key) : [...chosen, key].sort());
      state.draw();
    };
    const pressed = { "aria-pressed": `${out}` };
    return button(".chip", toggle, pressed, badge(sheet.looks[key]), nameOf(sheet, key));
  };
  const done = () => (chosen.join() === sitters.join() ? state.update() : save(chosen));
  return panel(
    state,
    title,
    h("div.chips", sheet.order.map(chip)),
    h(
      "p",
      { role: "status", is: { red: !allowed } },
      `That deals in ${dealtIn}.`,
      !allowed && " A round needs 4, 5 or 6.",
    ),
    note && h("p.muted", note),
    button(".button.primary", done, { disabled: !allowed }, "Done"),
  );
}

/** @param {State} state For the round that is about to be played. */
export function whoSitsOut(state) {
  const { sheet, phone, gameId } = state;
  const { number, sitters, cells } = sheet.deal(sheet.number);
  return chooseSitters(state, {
    title: `Who sits out round ${number}?`,
    sitters,
    note: !isBlank(cells) && "A change throws in the bids that have been called.",
    save(chosen) {
      if (!isBlank(cells)) phone.record(gameId, { kind: "takeBack", number });
      const said = `Round ${number} has other sitters.`;
      record(state, { kind: "round", number, base: {}, cells: {}, sitters: chosen }, said, number);
    },
  });
}

/** @param {State} state For the round that is being corrected. */
export function whoSatOut(state) {
  const { editor, sheet, drafts } = state;
  const { draft, deal } = editor;
  return chooseSitters(state, {
    title: `Who sat out round ${deal.number}?`,
    sitters: deal.sitters,
    note: "Next, you enter the numbers of whoever played after all.",
    save(chosen) {
      const same = chosen.join() === sheet.deal(deal.number).sitters.join();
      const typed = only(editor.typed, (id) => !chosen.includes(parts(id)[1]));
      drafts.keep({ ...draft, typed, sitters: same ? undefined : chosen, cursor: undefined });
      state.update();
    },
  });
}

/** @param {State} state */
export function sitOutRule(state) {
  const { sheet } = state;
  // The example is whoever missed a round most recently.
  const key = sheet.rounds.findLast(({ sitters }) => sitters.length)?.sitters[0];
  if (key === undefined) return null;
  const missed = sheet.rounds.filter(({ sitters }) => sitters.includes(key));
  const rounds = missed.length > 1 ? counted(missed.length, "round") : `round ${missed[0].number}`;
  /** @param {[SitOut, string, string]} choice */
  const option = ([rule, label, hint]) => {
    const points = sum(missed.map((round) => sitOutChoices(round)[rule]));
    return button(
      ".item.priced",
      () => record(state, { kind: "sitOut", rule }, `Sitting out scores: ${label}.`),
      h("span", h("b", label), rule === sheet.game.rules.sit_out && h("span.tag", "so far")),
      h("small", hint),
      h("strong", signed(points)),
    );
  };
  return panel(
    state,
    "What does sitting out score?",
    h("p", `${nameOf(sheet, key)} missed ${rounds}, and would get:`),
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
  const now = view === "entry" || (view === "finale" && sheet.game.playedOn === phone.tonight());
  if (!now || !phone.canScore() || !sheet.rounds.some(({ sitters }) => sitters.length)) return null;
  // Another phone may answer first.
  const dialog = () => !state.sheet.game.sitOutChosen && sitOutRule(state);
  unasked.add(dialog);
  return dialog;
}

/** @param {State} state Closing that question keeps the rule as it is, so it is asked only once. */
export function dismissed({ dialog, phone, gameId, sheet }) {
  if (!dialog || !unasked.has(dialog)) return;
  phone.record(gameId, { kind: "sitOut", rule: sheet.game.rules.sit_out });
}
