// Follows an import's progress, and shows its result when there is one.

const LABEL = "label[for=progress]";

async function look() {
  const timeOut = new AbortController();
  setTimeout(() => timeOut.abort(), 10_000);
  const answer = await fetch(location.href, { signal: timeOut.signal });
  if (answer.status >= 500) return;
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  const latest = page.querySelector("progress");
  const bar = document.querySelector("progress");
  const label = document.querySelector(LABEL);
  if (!latest || !bar || !label) return location.reload();
  if (latest.value) bar.value = latest.value;
  // Only a new stage is written, or a screen reader would repeat it every second.
  const stage = page.querySelector(LABEL)?.textContent ?? "";
  if (label.textContent !== stage) label.textContent = stage;
}

async function follow() {
  await look().catch(() => {}); // The network may be back by the next look.
  setTimeout(follow, 1000);
}

setTimeout(follow, 1000);

export {};
