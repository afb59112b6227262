// Small helps on the pages for exports and imports.

// A changed answer is shown in a new preview before anything is imported, so the button says so.
for (const button of document.querySelectorAll("button")) {
  const words = button.dataset.onceChanged;
  if (words) button.form?.addEventListener("change", () => button.replaceChildren(words));
}

// A large file takes a while.
const progress = document.createElement("progress");
addEventListener("submit", ({ submitter }) => submitter?.parentElement?.append(progress));
addEventListener("pageshow", () => progress.remove());

// An iPhone's Home Screen app opens a download in a viewer with no way back. There the file goes
// to the share sheet, which can save it.
const note = document.getElementById("sharing");
if (note && "standalone" in navigator && navigator.standalone) {
  for (const link of document.querySelectorAll("a")) {
    if ("file" in link.dataset) shareInsteadOfOpening(link, note);
  }
}

/** @param {HTMLAnchorElement} link @param {HTMLElement} note Its data has its words. */
function shareInsteadOfOpening(link, note) {
  /** @param {string} what */
  const say = (what) => note.replaceChildren(note.dataset[what] ?? "");
  /** @type {File | undefined} Kept if it came too late for its tap, which a share sheet needs. */
  let file;
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    link.closest("section")?.append(note);
    note.hidden = false;
    if (!("share" in navigator)) return say("cannot");
    try {
      say("making");
      file ??= await fetched(link.href);
      say("nothing");
      await navigator.share({ files: [file] });
      file = undefined;
    } catch (error) {
      if (error instanceof Error && error.name === "AbortError") file = undefined;
      else say(file ? "ready" : "failed");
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
