// Choosing house rules: a few named sets and, behind them, each rule with a worked example.

/** @import {Rules} from "../../rules/types.js" */
/** @import {Child} from "../../ui/dom.js" */
/** @import {Rule, SetName} from "./words.js" */

import { AS_PUBLISHED, NAMED_SETS } from "../../rules/house-rules.js";
import { _, pgettext } from "../../rules/language.js";
import { signed, total } from "../../rules/words.js";
import { wholeNumber } from "../../sync/limits.js";
import { button, h } from "../../ui/dom.js";
import { ask } from "../../ui/drawer.js";
import { EXAMPLES } from "./examples.js";
import { choices, differences, labels, SET_NAMES, setDescriptions } from "./words.js";

// As in scorekeeper/sparts/rules.py.
const [MOST_POINTS, MOST_BAGS] = [100, 50];

/** @type {() => [string, Rule[]][]} */
const sections = () => [
  [_("Bids"), ["bid_scoring", "made", "overtrick", "missed", "last_bid"]],
  [_("Nil and bags"), ["made_zero", "missed_zero", "bag_limit", "bag_penalty"]],
  [_("Cards"), ["moon", "queen_of_spades", "ten_of_hearts", "heart", "jack_of_diamonds"]],
  [_("The table"), ["fewest_players", "kitty", "sit_out"]],
];

/** @type {Partial<Record<Rule, number | null>>} What a blank field means, where it may be blank. */
const IF_BLANK = { made_zero: null, bag_limit: 0 };

/** @type {(name: Rule, typed: string) => {value?: number | null, problem?: string}} */
function read(name, typed) {
  if (!typed.trim() && name in IF_BLANK) return { value: IF_BLANK[name] };
  const [least, most] = name === "bag_limit" ? [0, MOST_BAGS] : [-MOST_POINTS, MOST_POINTS];
  const value = wholeNumber(typed);
  if (least <= value && value <= most) return { value };
  return {
    problem: _("{label}: type a whole number from {least} to {most}.", {
      label: labels()[name],
      least: total(least),
      most,
    }),
  };
}

/**
 * People say that the queen "is 13", and type that. Many tables do make extra tricks cost points.
 * @type {(name: Rule, rules: Rules) => string}
 */
function doubtAboutSign(name, rules) {
  const [points, usual] = [Number(rules[name]), Number(AS_PUBLISHED[name] ?? 1)];
  if (name === "overtrick" || !(points * usual < 0)) return "";
  const said = { label: labels()[name], points: signed(points), usual: signed(-points) };
  return points > 0
    ? _("{label}: {points} is a bonus. For a penalty, as is usual, type {usual}.", said)
    : _("{label}: {points} is a penalty. For a bonus, as is usual, type {usual}.", said);
}

/** @type {(given: Rules) => Promise<Rules | null>} */
export function chooseRules(given) {
  let rules = given;
  /** @type {Map<Rule, string>} What is in the number fields that have been typed in. */
  const typed = new Map();
  /** @type {{problems: string[], doubts: string[]}} What Done was last answered with. */
  let said = { problems: [], doubts: [] };

  return ask(_("House rules"), (answer, refresh) => {
    /** @param {Partial<Rules>} changes */
    function change(changes) {
      rules = { ...rules, ...changes };
      said = { problems: [], doubts: [] };
      refresh();
    }

    function done() {
      const problems = [...typed].flatMap(([name, text]) => read(name, text).problem ?? []);
      const doubts = differences(given, rules).flatMap((name) => doubtAboutSign(name, rules) || []);
      if (!problems.length && doubts.length === said.doubts.length) return answer(rules);
      said = { problems, doubts: problems.length ? [] : doubts };
      refresh();
    }

    /** @param {SetName} name A set is about scoring, so it leaves a table of three alone. */
    function namedSet(name) {
      const set = { ...NAMED_SETS[name], fewest_players: rules.fewest_players };
      const onchange = () => {
        typed.clear();
        change(set);
      };
      const checked = !differences(set, rules).length;
      return option({ name: "set", value: name, checked, onchange }, ...setDescriptions()[name]);
    }

    /** @type {(name: Rule, options: [string | number, string][]) => Child} */
    const choiceOf = (name, options) =>
      h(
        "fieldset.part",
        h("legend", labels()[name]),
        options.map(([value, label]) => {
          const onchange = () => change({ [name]: value });
          const example = EXAMPLES[name]({ ...rules, [name]: value });
          return option({ name, value, checked: rules[name] === value, onchange }, label, example);
        }),
      );

    /** @param {Rule} name It has the full keyboard, because a phone's number pad has no minus. */
    function numberOf(name) {
      const blank = name in IF_BLANK && rules[name] === IF_BLANK[name];
      const value = typed.get(name) ?? (blank ? "" : total(Number(rules[name])));
      const { problem } = read(name, value);
      /** @param {{target: HTMLInputElement}} event */
      function oninput({ target }) {
        typed.set(name, target.value);
        const { value } = read(name, target.value);
        change(value === undefined ? {} : { [name]: value });
      }
      const input = h("input", {
        ...{ name, value, oninput, autocomplete: "off", "aria-invalid": problem && "true" },
        placeholder:
          name in IF_BLANK && pgettext("a rule that is not in use, at most 5 letters", "Off"),
      });
      const hint = h("small", { is: { loss: problem } }, problem ?? EXAMPLES[name](rules));
      return h("label.rule-points", h("span", h("b", labels()[name]), " ", hint), input);
    }

    /** @param {Rule} name */
    function rule(name) {
      if (name === "bag_penalty" && !rules.bag_limit && !typed.has(name))
        return h("div", { hidden: true });
      const options = choices()[name];
      return options ? choiceOf(name, options) : numberOf(name);
    }

    return [
      h(
        "div.part",
        { role: "radiogroup", "aria-label": _("Sets of rules") },
        SET_NAMES.map(namedSet),
      ),
      h(
        "div.rule-sections",
        h("p.muted", _("Or change single rules:")),
        sections().map(([title, names]) =>
          h("details", h("summary", title), h("div.stack", names.map(rule))),
        ),
      ),
      h(
        "div.part.sticky-foot",
        h(
          "div.problems",
          { role: "alert" },
          said.problems.map((text) => h("p.notice.bad", text)),
          said.doubts.map((text) => h("p.notice", text)),
        ),
        button(
          ".button.primary",
          done,
          said.doubts.length ? _("Yes, that is meant") : _("Use these rules"),
        ),
      ),
    ];
  });
}

/** @type {(radio: Record<string, unknown>, label: string, hint: string) => Child} */
const option = (radio, label, hint) =>
  h(
    "label.rule-option",
    { is: { chosen: radio.checked } },
    h("input", { type: "radio", ...radio }),
    h("span", h("b", label), " ", h("small", hint)),
  );
