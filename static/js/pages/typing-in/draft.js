// Keeps a half-typed sheet in the browser, so that a reload or a closed tab loses nothing.

import { stored } from "../../phone/storage.js";

const form = document.getElementById("sheet");
const offer = document.getElementById("unfinished");
const hasGrid = Boolean(document.getElementById("grid"));
const storage = stored("paper-sheet", form.action);

const readDraft = () => new URLSearchParams(storage.get() ?? "");
const isThisSheet = (draft) => draft.get("sheet_id") === form.elements.sheet_id.value;

function keep() {
  const values = new URLSearchParams(new FormData(form));
  values.delete("csrf_token");
  if (!hasGrid) {
    // A set-up alone never pushes out a sheet's numbers. If it is their own, it joins them.
    const draft = readDraft();
    if (!isThisSheet(draft)) return;
    for (const [name, value] of draft) if (!values.has(name)) values.set(name, value);
  }
  storage.set(values.toString());
}

function forget() {
  storage.set(null);
  offer.hidden = true;
}

/** Only the server can draw the draft's grid, so send it as if it had just been typed. */
function carryOn(draft) {
  const copy = form.cloneNode();
  for (const [name, value] of [...draft, ["csrf_token", form.elements.csrf_token.value]]) {
    copy.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  document.body.append(copy);
  copy.submit();
}

/** After a reload, the page shows what was last sent. The draft has what was typed since. */
function catchUp(draft) {
  const names = draft.getAll("name");
  for (const field of form.elements) {
    const value = field.name === "name" ? names.shift() : draft.get(field.name);
    if (field.type === "radio" || field.type === "checkbox") field.checked = field.value === value;
    else if (value !== null && field.value !== value) {
      field.value = value;
      field.dispatchEvent(new Event("change", { bubbles: true }));
    }
  }
}

const draft = readDraft();
if (draft.get("sheet_id") === form.dataset.saved) forget();
else if (isThisSheet(draft)) catchUp(draft);
else offer.hidden = hasGrid || !draft.has("sheet_id");

form.addEventListener("input", keep);
form.addEventListener("submit", keep);
document.getElementById("carry-on").addEventListener("click", () => carryOn(draft));
document.getElementById("discard").addEventListener("click", forget);
