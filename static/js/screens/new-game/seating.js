// The parts of New game that say who plays, and where they sit.

/** @import {Member} from "../../sync/types.js" */
/** @import {Child} from "../../ui/dom.js" */
/** @import {Form} from "./plan.js" */

import { MOST_PLAYERS } from "../../rules/deal.js";
import { _, pgettext } from "../../rules/language.js";
import { looks } from "../../rules/looks.js";
import { folded, profilesOf } from "../../rules/people.js";
import { isolated } from "../../rules/words.js";
import { badge, icon } from "../../ui/badges.js";
import { button, h } from "../../ui/dom.js";
import { byName, dealerAt, tablesOf } from "./plan.js";

const REGULARS_OFFERED = 18;
const MATCHES_OFFERED = 4;
const [upIcon, removeIcon] = [icon("M12 19V5M6 11l6-6 6 6"), icon("M6 6l12 12M18 6 6 18")];

/** @type {(form: Form) => Child} */
export function whoPlays(form) {
  const { plan, members, change } = form;
  const regulars = members.filter(({ status }) => status === "regular").slice(0, REGULARS_OFFERED);
  const sought = folded(plan.typed);
  const matches = members.filter(
    ({ name }) => sought && folded(name).startsWith(sought) && !plan.names.includes(name),
  );
  const label = regulars.length ? _("Someone else") : _("Name");

  /** @param {Member} member */
  function chip(member) {
    const { name } = member;
    const seated = plan.names.includes(name);
    const toggle = () => (seated ? unseat(form, name) : form.seat(name));
    // A seated player's badge shows their turn round the table, as the list below may be hidden.
    const own = looks([member])[0];
    const look = seated ? { ...own, initial: `${plan.names.indexOf(name) + 1}` } : own;
    return button(".regular", toggle, { "aria-pressed": `${seated}` }, badge(look), isolated(name));
  }
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (plan.typed.trim()) await form.seatTyped();
    document.getElementById("new-name")?.focus();
  }
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => change({ typed: target.value });

  const advice = regulars.length
    ? _("Tap the names, clockwise round the table.")
    : _("Add the names, clockwise round the table.");
  return h(
    "div.part",
    h("h2", _("Who is playing?")),
    h("p.muted", advice),
    h("div.regulars", regulars.map(chip)),
    h(
      "form.add-name",
      { onsubmit },
      h("input", {
        ...{ id: "new-name", "aria-label": label, placeholder: label, value: plan.typed, oninput },
        ...{ autocomplete: "off", autocapitalize: "words", enterkeyhint: "next" },
      }),
      h("button.button", _("Add")),
    ),
    h("div.regulars", matches.slice(0, MATCHES_OFFERED).map(chip)),
  );
}

/** @type {(form: Form, name: string) => void} */
const unseat = ({ plan, change }, name) =>
  change({ names: plan.names.filter((other) => other !== name) });

/** @type {(form: Form) => Child} */
export function seats(form) {
  const { plan, members, change } = form;
  if (!plan.names.length) return null;
  const tables = tablesOf(plan);
  const shown = looks(profilesOf(plan.names.map(byName), members));

  /** @param {number} seat Swaps with the seat before, which for the first is the last. */
  function moveUp(seat) {
    const other = (seat || plan.names.length) - 1;
    const names = [...plan.names];
    [names[seat], names[other]] = [names[other], names[seat]];
    change({ names });
    document.getElementById(`up-${other}`)?.focus();
  }

  /** @type {(name: string, table: string[]) => Child} */
  function row(name, table) {
    const [seat, said] = [plan.names.indexOf(name), isolated(name)];
    const isNew = !members.some((member) => member.name === name);
    return h(
      "li",
      badge(shown[seat]),
      h(
        "span.seated",
        said,
        isNew &&
          members.length > 0 &&
          h("small", " ", pgettext("a player who is new to the group", "new")),
      ),
      button(
        ".deals",
        () => change({ dealers: [name, ...plan.dealers] }),
        {
          "aria-pressed": `${name === dealerAt(plan, table)}`,
          "aria-label": _("{name} deals first", { name: said }),
        },
        pgettext("button beside a name: who deals first, at most 7 letters", "Deals"),
      ),
      button(
        ".tool",
        () => moveUp(seat),
        { id: `up-${seat}`, "aria-label": _("Move {name} up", { name: said }) },
        upIcon,
      ),
      button(
        ".tool",
        () => unseat(form, name),
        { "aria-label": _("Remove {name}", { name: said }) },
        removeIcon,
      ),
    );
  }
  return tables.map((table, index) =>
    h(
      "div.part",
      h(
        "h2",
        tables.length > 1 ? [_("First table"), _("Second table")][index] : _("Round the table"),
      ),
      h(
        "ol.seats",
        table.map((name) => row(name, table)),
      ),
    ),
  );
}

/** @type {(form: Form) => Child} */
export function oneTableOrTwo({ plan, change }) {
  /** @type {(split: boolean, label: string, hint: string) => Child} */
  const choice = (split, label, hint) =>
    button(
      ".pick",
      () => change({ split }),
      { "aria-pressed": `${plan.split === split}` },
      label,
      h("small", ` ${hint}`),
    );
  return (
    plan.names.length === MOST_PLAYERS &&
    h(
      "div.picks",
      { role: "group", "aria-label": _("Tables") },
      choice(true, _("Two tables of four"), _("everyone plays")),
      choice(false, _("One table"), _("two sit out a round")),
    )
  );
}
