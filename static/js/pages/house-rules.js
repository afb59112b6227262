// Fills in a form's house rules from a named set, and keeps its worked examples true to what is typed.

const panel = /** @type {HTMLElement} */ (document.getElementById("house-rules"));
const namedSets = [...panel.querySelectorAll("button")];
const inputs = [...panel.querySelectorAll("input")].filter(
  ({ name }) => name in rulesOf(namedSets[0]),
);
/** @type {AbortController | undefined} */
let asking;

/** @param {HTMLElement} namedSet */
function rulesOf(namedSet) {
  return JSON.parse(namedSet.dataset.rules ?? "{}");
}

/** @type {(namedSet: HTMLElement, input: HTMLInputElement) => string} */
const valueIn = (namedSet, input) => String(rulesOf(namedSet)[input.name] ?? "");

/** The server does the arithmetic and the wording, so that each is defined once. */
async function update() {
  const chosen = inputs.filter((input) => input.type !== "radio" || input.checked);
  for (const namedSet of namedSets) {
    const matches = chosen.every((input) => input.value === valueIn(namedSet, input));
    namedSet.setAttribute("aria-pressed", String(matches));
  }
  asking?.abort();
  asking = new AbortController();
  const query = new URLSearchParams(chosen.map((input) => [input.name, input.value]));
  /** @type {Record<string, string>} */
  let words = {};
  try {
    const answer = await fetch(`${panel.dataset.examples}?${query}`, { signal: asking.signal });
    if (answer.ok) words = await answer.json();
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  // With a value half typed, or no server, nothing is shown rather than something untrue.
  for (const place of panel.querySelectorAll("[data-example]")) {
    place.textContent = words[place.getAttribute("data-example") ?? ""] ?? "";
  }
}

panel.addEventListener("input", update);
// A draft of a scoresheet is put back with change events.
panel.addEventListener("change", update);
for (const namedSet of namedSets) {
  namedSet.addEventListener("click", (event) => {
    event.preventDefault();
    for (const input of inputs) {
      if (input.type === "radio") input.checked = input.value === valueIn(namedSet, input);
      else input.value = valueIn(namedSet, input);
    }
    panel.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
