// Typing in a result: Enter goes from total to total, and the minus button leaves the keypad up.

const form = document.getElementById("result");
const save = document.getElementById("save");

/** @param {Element} row */
const totalIn = (row) => /** @type {HTMLInputElement} */ (row.querySelector(".total"));

/** The totals of the rows that have a name. */
function totalsToType() {
  const rows = [...document.querySelectorAll(".result-row")];
  return rows.filter((row) => row.querySelector("input")?.value.trim()).map(totalIn);
}

form?.addEventListener("keydown", (event) => {
  const field = event.target;
  if (event.key !== "Enter" || !(field instanceof HTMLInputElement)) return;
  event.preventDefault(); // Enter would send a result that is half typed.
  const comesLater = (/** @type {Element} */ total) =>
    field.compareDocumentPosition(total) & Node.DOCUMENT_POSITION_FOLLOWING;
  (totalsToType().find(comesLater) ?? save)?.focus();
});

for (const row of document.querySelectorAll(".result-row")) {
  row.querySelector(".minus input")?.addEventListener("change", () => totalIn(row).focus());
}
