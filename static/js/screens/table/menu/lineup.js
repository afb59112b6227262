// Who is at the table: stepping out, coming back and arriving.

/** @import {Seat} from "../../../rules/types.js" */
/** @import {Act} from "../../../sync/types.js" */
/** @import {Child} from "../../../ui/dom.js" */
/** @import {Panel} from "../../../ui/drawer.js" */
/** @import {Dialog, State} from "../types.js" */

import { isBlank } from "../../../rules/cells.js";
import { leftOf, MOST_PLAYERS, tricksInRound } from "../../../rules/deal.js";
import { _, ngettext } from "../../../rules/language.js";
import { looks } from "../../../rules/looks.js";
import { indexOfPerson } from "../../../rules/people.js";
import { isolated, nameOf } from "../../../rules/words.js";
import { badName, tidy } from "../../../sync/limits.js";
import { badge, fittedName, icon } from "../../../ui/badges.js";
import { field, form, item, list } from "../../../ui/dialog.js";
import { button, h } from "../../../ui/dom.js";
import { nameMeant } from "../../new-game/newcomer.js";
import { opens, record, refuse } from "../dialogs.js";
import { showSheet } from "../round/actions.js";
import { roleOf } from "../words.js";
import { endEarly } from "./length.js";

/** @typedef {Extract<Act, {kind: "arrive" | "away"}>} Move */

const plus = icon("M12 6v12M6 12h12");

/**
 * The table from above, clockwise from the top left, with a place for a chair between any two.
 * @param {State} state
 */
export function circle(state) {
  const { sheet, phone } = state;
  const { seats } = sheet;
  const changeable = phone.canScore() && !sheet.finished;
  const half = Math.ceil(seats.length / 2);
  /** @param {number} place */
  const gap = (place) => {
    if (!changeable || seats.length >= MOST_PLAYERS) return h("span.chair");

    const label = arrivalLine(sheet, place - 1);
    const arrives = opens(state, () => arrival(state, place - 1));
    return button(".chair", arrives, { "aria-label": label }, plus);
  };
  /** @type {(from: number, to: number) => Child} */
  const side = (from, to) =>
    seats.slice(from, to).map((seat, i) => [i > 0 && gap(from + i), face(state, seat, changeable)]);
  return [
    h(
      "div.circle",
      h("div.far", side(0, half)),
      h("div.right", gap(half)),
      h("div.near", side(half, seats.length)),
      h("div.left", gap(seats.length)),
      h("p.felt", onTheFelt(state)),
    ),
    changeable &&
      h("p.muted.advice", _("Tap whoever steps out or comes back, or + where someone sits down.")),
  ];
}

/** @type {(sheet: State["sheet"], right: Seat) => string} */
const arrivalLine = (sheet, right) =>
  _("Someone arrives between {one} and {other}", {
    one: nameOf(sheet, right),
    other: nameOf(sheet, leftOf(right, sheet.seats)),
  });

/** @param {State} state */
function onTheFelt({ sheet }) {
  if (sheet.finished) return _("The game is over");
  const { length } = sheet.deal(sheet.number).dealtIn;
  const fewest = sheet.game.rules.fewest_players;
  const hands =
    length < fewest
      ? _("A round needs {fewest}.", { fewest })
      : _("{cards} cards each.", { cards: tricksInRound(length) });
  return [h("b", ngettext("{count} player", "{count} players", length)), hands];
}

/** @type {(state: State, seat: Seat, changeable: boolean) => Child} */
function face(state, seat, changeable) {
  const { sheet } = state;
  const { away } = sheet.game.players[seat];

  const deal = sheet.deal(sheet.number);
  // There is no room here to say that the dealer sits out too.
  const role = deal.dealer === seat && !away ? _("deals") : roleOf(sheet, deal, seat);
  const content = [
    badge(sheet.looks[seat]),
    h(
      "span.caption",
      { "aria-hidden": changeable && "true" },
      fittedName(sheet, seat, "face"),
      h("small", (away || !sheet.finished) && role),
    ),
  ];
  if (!changeable) return h("div.face", { is: { away } }, content);
  const name = nameOf(sheet, seat);
  const said = away ? _("{name} is back", { name }) : _("{name} steps out", { name });
  const toggle = () => move(state, { kind: "away", seat, away: !away }, said);
  return button(".face", toggle, { is: { away } }, content, h("span.unseen", said));
}

/** @type {(state: State, right: Seat) => Panel} `right` will be on the arrival's right. */
function arrival(state, right) {
  const { sheet, phone } = state;
  const { game } = sheet;
  /** @param {string} name Someone who is away comes back to their own seat. */
  const sit = (name) =>
    move(
      state,
      { kind: "arrive", name, seat: right + 1 },
      _("{name} arrives", { name: isolated(name) }),
    );
  /** @param {string} typed A bad name is refused first, while it can still be retyped. */
  async function sitTyped(typed) {
    const problem = badName(tidy(typed));
    if (problem) return refuse(state, problem);
    const seated = game.players[indexOfPerson({ id: null, name: typed }, game.players)];
    if (seated && !seated.away) {
      const name = isolated(seated.name);
      return refuse(
        state,
        _("{name} is at the table already. If this is somebody else, make the names differ.", {
          name,
        }),
      );
    }
    const name = seated ? seated.name : await nameMeant(phone, typed);
    if (name !== null) sit(name);
  }
  const regulars = phone
    .group()
    .players.filter(
      (member) => member.status === "regular" && indexOfPerson(member, game.players) < 0,
    );
  return [
    arrivalLine(sheet, right),
    h(
      "div.chips",
      regulars.map((member) =>
        button(".chip", () => sit(member.name), badge(looks([member])[0]), isolated(member.name)),
      ),
    ),
    form(
      (typed) => sitTyped(typed("name")),
      field(_("Name"), { name: "name", autocapitalize: "words" }),
      h("button.button.primary", _("Seat them")),
    ),
  ];
}

/** @type {(state: State, act: Move, said: string) => void} */
function move(state, act, said) {
  const { sheet, phone } = state;
  const { cells, number } = sheet.deal(sheet.number);
  const redealt = phone.preview(sheet, { ...act, redeal: true });
  /** @param {State["sheet"]} table */
  const namesIn = ({ deal, names }) =>
    deal(number)
      .dealtIn.map((seat) => names[seat])
      .join();
  // A round that is under way stands, unless the change would have given it other players.
  if (isBlank(cells) || namesIn(redealt) === namesIn(sheet)) return void record(state, act, said);
  const dealAgain = () => record(state, { ...act, redeal: true }, said, number);
  /** @type {Dialog} The act names a seat, so the question goes if another phone shifts the seats. */
  const dialog = (now) =>
    now.sheet.names.join() === sheet.names.join() && [
      said,
      list(
        item(_("Deal again"), _("the bids are thrown in"), dealAgain),
        item(_("After this round"), _("it is played as dealt"), () => record(state, act, said)),
      ),
    ];
  state.update({ dialog });
}

/** @param {State} state */
function offerThree(state) {
  if (state.sheet.present.length !== 3 || state.sheet.game.rules.fewest_players === 3) return null;
  const play = () => record(state, { kind: "rules", rules: { fewest_players: 3 } });
  return button(".button.primary", play, _("Play with three: 17 cards each"));
}

/** @param {State} state In place of the keypad, while too few are present. */
export const waiting = (state) =>
  h(
    "section.waiting",
    { id: "waiting" },
    h("div.stack.scrolls", offerThree(state), circle(state)),
    h(
      "div.actions",
      button(".button.to-scores", () => showSheet(state, true), _("Scoresheet")),
      button(".button.grows", opens(state, endEarly), _("End the game")),
    ),
  );
