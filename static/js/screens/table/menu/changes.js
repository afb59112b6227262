// Putting something right: a round, points, the dealer, an arrival or the house rules.

/** @import {Seat} from "../../../rules/types.js" */
/** @import {Child} from "../../../ui/dom.js" */
/** @import {Panel} from "../../../ui/drawer.js" */
/** @import {Dialog, State} from "../types.js" */

import { isBlank } from "../../../rules/cells.js";
import { _ } from "../../../rules/language.js";
import { canUnseat } from "../../../rules/lineup.js";
import { nameOf, signed } from "../../../rules/words.js";
import { LIMITS, wholeNumber } from "../../../sync/limits.js";
import { player } from "../../../ui/badges.js";
import { choice, field, form, item, list } from "../../../ui/dialog.js";
import { button, h } from "../../../ui/dom.js";
import { chooseRules } from "../../house-rules/chooser.js";
import { differences, rulesLine } from "../../house-rules/words.js";
import { opens, pageItem, record, refuse } from "../dialogs.js";
import { fix } from "../round/actions.js";

/** @type {Dialog} */
export function putRight(state) {
  const { sheet, editor } = state;
  const { rounds, number, finished, game } = sheet;
  const last = rounds.length;
  /** @type {(label: string, hint: string, dialog: Dialog) => Child} */
  const line = (label, hint, dialog) => item(label, hint, opens(state, dialog));
  return [
    _("Put something right"),
    list(
      last > 0 && !editor.fixing && line(_("Fix a round"), "", whichRound),
      !finished &&
        !isBlank(sheet.deal(number).cells) &&
        line(_("Misdeal"), _("wipe the bids"), () => takeBack(state, number)),
      last > 0 &&
        line(_("Take back round {round}", { round: last }), _("to play it again"), () =>
          takeBack(state, last),
        ),
      !game.finalTotals && line(_("Adjust points"), "", adjust),
      !finished && line(_("Change the dealer"), "", dealer),
      neverPlayed(state).length > 0 && line(_("Undo an arrival"), _("seated by mistake"), unseat),
      pageItem(state, _("Who takes this trick?"), "", "trick"),
      pageItem(state, _("Names and seating"), _("scores follow the player"), "seating"),
      pageItem(state, _("Corrections log"), _("see or revert a change"), "log"),
    ),
  ];
}

/** @type {Dialog} */
function whichRound(state) {
  const rounds = state.sheet.rounds.map(({ number }) =>
    button(".chip", () => fix(state, number), _("Round {number}", { number })),
  );
  return [_("Fix which round?"), h("div.chips", rounds)];
}

/** @type {Dialog} */
function adjust(state) {
  const { sheet } = state;
  /** @param {(name: string) => string} typed */
  function submit(typed) {
    const [seat, size] = [Number(typed("who")), wholeNumber(typed("points"))];
    if (!typed("who")) return refuse(state, _("Choose whose points these are."));
    if (!(size >= 1 && size <= LIMITS.adjustment)) {
      return refuse(
        state,
        _("The points must be a whole number from 1 to {most}.", { most: LIMITS.adjustment }),
      );
    }
    const points = Number(typed("sign")) * size;
    const said = `${nameOf(sheet, seat)} ${signed(points)}`;
    record(state, { kind: "adjust", seat, points, reason: typed("reason") }, said);
  }
  const players = sheet.seats.map((seat) =>
    choice({ type: "radio", name: "who", value: seat }, player(sheet, seat)),
  );
  return [
    _("Adjust points"),
    form(
      submit,
      // If the seats shift, the id makes new buttons, so that the choice does not pass to another.
      h(
        "div.chips",
        { id: sheet.names.join(), role: "radiogroup", "aria-label": _("Player") },
        players,
      ),
      h(
        "div.chips",
        { role: "radiogroup", "aria-label": _("Loses or gains") },
        choice({ type: "radio", name: "sign", value: -1, checked: true }, _("− Loses")),
        choice({ type: "radio", name: "sign", value: 1 }, _("+ Gains")),
      ),
      h(
        "div.side-by-side",
        field(_("Points"), { name: "points", inputmode: "numeric", required: true }),
        field(_("Reason (required)"), {
          name: "reason",
          placeholder: _("a renege"),
          required: true,
        }),
      ),
      h("button.button.primary", _("Save the adjustment")),
    ),
  ];
}

/** @type {(state: State, number: number) => Panel} A misdeal, if that round is not scored yet. */
function takeBack(state, number) {
  const { sheet } = state;
  const { dealer, cells } = sheet.deal(number);
  // Another phone has moved the game on since the question was opened.
  if (isBlank(cells) || number < sheet.number - 1) return null;
  const name = nameOf(sheet, dealer);
  const label =
    number === sheet.number
      ? _("Throw in round {number}", { number })
      : _("Take back round {round}", { round: number });
  const wipe = () => record(state, { kind: "takeBack", number }, label, number);
  return [
    label,
    h("p", _("Its numbers are wiped, and {name} deals again.", { name })),
    !isBlank(sheet.deal(number + 1).cells) &&
      h("p", _("The bids of round {number} go with it.", { number: number + 1 })),
    button(".button.danger", wipe, label),
  ];
}

/** @param {State} state */
const neverPlayed = ({ sheet }) =>
  sheet.finished ? [] : sheet.seats.filter((seat) => canUnseat(sheet.game, seat));

/** @type {Dialog} */
function unseat(state) {
  const { sheet } = state;
  const { cells, dealtIn, number } = sheet.deal(sheet.number);
  /** @param {Seat} seat */
  function offer(seat) {
    const name = nameOf(sheet, seat);
    const thrownIn = dealtIn.includes(seat) && !isBlank(cells);
    return item(_("Take {name} out", { name }), thrownIn && _("the bids are thrown in"), () =>
      record(state, { kind: "unseat", seat }, "", thrownIn ? number : 0),
    );
  }
  const effect = h("p", _("It will be as if they had never sat down."));
  return [_("Who was seated by mistake?"), effect, list(neverPlayed(state).map(offer))];
}

/** @type {Dialog} */
function dealer(state) {
  const { sheet } = state;
  /** @param {Seat} seat */
  const chip = (seat) => {
    const choose = () => record(state, { kind: "dealer", seat });
    const pressed = { "aria-pressed": `${sheet.deal(sheet.number).dealer === seat}` };
    return button(".chip", choose, pressed, player(sheet, seat));
  };
  return [
    _("Who deals round {number}?", { number: sheet.number }),
    h("div.chips", sheet.present.map(chip)),
  ];
}

/** @param {State} state */
export async function houseRules(state) {
  const before = state.sheet.game.rules;
  const chosen = (await chooseRules(before)) ?? before;
  const rules = Object.fromEntries(differences(before, chosen).map((name) => [name, chosen[name]]));
  if (Object.keys(rules).length) record(state, { kind: "rules", rules }, rulesLine(chosen));
}
