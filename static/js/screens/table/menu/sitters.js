// Choosing who sits out a round, and asking once what that scores.

/** @import {Seat, SitOut} from "../../../rules/types.js" */
/** @import {Child} from "../../../ui/dom.js" */
/** @import {Dialog, State} from "../types.js" */

import { isBlank, withoutSitters } from "../../../rules/cells.js";
import { clashes } from "../../../rules/checks.js";
import { allBut, sum } from "../../../rules/deal.js";
import { _, ngettext, pgettext } from "../../../rules/language.js";
import { sitOutChoices } from "../../../rules/scoring.js";
import { clashMessage, nameOf, signed } from "../../../rules/words.js";
import { tonight } from "../../../sync/evening.js";
import { player } from "../../../ui/badges.js";
import { choice, form, list } from "../../../ui/dialog.js";
import { button, h } from "../../../ui/dom.js";
import { record, refuse } from "../dialogs.js";
import { atCell } from "../round/editor.js";

/** @type {(state: State, sitters: Seat[], save: (chosen: Seat[]) => void) => Child} */
function sittersForm(state, sitters, save) {
  const { sheet } = state;
  /** @param {(name: string) => string} ticked */
  function submit(ticked) {
    const chosen = sheet.seats.filter((seat) => ticked(`${seat}`));
    const dealtIn = allBut(sheet.game, chosen);
    const [clash] = clashes({}, dealtIn, sheet.game.rules);
    if (clash) refuse(state, clashMessage(sheet, dealtIn, clash));
    else if (chosen.join() === sitters.join()) state.update();
    else save(chosen);
  }
  const chips = sheet.seats.map((seat) =>
    choice({ type: "checkbox", name: seat, checked: sitters.includes(seat) }, player(sheet, seat)),
  );
  // If the seats shift, the id makes new boxes, so that a tick does not pass to another player.
  const boxes = h("div.chips", { id: sheet.names.join() }, chips);
  return form(submit, boxes, h("button.button.primary", _("Done")));
}

/** @type {Dialog} For the round that is about to be played. */
export function whoSitsOut(state) {
  const { sheet, phone } = state;
  const { number, sitters, cells } = sheet.deal(sheet.number);
  return [
    _("Who sits out round {number}?", { number }),
    !isBlank(cells) && h("p.muted", _("A change throws in the bids that have been called.")),
    sittersForm(state, sitters, (chosen) => {
      if (!isBlank(cells)) phone.record(sheet, { kind: "takeBack", number });
      state.draw();
      record(state, { kind: "round", number, cells: {}, sitters: chosen }, "", number);
    }),
  ];
}

/** @type {Dialog} For the round that is being corrected. */
export function whoSatOut(state) {
  const { editor, sheet, drafts } = state;
  const { number, sitters } = editor.deal;
  return [
    _("Who sat out round {number}?", { number }),
    sittersForm(state, sitters, (chosen) => {
      const same = chosen.join() === sheet.deal(number).sitters.join();
      const typed = withoutSitters(editor.cells, chosen);
      drafts.keep({ ...atCell(editor, undefined), typed, sitters: same ? undefined : chosen });
      state.update();
    }),
  ];
}

/** @type {Dialog} */
export function sitOutRule(state) {
  const { sheet } = state;
  // The example is whoever missed a round most recently.
  const seat = sheet.rounds.filter(({ sitters }) => sitters.length).at(-1)?.sitters[0];
  if (seat === undefined) return null;
  const missed = sheet.rounds.filter(({ sitters }) => sitters.includes(seat));
  /** @type {(rule: SitOut, label: string, hint: string) => Child} */
  const option = (rule, label, hint) =>
    button(
      ".item.priced",
      () => record(state, { kind: "rules", rules: { sit_out: rule } }),
      h(
        "span",
        h("b", label),
        rule === sheet.game.rules.sit_out &&
          h("span.tag", pgettext("the choice in force until now", "so far")),
      ),
      h("small", hint),
      h("strong", signed(sum(missed.map((round) => sitOutChoices(round)[rule])))),
    );
  return [
    _("What does sitting out score?"),
    h(
      "p",
      ngettext(
        "{name} missed {count} round, and would get:",
        "{name} missed {count} rounds, and would get:",
        missed.length,
        { name: nameOf(sheet, seat) },
      ),
    ),
    list(
      option("nothing", _("Nothing"), ""),
      option("average", _("The average"), _("of those who played the round")),
      option("lowest", _("The lowest"), _("of those who played the round")),
    ),
    h("p.muted", _("It holds for everyone in this game. The menu can change it.")),
  ];
}

/** @type {Dialog} The same question when it opens by itself. Another phone may answer first. */
const sitOutQuestion = (state) => !state.sheet.game.sitOutChosen && sitOutRule(state);

/**
 * The question of what sitting out scores, once a round has been missed. It never interrupts a round
 * that is being entered here.
 * @type {(state: State) => Dialog | null}
 */
export function pendingQuestion(state) {
  const { sheet, phone, editor, view } = state;
  if (sheet.game.sitOutChosen || editor.draft.undo.length || editor.fixing) return null;
  const now =
    view === "entry" || view === "own" || (view === "finale" && sheet.game.playedOn === tonight());
  const missed = sheet.rounds.some(({ sitters }) => sitters.length);
  return now && missed && phone.canScore() ? sitOutQuestion : null;
}

/** @param {State} state Closing that question keeps the rule as it is, so it is asked only once. */
export function dismissed({ dialog, phone, sheet }) {
  if (dialog !== sitOutQuestion) return;
  phone.record(sheet, { kind: "rules", rules: { sit_out: sheet.game.rules.sit_out } });
}
