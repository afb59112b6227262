// Small helps on the pages for exports and imports.

import { _ } from "../rules/language.js";

// A changed answer is shown in a new preview before anything is imported, so the button says so.
for (const button of document.querySelectorAll("button")) {
  const words = button.dataset.onceChanged;
  button.form?.addEventListener("change", ({ target }) => {
    const aboutTheFile = target instanceof Element && target.closest(".layout");
    if (words && aboutTheFile) button.textContent = words;
  });
}

// An iPhone's Home Screen app opens a download in a viewer with no way back. There the file goes
// to the share sheet, which can save it.
if ("standalone" in navigator && navigator.standalone) {
  for (const link of document.querySelectorAll("a")) {
    if ("file" in link.dataset) shareInsteadOfOpening(link);
  }
}

/** @param {HTMLAnchorElement} link */
function shareInsteadOfOpening(link) {
  const note = document.createElement("p");
  note.setAttribute("role", "status");
  link.closest("section")?.append(note);
  /** @type {File | undefined} Kept if it came too late for its tap, which a share sheet needs. */
  let file;
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    if (!("share" in navigator)) {
      note.textContent = _(
        "This app cannot save files. Open the group’s link in Safari to do that.",
      );
      return;
    }
    try {
      note.textContent = _("Making the file…");
      file ??= await fetched(link.href);
      note.textContent = "";
      await navigator.share({ files: [file] });
      file = undefined;
    } catch (error) {
      if (error instanceof Error && error.name === "AbortError") file = undefined;
      else if (file) note.textContent = _("The file is ready. Tap again to save it.");
      else note.textContent = _("The server could not make the file just now.");
    }
  });
}

/** @param {string} url */
async function fetched(url) {
  const answer = await fetch(url);
  if (!answer.ok) throw new Error(answer.statusText);
  // The last name in the header is the whole one, where there is also one in plain ASCII.
  const name = answer.headers.get("Content-Disposition")?.match(/([^='"]+)"?$/)?.[1] ?? "sparts";
  const blob = await answer.blob();
  return new File([blob], decodeURIComponent(name), { type: blob.type });
}
