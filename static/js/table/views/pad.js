// Everything under the thumb: the question, the keypad, the read-back and the buttons.

import { parts, withKitty } from "../../game/cells.js";
import {
  CARDS,
  column,
  HEARTS,
  highestCount,
  NOBODY,
  range,
  score,
  sum,
  tricksInRound,
} from "../../game/sparts.js";
import { cancel, enter, fix, save, undo } from "../actions.js";
import { button, h } from "../dom.js";
import { clashMessage, counted, holderName, listed, nameOf, shortName } from "../words.js";
import { points } from "./standings.js";

export function pad(table) {
  const [question, hint] = prompt(table);
  const alert = alertOf(table);
  return h(
    "div.pad",
    table.editor.overtaken && h("p.notice", overtakenNotice(table)),
    h("div.prompt", alert ? h("p.alert", alert) : [h("h2", question), h("span.muted", hint)]),
    keypad(table),
    h("p.readback", readBack(table)),
    h("div.actions", actions(table)),
    h(
      "small.shortcuts",
      "Type 0–9, or + then 0–3 for 10–13. For a card, the player’s row, or 0 for nobody. Enter saves, Backspace undoes.",
    ),
  );
}

const overtakenNotice = ({ editor }) => `Another phone has saved round ${editor.number}.`;

export function spokenPrompt(table) {
  const { editor } = table;
  const ready = editor.ready &&
    !editor.problems.length && [readBack(table), `${saveLabel(table)}?`];
  const question = prompt(table).filter(Boolean).join(", ").replace(/[^?]$/, "$&.");
  return [
    editor.overtaken && overtakenNotice(table),
    alertOf(table),
    !table.warning && question,
    ready,
  ]
    .flat()
    .filter(Boolean)
    .join(" ");
}

function alertOf({ warning, editor, sheet }) {
  if (warning) return warning.message;
  // While there is a question it stays up, and the marked cells show what is wrong.
  if (editor.problems.length && !editor.cursor) return clashMessage(sheet, editor.problems[0]);
}

function prompt({ editor, sheet }) {
  const { cursor, cells } = editor;
  if (!cursor) return editor.fixing ? ["Tap what was wrong", ""] : ["This round’s points", ""];
  const [field, seat] = parts(cursor);
  if (field in CARDS) return [`Who has the ${CARDS[field]}?`, ""];
  const tricks = tricksInRound(sheet.players);
  const soFar = sum(column(cells, field, sheet.players));
  if (field === "bids")
    return [`${shortName(sheet, seat)} bids`, `${soFar} of ${tricks} bid so far`];
  const left = highestCount(field, sheet.players) - soFar + (cells[cursor] ?? 0);
  const room = left < 0 ? `${-left} too many` : `${left} left`;
  const bids = `${sum(column(cells, "bids", sheet.players))} of ${tricks} bid`;
  return [
    `${shortName(sheet, seat)}’s ${field}`,
    `${field === "hearts" ? "count the ten too" : bids} · ${room}`,
  ];
}

function keypad(table) {
  const { editor, sheet, warning } = table;
  const { cursor } = editor;
  if (!cursor) {
    const tile = (seat) =>
      h(
        "div",
        h("small.clip", nameOf(sheet, seat)),
        points(score(editor.cells, seat, sheet.game).points),
      );
    return h("div.keypad.outcome", { id: "outcome" }, sheet.order.map(tile));
  }
  const key = (value, label) => {
    const dim = editor.clashesWith(cursor, value).length > 0;
    const is = { dim, armed: warning?.id === cursor && warning.value === value };
    return button(
      ".key",
      () => enter(table, cursor, value),
      { is, "aria-description": dim && "does not add up" },
      label,
    );
  };
  if (cursor in CARDS) {
    const holder = (seat) => key(seat, h("span.clip", holderName(sheet, seat)));
    return h("div.keypad.names", { id: "names" }, [...sheet.order, NOBODY].map(holder));
  }
  const most = highestCount(parts(cursor)[0], sheet.players);
  return h(
    "div.keypad",
    { id: "numbers" },
    range(most + 1).map((number) => key(number, number)),
  );
}

/** A value that is worked out hides a mistap, so it is put to the table as a question. */
function readBack({ editor, sheet }) {
  const questions = [];
  for (const field of ["tricks", "hearts"]) {
    const seats = sheet.order.filter(
      (seat) =>
        `${field}.${seat}` in editor.worked &&
        (field === "tricks" || editor.cells[`tricks.${seat}`]),
    );
    if (!seats.length) continue;
    const count = editor.worked[`${field}.${seats[0]}`];
    const who = seats.length > 2 ? "The rest" : listed(seats.map((seat) => shortName(sheet, seat)));
    const has = seats.length > 1 ? "have" : "has";
    questions.push(
      field === "tricks" ? `${who} took ${count}?` : `${who} ${has} ${counted(count, "heart")}?`,
    );
  }
  return questions.join(" ");
}

function kittyLine({ editor, sheet }) {
  if (!editor.ready || editor.problems.length) return "";
  const cells = withKitty(editor.cells);
  const cards = Object.keys(CARDS).filter((card) => cells[card] === NOBODY);
  const ten = cards.includes("ten_of_hearts");
  const hearts = HEARTS - sum(column(cells, "hearts", sheet.players)) - ten;
  const loose = cards.map((card) => CARDS[card]);
  if (hearts) loose.push(counted(hearts, ten ? "more heart" : "heart"));
  return loose.length ? `${listed(loose)} in the kitty` : "";
}

function saveLabel(table) {
  const { editor } = table;
  if (editor.overtaken) return "Compare";
  if (editor.ready && editor.problems.length) return "Does not add up…";
  const kitty = kittyLine(table);
  return kitty ? `Save with ${kitty}` : editor.fixing ? "Save correction" : "Save round";
}

function actions(table) {
  const { editor, sheet } = table;
  const previous = editor.bidding && !editor.canUndo && sheet.rounds.at(-1);
  const aside = editor.fixing || editor.overtaken;
  const enabled = editor.overtaken || (editor.ready && (!editor.fixing || editor.changed));
  return [
    aside && button(".button", () => cancel(table), editor.fixing ? "Cancel" : "Drop mine"),
    previous
      ? button(
          ".button",
          () => fix(table, previous.number),
          { id: "previous" },
          `Fix round ${previous.number}`,
        )
      : button(".button", () => undo(table), { disabled: !editor.canUndo }, "Undo"),
    !aside &&
      h(
        "a.button.to-scores",
        { href: "#scores", is: { grows: editor.bidding } },
        editor.bidding ? "Scoresheet" : "Sheet",
      ),
    !editor.bidding &&
      button(
        ".button.grows.save",
        () => save(table),
        { disabled: !enabled, is: { primary: !editor.problems.length } },
        saveLabel(table),
      ),
  ];
}
