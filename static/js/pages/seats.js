// The new-game form: tap known players into the seats, and see how many rounds a turn is.

const seats = [...document.querySelectorAll(".seat [type=text]")];
const regulars = [...document.querySelectorAll(".regulars button")];
const lengths = [...document.querySelectorAll(".turns label small")].map((hint, index) => [
  index + 1,
  hint,
  hint.textContent,
]);
const fold = (name) => name.trim().toLowerCase();
const seatOf = (name) => seats.find((seat) => fold(seat.value) === fold(name));

function update() {
  for (const button of regulars) button.setAttribute("aria-pressed", Boolean(seatOf(button.value)));
  const players = seats.filter((seat) => seat.value.trim()).length;
  for (const [turns, hint, unseated] of lengths) {
    hint.textContent = players >= 4 ? `${turns * players} rounds` : unseated;
  }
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
    if (event.key !== "Enter" || event.isComposing || !seat.value || !seats[index + 1]) return;
    event.preventDefault();
    seats[index + 1].focus();
  });
});
document.getElementById("rounds").addEventListener("input", () => {
  document.querySelector("[name=turns][value='0']").checked = true;
});
document.querySelector(".regulars")?.removeAttribute("hidden");
update();
