// The rarer things that a table does to a game. None of them needs the server.

/** @import {Seat} from "../../rules/types.js" */
/** @import {Child, State} from "./types.js" */

import { isBlank } from "../../rules/cells.js";
import { counted, nameOf, signed } from "../../rules/words.js";
import { LIMITS } from "../../sync/entries.js";
import { fix } from "./actions.js";
import { button, h } from "../../ui/dom.js";
import { badge } from "../../ui/badges.js";
import { field, form, item, list, panel, record } from "../../ui/dialog.js";

/** @param {string} typed Anything but digits is not a number, and is refused as such. */
const wholeNumber = (typed) => (/^\s*\d+\s*$/.test(typed) ? Number(typed) : Number.NaN);

/** @type {(state: State, message: string) => void} */
const refuse = (state, message) =>
  state.update({ dialog: state.dialog, problems: [{ code: "bad_input", message }] });

/** @type {(name: string, value: string | number, checked: boolean, ...label: Child[]) => Child} */
const radio = (name, value, checked, ...label) =>
  h("label.chip", h("input", { type: "radio", name, value: `${value}`, checked }), label);

/** @param {State} state */
export function whichRound(state) {
  const rounds = state.sheet.rounds.map(({ number }) =>
    button(".chip", () => fix(state, number), `Round ${number}`),
  );
  return panel(state, "Fix which round?", h("div.chips", rounds));
}

/** @param {State} state */
export function adjust(state) {
  const { sheet } = state;
  /** @param {(name: string) => string} typed */
  function submit(typed) {
    const [key, size] = [Number(typed("who")), wholeNumber(typed("points"))];
    if (!typed("who")) return refuse(state, "Choose whose points these are.");
    if (!(size >= 1 && size <= LIMITS.adjustment)) {
      return refuse(state, `The points must be a whole number from 1 to ${LIMITS.adjustment}.`);
    }
    const points = Number(typed("sign")) * size;
    const said = `${nameOf(sheet, key)} ${signed(points)}.`;
    record(state, { kind: "adjust", key, points, reason: typed("reason") }, said);
  }
  const players = sheet.order.map((key) =>
    radio("who", key, false, badge(sheet.looks[key]), nameOf(sheet, key)),
  );
  return panel(
    state,
    "Adjust points",
    form(
      submit,
      h("div.chips", { role: "radiogroup", "aria-label": "Player" }, players),
      h(
        "div.chips",
        { role: "radiogroup", "aria-label": "Direction" },
        radio("sign", -1, true, "− Loses"),
        radio("sign", 1, false, "+ Gains"),
      ),
      h(
        "div.side-by-side",
        field("Points", { name: "points", inputmode: "numeric" }),
        field("Reason", { name: "reason", placeholder: "such as a renege" }),
      ),
      h("button.button.primary", "Save the adjustment"),
    ),
  );
}

/** @type {(state: State, number: number) => Child} A misdeal, if that round is not scored yet. */
export function takeBack(state, number) {
  const { sheet } = state;
  const { dealer, cells } = sheet.deal(number);
  // Another phone has moved the game on since the question was opened.
  if (isBlank(cells) || number < sheet.number - 1) return null;
  const misdeal = number === sheet.number;
  const label = `${misdeal ? "Throw in" : "Take back"} round ${number}`;
  const bidsAfter = !isBlank(sheet.deal(number + 1).cells);
  const wipe = () => record(state, { kind: "takeBack", number }, `Round ${number} wiped.`, number);
  return panel(
    state,
    `${label}?`,
    h(
      "p",
      misdeal ? "Its bids are wiped" : "It is wiped from the scoresheet",
      bidsAfter && `, with the bids of round ${number + 1}`,
      `, and ${nameOf(sheet, dealer)} deals again.`,
      !misdeal && " The corrections log can put it back.",
    ),
    h(
      "div.buttons",
      button(".button.danger", wipe, label),
      button(".button", () => state.update(), "Keep it"),
    ),
  );
}

/** @type {(state: State, key: Seat) => Child} */
export function unseat(state, key) {
  const { sheet } = state;
  if (!sheet.order.includes(key)) return null;
  const { cells, dealtIn, number } = sheet.deal(sheet.number);
  const name = nameOf(sheet, key);
  const thrownIn = dealtIn.includes(key) && !isBlank(cells);
  const remove = () =>
    record(state, { kind: "unseat", key }, `${name} is not in the game.`, thrownIn ? number : 0);
  return panel(
    state,
    `Take ${name} out of the game?`,
    h("p", `It will be as if ${name} had never sat down.`, thrownIn && " The bids are thrown in."),
    h(
      "div.buttons",
      button(".button.danger", remove, "Take them out"),
      button(".button", () => state.update(), "Keep them"),
    ),
  );
}

/** @param {State} state */
export function dealer(state) {
  const { sheet } = state;
  /** @param {Seat} key */
  const chip = (key) =>
    button(
      ".chip",
      () => record(state, { kind: "dealer", key }, `${nameOf(sheet, key)} deals.`),
      { "aria-pressed": `${sheet.deal(sheet.number).dealer === key}` },
      badge(sheet.looks[key]),
      nameOf(sheet, key),
    );
  return panel(state, `Who deals round ${sheet.number}?`, h("div.chips", sheet.present.map(chip)));
}

/** @param {State} state Also "Play on", once the game is finished. */
export function length(state) {
  const { finished, rounds, game, present } = state.sheet;
  const played = rounds.length;
  /** @param {number} number */
  function set(number) {
    if (finished && number <= played) {
      const sofar = `The game has had ${counted(played, "round")} already.`;
      return refuse(state, `${sofar} To play on, make it ${played + 1} or more.`);
    }
    record(state, { kind: "length", rounds: number }, `The game has ${counted(number, "round")}.`);
  }
  /** @type {(label: string, number: number) => Child} */
  const offer = (label, number) =>
    number <= LIMITS.rounds && item(label, `${number} in all`, () => set(number));
  const from = finished ? played : game.plannedRounds;
  return panel(
    state,
    finished ? "Play on" : "Number of rounds",
    h("p.muted", `${counted(game.plannedRounds, "round")} planned, ${played} played.`),
    list(
      from < game.plannedRounds && offer("As planned", game.plannedRounds),
      offer("One more round", from + 1),
      present.length > 1 && offer("Once more round the table", from + present.length),
      !finished && played + 1 < from && offer("Stop after this round", played + 1),
    ),
    form(
      (typed) => set(wholeNumber(typed("rounds"))),
      field("Or rounds in all", { name: "rounds", inputmode: "numeric" }),
      h("button.button", "Set the length"),
    ),
  );
}

/** @type {(state: State, title?: string, then?: () => void) => Child} */
export function endEarly(state, title = "End the game now?", then = undefined) {
  const { rounds, game, number, finished, deal } = state.sheet;
  /** @param {boolean} counted */
  const end = (counted) => () =>
    record(state, { kind: "end", counted }, "The game is over.", number) && then?.();
  const open = !finished && !isBlank(deal(number).cells);
  return panel(
    state,
    title,
    h(
      "p",
      `${rounds.length} of ${counted(game.plannedRounds, "round")} played.`,
      open && ` Round ${number} is not saved, and is thrown in.`,
    ),
    list(
      rounds.length > 0 && item("Count it", "the leader wins", end(true)),
      item("Do not count it", "left out of the statistics", end(false)),
    ),
  );
}

/** @param {State} state A new game for a changed table, which follows this one. */
export function startAfresh(state) {
  const { sheet, shell } = state;
  const names = sheet.present.map((key) => sheet.names[key]);
  const start = () => shell.newGame({ names, follows: sheet.game.id });
  if (sheet.finished) start();
  else state.update({ dialog: () => endEarly(state, "End this game first", start) });
}
