// What only the phone can add to a form: its own date, and an id that is new at every visit.

const NIGHT_ENDS_AT = 5;

/** A game begun in the small hours belongs to the evening before. */
function tonight() {
  const day = new Date();
  if (day.getHours() < NIGHT_ENDS_AT) day.setDate(day.getDate() - 1);
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

function fillDates() {
  for (const input of document.querySelectorAll("[data-tonight]")) input.value = tonight();
}

// The Back button can bring a form back with an id that has been used.
addEventListener("pageshow", () => {
  for (const input of document.querySelectorAll("[type=hidden][name=id]")) {
    const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
    input.value = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  }
});
fillDates();
document.addEventListener("input", (event) => event.target.removeAttribute("data-tonight"));
// The page may have lain open since another night.
document.addEventListener("submit", fillDates);
