// Moves about the grid as in a spreadsheet, past whoever sat out. Without this script, Tab still moves.

const CELLS = "input:not([type=checkbox]), select";

/**
 * The first box that can be typed in, going from `cell` in steps of `by`.
 * @param {Element[]} cells
 * @param {Element} cell
 * @param {number} by
 * @returns {Element | undefined}
 */
function step(cells, cell, by) {
  const next = cells[cells.indexOf(cell) + by];
  return next?.matches(":disabled") ? step(cells, next, by) : next;
}

/**
 * The box that a key leads to. Arrows are left to a list of names, which needs them.
 * @param {Element} cell
 * @param {KeyboardEvent} event
 */
function destination(cell, { key, shiftKey }) {
  const cells = [...document.querySelectorAll(`#grid :is(${CELLS}), [name=check]`)];
  if (key === "Enter") return step(cells, cell, shiftKey ? -1 : 1);
  if (cell.tagName === "SELECT") return undefined;

  const counts = cells.filter((other) => other.tagName === "INPUT");
  const players = cell.closest("tr")?.querySelectorAll(CELLS).length ?? 0;
  const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -players, ArrowDown: players }[key];
  return by ? step(counts, cell, by) : undefined;
}

/**
 * Closes the boxes of whoever sat out. One with a number in it stays open, so that it can be cleared.
 * @param {Element} round
 */
function closeSittersBoxes(round) {
  const ticks = round.querySelectorAll(".sitters input");
  for (const box of round.querySelectorAll("input")) {
    const column = box.closest("td")?.cellIndex ?? 0;
    const satOut = Boolean(ticks[column - 1]?.matches(":checked"));
    if (box.type === "text") box.disabled = satOut && !box.value;
  }
}

/** @param {HTMLElement} grid */
function wire(grid) {
  grid.addEventListener("keydown", (event) => {
    const cell = event.target;
    if (event.altKey || event.ctrlKey || event.metaKey || !(cell instanceof Element)) return;
    const next = cell.matches(CELLS) && destination(cell, event);
    // Enter would otherwise send a scoresheet that is half typed.
    if (next || event.key === "Enter") event.preventDefault();
    if (next instanceof HTMLElement) next.focus();
  });

  grid.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLInputElement) target.select();
  });

  grid.addEventListener("change", ({ target }) => {
    /** @type {Element | null} */
    let round = target instanceof Element ? target.closest("tbody") : null;
    if (round) closeSittersBoxes(round);
    // The totals from the last check no longer hold, from this round on.
    for (; round; round = round.nextElementSibling) {
      round.querySelector(".totals")?.classList.add("stale");
    }
  });

  for (const round of grid.querySelectorAll("tbody")) closeSittersBoxes(round);
  const first = grid.querySelector("input[inputmode]:enabled");
  const hasNotice = document.querySelector("main .notice:not([hidden])");
  if (first instanceof HTMLElement && !hasNotice) first.focus();
}

const grid = document.getElementById("grid");
if (grid) wire(grid);
