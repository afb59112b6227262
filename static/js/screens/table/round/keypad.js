// Everything under the thumb: the question, the keys and the buttons.

/** @import {Seat} from "../../../rules/types.js" */
/** @import {Child} from "../../../ui/dom.js" */
/** @import {State} from "../types.js" */

import { parts } from "../../../rules/cells.js";
import { CARD_NAMES, CARDS, HEARTS, highestCount, NOBODY, range } from "../../../rules/deal.js";
import { _ } from "../../../rules/language.js";
import { holderName, nameOf } from "../../../rules/words.js";
import { badge, fittedName, points } from "../../../ui/badges.js";
import { button, h } from "../../../ui/dom.js";
import { whoSatOut } from "../menu/sitters.js";
import {
  answer,
  cancel,
  canSave,
  fix,
  save,
  sendPiles,
  showSheet,
  tapCard,
  undo,
} from "./actions.js";
import { enterOwnNumbers } from "./own.js";
import { alertOf, cheer, expectedAnswer, forbiddenBid, questionOf } from "./question.js";

const noKey = h("span.no-key");
const shortcuts = () =>
  // Translators: the keys P, Q, T and J are the same in every language.
  _(
    "Type 0–9, or + then 0–7 for 10–17. For a card, the player’s row or 0 for nobody. P starts a pile, with Q, T and J for its cards. Enter saves, Backspace undoes.",
  );

/** @param {State} state For whoever keeps score for the table. */
export function tablePad(state) {
  const { phase, overtaken } = state.editor;
  const next = phase === "bids" && !overtaken ? offerOwnNumbers(state) : saveButton(state);
  return pad(state, keys(state), stepBack(state), next);
}

/** @type {(state: State, keys: Child, back: Child, next: Child) => Child} */
export function pad(state, keys, back, next) {
  const { sheet, editor } = state;
  const { seat, ask, hint } = questionOf(sheet, editor);
  const [alert, cheering] = [alertOf(state), cheer(state)];
  const question = [
    seat !== undefined && badge(sheet.looks[seat]),
    h(
      "div.lines",
      h("h2", seat === undefined ? ask("") : fittedName(sheet, seat, placeOf(state), ask)),
      h("p", hint),
    ),
  ];
  return h(
    "div.pad",
    { is: { "of-three": editor.deal.dealtIn.length === 3 } },
    h("p.alert", { is: { cheer: !alert && cheering } }, alert || cheering),
    h("div.prompt", h("div.question", question), cardKeys(state)),
    keys,
    h("div.actions", back, leaveButton(state, !next), next),
    h("small.shortcuts", shortcuts()),
  );
}

/** @param {State} state The room for a name depends on the question, and on the keys beside it. */
const placeOf = ({ editor }) => `${parts(editor.cursor ?? "")[0]} ${editor.pile !== undefined}`;

/** @param {State} state */
function cardKeys(state) {
  const { pile, cells } = state.editor;
  if (pile === undefined) return null;
  /** @param {string} card */
  const key = (card) =>
    button(
      ".key.card-key",
      () => tapCard(state, card),
      {
        is: { dim: cells[card] >= 0 && cells[card] !== pile, heart: card !== "queen_of_spades" },
        "aria-pressed": `${cells[card] === pile}`,
      },
      CARDS[card],
    );
  return h("div.card-keys", CARD_NAMES.map(key));
}

/** @param {State} state */
function keys(state) {
  const { cursor } = state.editor;
  if (!cursor) return outcome(state);
  return cursor in CARDS ? nameKeys(state) : numberKeys(state);
}

/** @param {State} state */
export function numberKeys(state) {
  const { sheet, editor } = state;
  const [field] = parts(editor.cursor ?? "");
  const size = editor.deal.dealtIn.length;
  const most = highestCount(field === "cards" ? "hearts" : field, size);
  const [expected, forbidden] = [expectedAnswer(sheet, editor), forbiddenBid(sheet, editor)];
  /** @param {number} number */
  const key = (number) =>
    button(
      ".key",
      () => answer(state, number),
      {
        is: { expected: number === expected, forbidden: number === forbidden },
        "aria-description":
          (number === expected && _("makes the round add up")) ||
          (number === forbidden && _("not allowed")),
      },
      number,
    );
  return h(
    "div.keypad",
    { id: "numbers", is: { resting: field === "cards" } },
    range(Math.max(HEARTS, highestCount("tricks", size)) + 1).map((number) =>
      number > most ? noKey : key(number),
    ),
  );
}

/** @param {State} state */
function nameKeys(state) {
  const { sheet, editor } = state;
  const { dealtIn } = editor.deal;
  /** @param {Seat} seat */
  const key = (seat) =>
    button(
      ".key",
      () => answer(state, seat),
      { "aria-label": nameOf(sheet, seat) },
      badge(sheet.looks[seat]),
      fittedName(sheet, seat, `key of ${dealtIn.length}`),
    );
  const nobody = holderName(sheet, NOBODY, dealtIn.length);
  return h(
    "div.keypad.names",
    { id: "names" },
    dealtIn.map(key),
    button(".key.nobody", () => answer(state, NOBODY), nobody),
  );
}

/** @param {State} state Each player's points for the round, to read out before it is saved. */
function outcome({ sheet, editor: { deal, scored } }) {
  /** @param {Seat} seat */
  const result = (seat) =>
    h("div", fittedName(sheet, seat, "outcome"), scored && points(scored.scores[seat].points));
  const variables = { across: Math.ceil(deal.dealtIn.length / 2) };
  return h("div.keypad.outcome", { id: "outcome", variables }, deal.dealtIn.map(result));
}

/** @type {(state: State, grows: boolean) => Child} */
function leaveButton(state, grows) {
  if (state.editor.fixing) return button(".button", () => cancel(state), _("Cancel"));
  if (state.editor.overtaken) return button(".button", () => cancel(state), _("Drop mine"));
  return button(
    ".button.to-scores",
    () => showSheet(state, true),
    { is: { grows } },
    _("Scoresheet"),
  );
}

/** @param {State} state Only at a table that has shown it uses several phones. */
const offerOwnNumbers = (state) =>
  (state.joined || state.editor.shared) &&
  button(".button.grows", () => enterOwnNumbers(state), _("Just my numbers"));

/** @param {State} state */
function saveButton(state) {
  const { editor } = state;
  const { fixing, overtaken, scored, problems, shared, changed, pile } = editor;
  const disabled = !canSave(editor);
  if (disabled && shared && changed && pile !== undefined && !overtaken) {
    return button(".button.grows.save", () => sendPiles(state), _("Send these piles"));
  }
  const attributes = { disabled, is: { primary: scored && !problems.length } };
  const label = fixing ? _("Save correction") : _("Save round");
  return button(".button.grows.save", () => save(state), attributes, label);
}

/** @param {State} state Undo, or while there is nothing to undo, the likeliest thing to put right. */
function stepBack(state) {
  const { editor, sheet } = state;
  const canUndo = editor.draft.undo.length > 0;
  const previous = sheet.rounds.length;
  if (editor.phase === "bids" && !canUndo && previous) {
    return button(
      ".button",
      () => fix(state, previous),
      _("Fix round {number}", { number: previous }),
    );
  }
  if (editor.fixing && !editor.changed && sheet.seats.length > sheet.game.rules.fewest_players) {
    return button(".button", () => state.update({ dialog: whoSatOut }), _("Who sat out"));
  }
  return button(".button", () => undo(state), { disabled: !canUndo }, _("Undo"));
}
