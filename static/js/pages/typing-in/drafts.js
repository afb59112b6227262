// Keeps every half-typed scoresheet in the browser, so that Back, a reload or a closed tab loses
// nothing. Each is kept under its own id, and one never replaces another.

import { words } from "../../rules/language.js";
import { isolated, listed } from "../../rules/words.js";
import { openStorage } from "../../sync/storage.js";

const form = /** @type {HTMLFormElement} */ (document.getElementById("scoresheet"));
const offer = /** @type {HTMLTemplateElement} */ (document.getElementById("unsaved"));
const hasGrid = Boolean(document.getElementById("grid"));
// The first release chose this key, and phones may still have a draft under it.
const KEY = `sparts paper-sheet ${new URL(form.dataset.drafts ?? "", location.href)}`;
const TOKENS = ["csrf_token", "once"];
const COUNT = /^\d+-(bids|tricks|hearts)-/;

const storage = openStorage(() => localStorage, "");
/** @type {import("../../sync/types.js").Stored<Record<string, string> | string>} */
const drafts = storage.item(KEY);

/** @returns {Record<string, string>} Each draft's fields as a query string, by its id. */
function readDrafts() {
  storage.recheck();
  const kept = drafts.get() ?? {};
  return typeof kept === "string" ? { first: kept } : kept; // The first release kept only one.
}

/**
 * @param {string} id
 * @param {URLSearchParams | null} values Null throws the draft away.
 */
function writeDraft(id, values) {
  const { [id]: _old, ...others } = readDrafts();
  drafts.set(values ? { ...others, [id]: values.toString() } : others);
}

function formValues() {
  return new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}

/** @param {URLSearchParams} values */
const numbersIn = (values) => [...values].filter(([name, text]) => text && COUNT.test(name)).length;

const ownId = formValues().get("draft") ?? "";

function keep() {
  const values = formValues();
  for (const name of TOKENS) values.delete(name);
  if (!hasGrid) {
    // After Back, the page may show only the set-up of a draft that has numbers.
    for (const [name, value] of new URLSearchParams(readDrafts()[ownId])) {
      if (!values.has(name)) values.set(name, value);
    }
  }
  writeDraft(ownId, numbersIn(values) ? values : null);
}

/**
 * Only the server can draw a draft's grid, so send it as if it had just been typed.
 * @param {string} id
 */
function carryOn(id) {
  const values = new URLSearchParams(readDrafts()[id]);
  values.set("draft", id);
  for (const name of TOKENS) values.set(name, formValues().get(name) ?? "");
  const copy = Object.assign(document.createElement("form"), { method: "post" });
  for (const [name, value] of values) {
    copy.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  document.body.append(copy);
  copy.submit();
}

/**
 * After a reload, the page shows what was last sent. The draft has what was typed since.
 * @param {URLSearchParams} draft
 */
function catchUp(draft) {
  const names = draft.getAll("name");
  for (const field of form.elements) {
    if (!(field instanceof HTMLInputElement || field instanceof HTMLSelectElement)) continue;
    if (field instanceof HTMLInputElement && ["radio", "checkbox"].includes(field.type)) {
      const ticked = draft.getAll(field.name).includes(field.value);
      // The server ticks the usual sitters of a grid that it has just drawn.
      if (field.checked === ticked || !sameGrid(draft, field)) continue;
      field.checked = ticked;
    } else {
      const value = field.name === "name" ? names.shift() : draft.get(field.name);
      if (field.type === "hidden" || typeof value !== "string" || field.value === value) continue;
      field.value = value;
    }
    field.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

/**
 * Whether the draft was typed in a grid that had this field's round, with the same rotation.
 * @param {URLSearchParams} draft
 * @param {HTMLInputElement} field
 */
function sameGrid(draft, field) {
  const round = /^(\d+)-out-/.exec(field.name)?.[1];
  const rotation = formValues().get("rotation");
  return !round || (draft.has(`${round}-queen_of_spades`) && draft.get("rotation") === rotation);
}

/**
 * @param {string} id
 * @param {URLSearchParams} draft
 */
function offerToCarryOn(id, draft) {
  const notice = /** @type {HTMLElement} */ (offer.content.firstElementChild?.cloneNode(true));
  const day = new Date(`${draft.get("played_on")}T12:00`);
  const date = day.getTime() ? day.toLocaleDateString(words().locale, { dateStyle: "medium" }) : "";
  const names = listed(draft.getAll("name").filter(Boolean).map(isolated));
  notice.querySelector("strong")?.append([date, names].filter(Boolean).join(" · "));
  notice.querySelector("[name=carry-on]")?.addEventListener("click", () => carryOn(id));
  notice.querySelector("[name=discard]")?.addEventListener("click", () => {
    writeDraft(id, null);
    notice.remove();
  });
  offer.before(notice);
}

if (form.dataset.saved) writeDraft(form.dataset.saved, null);
for (const [id, fields] of Object.entries(readDrafts())) {
  const draft = new URLSearchParams(fields);
  if (id === ownId) catchUp(draft);
  else if (!numbersIn(formValues())) offerToCarryOn(id, draft);
}
form.addEventListener("input", keep);
form.addEventListener("submit", keep);
