// The part of New game that says how long it is, and when.

/** @import {Child} from "../../ui/dom.js" */
/** @import {Form} from "./plan.js" */

import { tonight } from "../../sync/evening.js";
import { button, h } from "../../ui/dom.js";
import { SMALLEST_TABLE, tablesOf } from "./plan.js";

const TURNS = ["1 deal each", "2 deals each", "3 deals each"];
const USUAL_TABLE = 4;

/** @type {(form: Form) => Child} */
export function length({ plan, change }) {
  const seated = tablesOf(plan)[0].length;
  const players = seated < SMALLEST_TABLE ? USUAL_TABLE : seated;
  const typed = Boolean(plan.rounds.trim() || plan.target.trim());

  /** @type {(hint: string, index: number) => Child} */
  const turn = (hint, index) =>
    button(
      ".pick",
      () => change({ turns: index + 1, rounds: "", target: "" }),
      { "aria-pressed": `${!typed && plan.turns === index + 1}` },
      `${(index + 1) * players} rounds `,
      h("small", hint),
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
  const roundsHint = plan.target.trim() ? "The most, if nobody gets there." : "Any number.";
  const date = { type: "date", value: plan.date || tonight() };
  return h(
    "div.part",
    h("h2", "How long?"),
    h("div.picks", TURNS.map(turn)),
    h(
      "details",
      { open: plan.unfolded && "open", ontoggle },
      h("summary", "A target, another length or date"),
      h(
        "div.part",
        // A phone's number pad has no minus sign, and a target can be below 0.
        field("target", "Play to a score", "Such as 100, or −100. The highest total wins.", {}),
        field("rounds", "Number of rounds", roundsHint, { inputmode: "numeric" }),
        field("date", "Date", "Until 5 a.m. it is still last night.", date),
      ),
    ),
  );
}
