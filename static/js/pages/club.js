// On the club night's pages: a head count, and swapping two people in a draw.

import { _, ngettext } from "../rules/language.js";

/** @type {(form: Element, name: string) => HTMLInputElement[]} */
const ticked = (form, name) =>
  [...form.querySelectorAll("input")].filter((box) => box.name === name && box.checked);

/** @param {HTMLElement} form */
function countHeads(form) {
  const count = form.querySelector("#head-count");
  const typed = form.querySelector("textarea");
  if (!count || !typed) return;
  const newcomers = typed.value.split(/[,\n]/).filter((name) => name.trim());
  const people = ticked(form, "players").length + newcomers.length;
  count.textContent = people ? ` · ${ngettext("{count} person", "{count} people", people)}` : "";
}

/**
 * A chair holds a hidden input that stays at its table, and then the label of whoever sits there.
 * @param {HTMLElement} form
 */
function swapIfTwoAreTicked(form) {
  const boxes = ticked(form, "swapping");
  if (boxes.length !== 2) return;
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const labels = boxes.map((box) => /** @type {Element} */ (box.closest("label")));
  const chairs = labels.map(
    (label) => /** @type {HTMLInputElement} */ (label.previousElementSibling),
  );
  for (const [index, chair] of chairs.reverse().entries()) {
    chair.value = boxes[index].value;
    chair.after(labels[index]);
    boxes[index].checked = false;
  }
  keepInAddress(form);
  focused.focus({ preventScroll: true });
  // This also replaces the count of repeated pairs, which was for the tables as they were drawn.
  const status = /** @type {Element} */ (form.querySelector("[role=status]"));
  const [one, other] = boxes.map((box) => box.value);
  status.textContent = _("{one} and {other} have swapped.", { one, other });
}

/**
 * Back and Print both read the draw from an address.
 * @param {HTMLElement} form
 */
function keepInAddress(form) {
  const chairs = [...form.querySelectorAll("input")].filter(({ name }) =>
    name.startsWith("table-"),
  );
  const query = `?${new URLSearchParams(chairs.map(({ name, value }) => [name, value]))}`;
  history.replaceState(history.state, "", query);
  /** @type {HTMLAnchorElement} */ (form.querySelector("#print")).search = query;
}

const whoCame = document.getElementById("who-came");
if (whoCame) {
  whoCame.addEventListener("input", () => countHeads(whoCame));
  addEventListener("pageshow", () => countHeads(whoCame));
  countHeads(whoCame);
}

const draw = document.getElementById("draw");
draw?.addEventListener("change", () => swapIfTwoAreTicked(draw));
