// Gives a form's house rules the named sets and worked examples that New game has.

/** @import {Rules} from "../rules/types.js" */
/** @import {Rule} from "../screens/house-rules/words.js" */

import { AS_PUBLISHED, NAMED_SETS } from "../rules/house-rules.js";
import { EXAMPLES } from "../screens/house-rules/examples.js";
import {
  differences,
  rulesLine,
  SET_NAMES,
  setDescriptions,
} from "../screens/house-rules/words.js";
import { button, byId, h, redraw } from "../ui/dom.js";

const panel = byId("house-rules");
const inputs = [...panel.querySelectorAll("input")].filter(({ name }) => name in AS_PUBLISHED);

/** @type {(input: HTMLInputElement) => Partial<Rules>} */
const ruleIn = ({ name, value }) => ({ [name]: /\d/.test(value) ? Number(value) : value || null });

function update() {
  const chosen = inputs.filter((input) => input.type !== "radio" || input.checked);
  const rules = /** @type {Rules} */ (Object.assign({}, ...chosen.map(ruleIn)));
  const sets = SET_NAMES.map((name) => {
    const [title, description] = setDescriptions()[name];
    const pressed = { "aria-pressed": `${!differences(NAMED_SETS[name], rules).length}` };
    const words = h("span", h("strong", title), h("small", description));
    return button(".option.named-set", () => fillIn(NAMED_SETS[name]), pressed, words);
  });
  redraw(byId("named-sets"), sets);
  // With a value half typed, nothing is shown rather than something untrue.
  const valid = inputs.every((input) => input.validity.valid);
  redraw(byId("rules-line"), valid && rulesLine(rules));
  for (const input of inputs) {
    const example = EXAMPLES[/** @type {Rule} */ (input.name)];
    redraw(byId(`${input.id}-hint`), valid && example({ ...rules, ...ruleIn(input) }));
  }
}

/** @param {Rules} rules */
function fillIn(rules) {
  for (const input of inputs) {
    const value = `${rules[/** @type {Rule} */ (input.name)] ?? ""}`;
    if (input.type === "radio") input.checked = input.value === value;
    else input.value = value;
  }
  panel.dispatchEvent(new Event("input", { bubbles: true }));
}

panel.addEventListener("input", update);
// A draft of a scoresheet is put back with change events.
panel.addEventListener("change", update);
update();
