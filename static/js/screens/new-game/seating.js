// The parts of New game that change the plan: who plays, where they sit, and for how long.

/** @import {Member} from "../../sync/types.js" */
/** @import {Child} from "../table/types.js" */
/** @import {Form} from "../types.js" */

import { freeColour, looks } from "../../rules/looks.js";
import { MOST_PLAYERS } from "../../rules/deal.js";
import { counted, isolated } from "../../rules/words.js";
import { button, h } from "../../ui/dom.js";
import { badge, icon } from "../../ui/badges.js";
import { dealerAt, tablesOf } from "./plan.js";

const REGULARS_OFFERED = 18;
const TURNS = ["One turn", "Two turns", "Three turns"];
const [upIcon, removeIcon] = [icon("M12 19V5M6 11l6-6 6 6"), icon("M6 6l12 12M18 6 6 18")];

/** @param {Event} event */
const textOf = ({ target }) => /** @type {HTMLInputElement} */ (target).value;

/** @type {(form: Form) => Child} */
export function whoPlays(form) {
  const { plan, members, change } = form;
  const regulars = members.filter(({ regular }) => regular).slice(0, REGULARS_OFFERED);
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
  function add(event) {
    event.preventDefault();
    if (plan.typed.trim()) form.seat(plan.typed, true);
    document.getElementById("new-name")?.focus();
  }
  return h(
    "div.part",
    h("h2", "Who is playing?"),
    h("p.muted", `${regulars.length ? "Tap" : "Add"} 4 to 8, clockwise round the table.`),
    regulars.length > 0 && h("div.regulars", regulars.map(chip)),
    h(
      "form.add-name",
      { onsubmit: add },
      h("input", {
        id: "new-name",
        "aria-label": regulars.length ? "Someone else" : "Name",
        placeholder: regulars.length ? "Someone else" : "Name",
        list: "known-names",
        autocomplete: "off",
        autocapitalize: "words",
        enterkeyhint: "next",
        value: plan.typed,
        oninput: (/** @type {Event} */ event) => change({ typed: textOf(event) }),
      }),
      h("button.button", "Add"),
      h(
        "datalist",
        { id: "known-names" },
        members.map(({ name }) => !plan.names.includes(name) && h("option", name)),
      ),
    ),
  );
}

/** @type {(form: Form) => [string, {colour: string, initial: string}][]} As the game will have them. */
function looksOf({ plan, members }) {
  const used = members.map(({ colour }) => colour);
  const players = plan.names.map((name) => {
    const member = members.find((known) => known.name === name);
    if (member) return member;
    used.push(freeColour(used));
    return { name, colour: used[used.length - 1], initial: null };
  });
  return looks(players).map((look, seat) => [plan.names[seat], look]);
}

/** @type {(form: Form, name: string) => void} */
const unseat = ({ plan, change }, name) =>
  change({ names: plan.names.filter((other) => other !== name) });

/** @type {(form: Form) => Child} */
export function seats(form) {
  const { plan, members, change } = form;
  if (!plan.names.length) return null;
  const tables = tablesOf(plan);
  const shown = new Map(looksOf(form));

  /** @param {number} seat Swaps with the seat before, which for the first is the last. */
  function moveUp(seat) {
    const other = (seat || plan.names.length) - 1;
    change({ names: plan.names.with(seat, plan.names[other]).with(other, plan.names[seat]) });
    document.getElementById(`up-${other}`)?.focus();
  }

  /** @type {(name: string, table: string[]) => Child} */
  function row(name, table) {
    const [seat, said, look] = [plan.names.indexOf(name), isolated(name), shown.get(name)];
    const isNew = !members.some((member) => member.name === name);
    return h(
      "li",
      look && badge(look),
      h("span.seated", said, isNew && members.length > 0 && h("small", " new")),
      button(
        ".deals",
        () => change({ dealers: [name, ...plan.dealers] }),
        {
          "aria-pressed": `${name === dealerAt(plan, table)}`,
          "aria-label": `${said} deals first`,
        },
        "Deals",
      ),
      button(
        ".tool",
        () => moveUp(seat),
        { id: `up-${seat}`, "aria-label": `Move ${said} up` },
        upIcon,
      ),
      button(".tool", () => unseat(form, name), { "aria-label": `Remove ${said}` }, removeIcon),
    );
  }
  return tables.map((table, index) =>
    h(
      "div.part",
      h("h2", tables.length > 1 ? ["First table", "Second table"][index] : "Round the table"),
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
      { role: "group", "aria-label": "Eight players" },
      choice(true, "Two tables of four", "everyone plays"),
      choice(false, "One table", "two sit out a round"),
    )
  );
}

/** @type {(form: Form) => Child} */
export function length({ plan, change }) {
  const players = tablesOf(plan)[0].length;
  /** @type {(label: string, index: number) => Child} */
  const turn = (label, index) =>
    button(
      ".pick",
      () => change({ turns: index + 1, rounds: "" }),
      { "aria-pressed": `${plan.turns === index + 1}` },
      label,
      h(
        "small",
        players >= 4 ? ` ${(index + 1) * players} rounds` : ` ${counted(index + 1, "deal")} each`,
      ),
    );
  /** @param {Event} event */
  const type = (event) => change({ rounds: textOf(event), turns: textOf(event) ? 0 : 1 });
  return h(
    "div.part",
    h("h2", "How long?"),
    h("div.picks", TURNS.map(turn)),
    h("input", {
      "aria-label": "Another number of rounds",
      placeholder: "Another number of rounds",
      inputmode: "numeric",
      autocomplete: "off",
      value: plan.rounds,
      oninput: type,
    }),
  );
}
