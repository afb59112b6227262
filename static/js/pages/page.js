// The small helps on ordinary pages. Each page works without them.

import "./forms.js";

for (const time of document.querySelectorAll("time[data-local]")) {
  const format = { dateStyle: "medium", timeStyle: "short" };
  time.textContent = new Date(time.dateTime).toLocaleString("en-GB", format);
}

for (const button of document.querySelectorAll("[data-copies]")) {
  button.hidden = false;
  button.addEventListener("click", async () => {
    const input = document.getElementById(button.dataset.copies);
    input.select();
    // Plain HTTP has no clipboard API, but the old command still works there.
    const copied = await (navigator.clipboard?.writeText(input.value).then(
      () => true,
      () => false,
    ) ?? document.execCommand("copy"));
    button.textContent = copied ? "Copied" : "Copy it by hand";
  });
}
