// The part of New game that says how long it is, and when.

/** @import {Child} from "../../ui/dom.js" */
/** @import {Form} from "./plan.js" */

import { _, ngettext } from "../../rules/language.js";
import { tonight } from "../../sync/evening.js";
import { button, h } from "../../ui/dom.js";
import { SMALLEST_TABLE, tablesOf } from "./plan.js";

const USUAL_TABLE = 4;

/** @type {(form: Form) => Child} */
export function length({ plan, change }) {
  const seated = tablesOf(plan)[0].length;
  const players = seated < SMALLEST_TABLE ? USUAL_TABLE : seated;
  const typed = Boolean(plan.rounds.trim() || plan.target.trim());

  /** @type {(turns: number) => Child} */
  const turn = (turns) =>
    button(
      ".pick",
      () => change({ turns, rounds: "", target: "" }),
      { "aria-pressed": `${!typed && plan.turns === turns}` },
      ngettext("{count} round", "{count} rounds", turns * players),
      " ",
      // Translators: each player deals that many times.
      h("small", ngettext("{count} deal each", "{count} deals each", turns)),
    );

  /** @type {(name: "rounds" | "target" | "date", label: string, hint: string, more: object) => Child} */
  function field(name, label, hint, more) {
    /** @param {{target: HTMLInputElement}} event */
    const oninput = ({ target }) => change({ [name]: target.value });
    const input = h("input", { name, value: plan[name], oninput, autocomplete: "off", ...more });
    return h("label.entry-field", h("b", label), " ", h("small", hint), input);
  }

  /** @param {{target: HTMLDetailsElement}} event */
  const ontoggle = ({ target }) =>
    target.open !== plan.unfolded && change({ unfolded: target.open });
  const roundsHint = plan.target.trim() ? _("The most, if nobody gets there.") : "";
  const date = { type: "date", value: plan.date || tonight() };
  return h(
    "div.part",
    h("h2", _("How long?")),
    h("div.picks", [1, 2, 3].map(turn)),
    h(
      "details",
      { open: plan.unfolded && "open", ontoggle },
      h("summary", _("A target, another length or date")),
      h(
        "div.part",
        // A phone's number pad has no minus sign, and a target can be below 0.
        field(
          "target",
          _("Play to a score"),
          _("Such as 100, or −100. The highest total wins."),
          {},
        ),
        field("rounds", _("Number of rounds"), roundsHint, { inputmode: "numeric" }),
        field("date", _("Date"), _("Until 5 a.m. it is still last night."), date),
      ),
    ),
  );
}
