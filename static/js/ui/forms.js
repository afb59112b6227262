// What only the phone can add to a form: its own date, and what the Back button means.

import { tonight } from "../sync/evening.js";
import { newId } from "../sync/identity.js";

/** @param {string} selector */
const inputs = (selector) =>
  [...document.querySelectorAll("input")].filter((input) => input.matches(selector));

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
  const sent = history.state?.sentForm;
  if (!sent) return;
  const key = sent.lastAnswer === lastAnswer() ? sent.key : newId();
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
