// Everything under the thumb: the question, the keypad and the buttons.

/** @import {Seat} from "../../rules/types.js" */
/** @import {Child, State} from "./types.js" */

import { parts } from "../../rules/cells.js";
import { pileScore } from "../../rules/scoring.js";
import { CARD_NAMES, CARDS, HEARTS, highestCount, NOBODY, range } from "../../rules/deal.js";
import { holderName, nameOf } from "../../rules/words.js";
import {
  cancel,
  enter,
  fix,
  save,
  showSheet,
  switchCalling,
  toggleCard,
  undo,
} from "./actions.js";
import { button, h } from "../../ui/dom.js";
import { alertOf, questionOf, readBack, saveLabel } from "./words.js";
import { badge, fittedName, points, shortName } from "../../ui/badges.js";

const noKey = h("span.no-key");
const shortcuts = h(
  "small.shortcuts",
  "Type 0–9, or + then 0–3 for 10–13. For a card, the player’s row or 0 for nobody. ",
  "P takes a whole pile, with Q, T and J for its cards. Enter saves, Backspace undoes.",
);

/** @param {State} state */
export function pad(state) {
  const { overtaken, deal } = state.editor;
  return h(
    "div.pad",
    h("p.notice", overtaken && `Another phone has saved round ${deal.number}.`),
    prompt(state),
    keypad(state),
    h("div.actions", actions(state)),
    shortcuts,
  );
}

/** @param {State} state */
function prompt(state) {
  const { sheet, editor, warning } = state;
  const { pile } = editor;
  const alert = alertOf(sheet, editor, warning);
  const { key, words, hint } = questionOf(editor);
  const check = readBack(editor, (each) => shortName(sheet, each, 9));
  const named = key !== undefined;
  const place = `${pile === undefined ? "alone" : "beside the cards"}${words}`;
  const question = [
    named && badge(sheet.looks[key]),
    h(
      "div.lines",
      h("h2", named && fittedName(sheet, key, place), h("span", words)),
      h("p", { is: { readback: check } }, check || hint),
    ),
  ];
  return h(
    "div.prompt",
    { is: { piles: pile !== undefined } },
    h("div.question", alert ? h("p.alert", alert) : question),
    pile !== undefined &&
      h(
        "div.card-keys",
        pile !== key && !alert && h("small", fittedName(sheet, pile, "pile"), "also has"),
        cardKeys(state, pile),
      ),
  );
}

/** @type {(state: State, key: Seat) => Child} */
function cardKeys(state, key) {
  const { editor, sheet, warning } = state;
  return CARD_NAMES.map((card) => {
    const held = editor.cells[card] === key;
    const dim = !held && (editor.cells[card] >= 0 || editor.clashesWith(card, key).length > 0);
    return button(
      ".key.card-key",
      () => toggleCard(state, card, key),
      {
        is: { dim, heart: card !== "queen_of_spades", armed: warning?.id === card },
        "aria-pressed": `${held}`,
        "aria-label": `${nameOf(sheet, key)} has the ${CARDS[card]}`,
      },
      CARDS[card],
    );
  });
}

/** @param {State} state */
function keypad(state) {
  const { editor, sheet, warning } = state;
  const { cursor, deal, cells } = editor;
  const { dealtIn } = deal;
  if (!cursor) {
    /** @param {Seat} key */
    const outcome = (key) =>
      h(
        "div",
        fittedName(sheet, key, "outcome"),
        points(pileScore(sheet.game, cells, dealtIn.length, key).points),
      );
    return h(
      "div.keypad.outcome",
      { id: "outcome", variables: { across: Math.ceil(dealtIn.length / 2) } },
      dealtIn.map(outcome),
    );
  }
  /** @type {(value: number, label: Child) => Child} */
  const keyFor = (value, label) => {
    const dim = editor.clashesWith(cursor, value).length > 0;
    const is = { dim, armed: warning?.id === cursor && warning.value === value };
    const attributes = { is, "aria-description": dim && "does not add up" };
    return button(".key", () => enter(state, cursor, value), attributes, label);
  };
  if (cursor in CARDS) {
    const names = dealtIn.map((key) => keyFor(key, fittedName(sheet, key, "key")));
    return h(
      "div.keypad.names",
      { id: "names" },
      names,
      keyFor(NOBODY, holderName(sheet, NOBODY, dealtIn.length)),
    );
  }
  const [field, key] = parts(cursor);
  if (field === "cards") return h("div.keypad.three", { id: "three" }, cardKeys(state, key));
  const most = highestCount(field, dealtIn.length);
  return h(
    "div.keypad",
    { id: "numbers" },
    range(HEARTS + 1).map((number) => (number > most ? noKey : keyFor(number, number))),
  );
}

/** @param {State} state */
function actions(state) {
  const { editor, sheet } = state;
  const { phase, fixing, overtaken, ready, changed, problems, piles } = editor;
  const canUndo = editor.draft.undo.length > 0;
  const previous = phase === "bids" && !canUndo && sheet.rounds.at(-1)?.number;
  const aside = fixing || overtaken;
  const otherSitters = () => state.update({ dialog: (more) => more.whoSatOut(state) });
  const canSave = overtaken || (ready && (!fixing || changed));
  return [
    aside && button(".button", () => cancel(state), fixing ? "Cancel" : "Drop mine"),
    previous
      ? button(".button", () => fix(state, previous), `Fix round ${previous}`)
      : fixing && !changed && sheet.order.length > 4
        ? button(".button", otherSitters, "Who sat out")
        : button(".button", () => undo(state), { disabled: !canUndo }, "Undo"),
    !aside &&
      button(
        ".button.to-scores",
        () => showSheet(state, true),
        { is: { grows: phase === "bids" } },
        phase === "bids" ? "Scoresheet" : "Sheet",
      ),
    phase === "hand" && !overtaken
      ? button(
          ".button.grows.calling",
          () => switchCalling(state),
          { id: "calling", role: "switch", "aria-checked": `${piles}` },
          "Whole piles",
        )
      : (phase !== "bids" || overtaken) &&
        button(
          ".button.grows.save",
          () => save(state),
          { disabled: !canSave, is: { primary: !problems.length } },
          saveLabel(editor),
        ),
  ];
}
