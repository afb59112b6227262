// Small conveniences on ordinary pages. Every page works without them.

import { _, words } from "../rules/language.js";

import "../ui/forms.js";
import "../ui/home-screen.js";

for (const time of document.querySelectorAll("time")) {
  if (!time.hasAttribute("data-local")) continue;
  const moment = new Date(time.dateTime);
  time.textContent = moment.toLocaleString(words().locale, {
    dateStyle: "medium",
    timeStyle: "short",
  });
}

/**
 * Plain HTTP has no clipboard API, but the older command works everywhere.
 * @param {HTMLInputElement} input
 */
function copy(input) {
  input.focus();
  input.setSelectionRange(0, input.value.length);
  return document.execCommand("copy");
}

for (const button of document.querySelectorAll("button")) {
  const input = document.getElementById(button.dataset.copies || "");
  if (!(input instanceof HTMLInputElement)) continue;
  button.hidden = false;
  button.addEventListener("click", () => {
    button.textContent = copy(input) ? _("Copied") : _("Copy it by hand");
  });
}
