// The new-game form: tap known players into the seats, and see how many rounds a turn is.

const FEWEST_PLAYERS = 4;

const seats = [...document.querySelectorAll("input")].filter(({ name }) =>
  name.startsWith("players-"),
);
const regulars = [...document.querySelectorAll("button")].filter((button) =>
  button.closest(".regulars"),
);
const lengths = [...document.querySelectorAll(".turns label small")].map((hint, index) => ({
  turns: index + 1,
  hint,
  withoutPlayers: hint.textContent,
}));

/** @param {string} name */
const fold = (name) => name.trim().toLowerCase();
/** @param {string} name */
const seatOf = (name) => seats.find((seat) => fold(seat.value) === fold(name));

function update() {
  for (const button of regulars) {
    button.setAttribute("aria-pressed", String(Boolean(seatOf(button.value))));
  }
  const taken = seats.map((seat) => Boolean(seat.value.trim()));
  const players = taken.filter(Boolean).length;
  for (const { turns, hint, withoutPlayers } of lengths) {
    hint.textContent = players >= FEWEST_PLAYERS ? `${turns * players} rounds` : withoutPlayers;
  }
  // One empty seat is enough to show that there is room for more.
  const shown = Math.max(taken.lastIndexOf(true) + 2, FEWEST_PLAYERS);
  seats.forEach((seat, index) => {
    const row = seat.closest(".seat");
    const inUse = row?.querySelector(":checked, :focus");
    row?.toggleAttribute("hidden", index >= shown && !inUse);
  });
}

for (const button of regulars) {
  button.addEventListener("click", () => {
    const seat = seatOf(button.value) ?? seatOf("");
    if (seat) seat.value = seat.value.trim() ? "" : button.value;
    update();
  });
}
seats.forEach((seat, index) => {
  seat.addEventListener("input", update);
  // A phone's Enter key would otherwise start the game after the first name.
  seat.addEventListener("keydown", (event) => {
    const next = seats[index + 1];
    if (event.key !== "Enter" || event.isComposing || !seat.value || !next) return;
    event.preventDefault();
    next.focus();
  });
});
document.getElementById("rounds")?.addEventListener("input", () => {
  const another = document.querySelector("[name=turns][value='0']");
  if (another instanceof HTMLInputElement) another.checked = true;
});
document.querySelector(".regulars")?.removeAttribute("hidden");
// After Back, the browser puts the typed names back only once the page is shown.
addEventListener("pageshow", update);
update();

export {};
