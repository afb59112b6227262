// Moves about the grid as in a spreadsheet. Without this script, Tab still does.

const grid = document.getElementById("grid");
const CELLS = "input:not([type=checkbox]), select";

/** The box that a key leads to. Arrows are left to a list of names, which needs them. */
function destination(cell, key, backwards) {
  const cells = [...grid.querySelectorAll(CELLS), cell.form.elements.check];
  const step = (by) => cells[cells.indexOf(cell) + by];
  if (key === "Enter") return step(backwards ? -1 : 1);
  if (cell.tagName === "SELECT") return undefined;

  const counts = cells.filter((other) => other.tagName === "INPUT");
  const players = cell.closest("tr").querySelectorAll(CELLS).length;
  const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -players, ArrowDown: players }[key];
  return counts[counts.indexOf(cell) + by];
}

if (grid) {
  grid.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const next =
      event.target.matches(CELLS) && destination(event.target, event.key, event.shiftKey);
    // Enter would otherwise send a sheet that is half typed.
    if (next || event.key === "Enter") event.preventDefault();
    if (next) next.focus();
  });

  grid.addEventListener("focusin", ({ target }) => target.select?.());

  // Totals from the last check no longer hold from the changed round on.
  grid.addEventListener("change", ({ target }) => {
    for (let round = target.closest("tbody"); round; round = round.nextElementSibling) {
      round.querySelector(".totals")?.classList.add("stale");
    }
  });

  if (!document.querySelector("[role=alert], [role=status]")) grid.querySelector(CELLS).focus();
}
