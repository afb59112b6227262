// Follows an import's progress, and shows its result when there is one.

const label = document.querySelector("label[for=progress]");
const bar = document.querySelector("progress");

async function look() {
  const answer = await fetch(location.href, { signal: AbortSignal.timeout(10_000) });
  if (answer.status >= 500) return;
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  const latest = page.querySelector("progress");
  if (!latest) return location.reload();
  if (latest.value) bar.value = latest.value;
  // Only a new stage is written, or a screen reader would repeat it every second.
  const stage = page.querySelector("label[for=progress]").textContent;
  if (label.textContent !== stage) label.textContent = stage;
}

for (;;) {
  await new Promise((resolve) => setTimeout(resolve, 1000));
  await look().catch(() => {}); // The network may be back by the next look.
}
