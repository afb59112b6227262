// What only the phone can add to a form: its own date, and what the Back button means.
// Old iPhones run this too, so it avoids newer syntax such as `?.`.

const NIGHT_ENDS_AT = 5;

/** A game begun in the small hours belongs to the evening before. */
function tonight() {
  const day = new Date();
  if (day.getHours() < NIGHT_ENDS_AT) day.setDate(day.getDate() - 1);
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** @param {string} selector */
function inputs(selector) {
  return [...document.querySelectorAll("input")].filter((input) => input.matches(selector));
}

function fillDates() {
  for (const input of inputs("[data-tonight]")) input.value = tonight();
}

/** The server changes this cookie with every write that it answers. */
function lastAnswer() {
  return document.cookie.split("; ").find((cookie) => cookie.startsWith("answered="));
}

/**
 * The server treats two posts with the same `once` key and content as one write. When Back returns
 * to a form that was answered, sending it again is a new write, so it needs a new key. If the answer
 * never came, the person is trying the same write again, so it keeps the key that was sent.
 */
function chooseKey() {
  const sent = history.state ? history.state.sentForm : undefined;
  if (!sent) return;
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const fresh = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const key = sent.lastAnswer === lastAnswer() ? sent.key : fresh;
  for (const input of inputs("[name=once]")) input.value = key;
}

/** @param {SubmitEvent} event */
function noteSending(event) {
  const once = inputs("[name=once]").find((input) => input.form === event.target);
  if (!once) return;
  const sentForm = { key: once.value, lastAnswer: lastAnswer() };
  history.replaceState({ ...history.state, sentForm }, "");
}

addEventListener("pageshow", chooseKey);
document.addEventListener("submit", noteSending);

fillDates();
document.addEventListener("input", ({ target }) => {
  if (target instanceof Element) target.removeAttribute("data-tonight");
});
// The page may have lain open since another night.
document.addEventListener("submit", fillDates);
