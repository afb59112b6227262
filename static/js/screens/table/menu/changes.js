// Putting something right: a round, points, the dealer, an arrival or the house rules.

/** @import {Rules, Seat} from "../../../rules/types.js" */
/** @import {Child} from "../../../ui/dom.js" */
/** @import {State} from "../types.js" */

import { isBlank } from "../../../rules/cells.js";
import { canUnseat } from "../../../rules/lineup.js";
import { nameOf, signed } from "../../../rules/words.js";
import { LIMITS, wholeNumber } from "../../../sync/limits.js";
import { badge } from "../../../ui/badges.js";
import { field, form, item, list } from "../../../ui/dialog.js";
import { button, h } from "../../../ui/dom.js";
import { chooseRules } from "../../house-rules/chooser.js";
import { opens, pageItem, panel, record, refuse } from "../dialogs.js";
import { fix } from "../round/actions.js";

/** @type {(state: State) => Child} */
export function putRight(state) {
  const { sheet, editor } = state;
  const { rounds, number, finished, game } = sheet;
  const last = rounds.length;
  /** @type {(label: string, hint: string, dialog: (state: State) => Child) => Child} */
  const line = (label, hint, dialog) => item(label, hint, opens(state, dialog));
  return panel(
    state,
    "Put something right",
    list(
      last > 0 && !editor.fixing && line("Fix a round", "numbers, or who sat out", whichRound),
      !finished &&
        !isBlank(sheet.deal(number).cells) &&
        line("Misdeal", "wipe the bids", () => takeBack(state, number)),
      last > 0 && line(`Take back round ${last}`, "to play it again", () => takeBack(state, last)),
      !game.finalTotals && line("Adjust points", "a penalty or bonus", adjust),
      !finished && line("The dealer", "if it is someone else", dealer),
      neverPlayed(state).length > 0 && line("Undo an arrival", "seated by mistake", unseat),
      pageItem(state, "Who takes this trick?", "settle an argument", "trick"),
      pageItem(state, "Names and seating", "scores follow the player", "seating"),
      pageItem(state, "Corrections log", "see or revert a change", "log"),
    ),
  );
}

/** @param {State} state */
function whichRound(state) {
  const rounds = state.sheet.rounds.map(({ number }) =>
    button(".chip", () => fix(state, number), `Round ${number}`),
  );
  return panel(state, "Fix which round?", h("div.chips", rounds));
}

/** @type {(name: string, value: string | number, checked: boolean, ...label: Child[]) => Child} */
const radio = (name, value, checked, ...label) =>
  h("label.chip", h("input", { type: "radio", name, value: `${value}`, checked }), label);

/** @param {State} state */
function adjust(state) {
  const { sheet } = state;
  /** @param {(name: string) => string} typed */
  function submit(typed) {
    const [seat, size] = [Number(typed("who")), wholeNumber(typed("points"))];
    if (!typed("who")) return refuse(state, "Choose whose points these are.");
    if (!(size >= 1 && size <= LIMITS.adjustment)) {
      return refuse(state, `The points must be a whole number from 1 to ${LIMITS.adjustment}.`);
    }
    const points = Number(typed("sign")) * size;
    const said = `${nameOf(sheet, seat)} ${signed(points)}.`;
    record(state, { kind: "adjust", seat, points, reason: typed("reason") }, said);
  }
  const players = sheet.seats.map((seat) =>
    radio("who", seat, false, badge(sheet.looks[seat]), nameOf(sheet, seat)),
  );
  return panel(
    state,
    "Adjust points",
    form(
      submit,
      // If the seats shift, the id makes new buttons, so that the choice does not pass to another.
      h(
        "div.chips",
        { id: sheet.names.join(), role: "radiogroup", "aria-label": "Player" },
        players,
      ),
      h(
        "div.chips",
        { role: "radiogroup", "aria-label": "Direction" },
        radio("sign", -1, true, "− Loses"),
        radio("sign", 1, false, "+ Gains"),
      ),
      h(
        "div.side-by-side",
        field("Points", { name: "points", inputmode: "numeric", required: true }),
        field("Reason (required)", { name: "reason", placeholder: "a renege", required: true }),
      ),
      h("button.button.primary", "Save the adjustment"),
    ),
  );
}

/** @type {(state: State, number: number) => Child} A misdeal, if that round is not scored yet. */
function takeBack(state, number) {
  const { sheet } = state;
  const { dealer, cells } = sheet.deal(number);
  // Another phone has moved the game on since the question was opened.
  if (isBlank(cells) || number < sheet.number - 1) return null;
  const name = nameOf(sheet, dealer);
  const [label, effect] =
    number === sheet.number
      ? [`Throw in round ${number}`, `Its bids are wiped, and ${name} deals again.`]
      : [`Take back round ${number}`, `It is wiped from the scoresheet, and ${name} deals again.`];
  const wipe = () => record(state, { kind: "takeBack", number }, `Round ${number} wiped.`, number);
  return panel(
    state,
    label,
    h("p", effect),
    !isBlank(sheet.deal(number + 1).cells) && h("p", `The bids of round ${number + 1} go with it.`),
    h(
      "div.buttons",
      button(".button.danger", wipe, label),
      button(".button", () => state.update(), "Keep it"),
    ),
  );
}

/** @param {State} state */
const neverPlayed = ({ sheet }) =>
  sheet.finished ? [] : sheet.seats.filter((seat) => canUnseat(sheet.game, seat));

/** @param {State} state */
function unseat(state) {
  const { sheet } = state;
  const { cells, dealtIn, number } = sheet.deal(sheet.number);
  /** @param {Seat} seat */
  function offer(seat) {
    const name = nameOf(sheet, seat);
    const thrownIn = dealtIn.includes(seat) && !isBlank(cells);
    return item(`Take ${name} out`, thrownIn && "the bids are thrown in", () =>
      record(state, { kind: "unseat", seat }, `${name} is not in the game.`, thrownIn ? number : 0),
    );
  }
  const effect = h("p", "It will be as if they had never sat down.");
  return panel(state, "Who was seated by mistake?", effect, list(neverPlayed(state).map(offer)));
}

/** @param {State} state */
function dealer(state) {
  const { sheet } = state;
  /** @param {Seat} seat */
  const chip = (seat) =>
    button(
      ".chip",
      () => record(state, { kind: "dealer", seat }, `${nameOf(sheet, seat)} deals.`),
      { "aria-pressed": `${sheet.deal(sheet.number).dealer === seat}` },
      badge(sheet.looks[seat]),
      nameOf(sheet, seat),
    );
  return panel(state, `Who deals round ${sheet.number}?`, h("div.chips", sheet.present.map(chip)));
}

/** @param {State} state */
export async function houseRules(state) {
  const before = state.sheet.game.rules;
  state.update();
  const chosen = await chooseRules(before);
  const changed = Object.entries(chosen ?? {}).filter(
    ([name, value]) => before[/** @type {keyof Rules} */ (name)] !== value,
  );
  if (!changed.length) return;
  const rules = Object.fromEntries(changed);
  const problems = state.phone.record(state.sheet, { kind: "rules", rules });
  const refusal = () => panel(state, "The house rules stay as they were");
  state.update(problems.length ? { dialog: refusal, problems } : { said: "House rules changed." });
}
