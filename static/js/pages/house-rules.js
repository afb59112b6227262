// Keeps a form's worked examples, and its summary of the house rules, true to what is typed.

const examples = document.querySelector("[data-examples]");
const form = examples?.closest("form");
/** @type {AbortController | undefined} */
let asking;

/** The server does the arithmetic and the wording, so that each is defined once. */
async function update() {
  if (!(examples instanceof HTMLElement) || !form) return;
  asking?.abort();
  asking = new AbortController();
  const typed = new FormData(form);
  const query = new URLSearchParams();
  for (const name of (examples.dataset.rules ?? "").split(" ")) {
    query.set(name, String(typed.get(name) ?? ""));
  }
  /** @type {Record<string, string>} */
  let words = {};
  try {
    const answer = await fetch(`${examples.dataset.examples}?${query}`, { signal: asking.signal });
    if (answer.ok) words = await answer.json();
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  // With a value half typed, or no server, nothing is shown rather than something untrue.
  for (const place of form.querySelectorAll("[data-example]")) {
    place.textContent = words[place.getAttribute("data-example") ?? ""] ?? "";
  }
}

form?.addEventListener("input", ({ target }) => {
  const rules = examples?.getAttribute("data-rules")?.split(" ");
  if (target instanceof HTMLInputElement && rules?.includes(target.name)) update();
});
