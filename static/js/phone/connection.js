// Talks to the server, one request at a time: waiting entries first, and otherwise a poll.

import { nextStep } from "./outbox.js";

const POLL_MS = 1000;
// A dead or frozen server leaves `navigator.onLine` true, so only a time-out can tell.
const TIMEOUT_MS = 4000;
const REFUSALS = { 401: "lockedOut", 403: "watching", 404: "binned" };

/** Keeps `game` up to date, and calls `changed` after every exchange. */
export function connect({ urls, group }, game, outbox, changed) {
  const link = { game, online: true, refusal: null, chart: "", nextGame: null, wake };
  let timer;
  let busy = false;
  let woken = false;
  let charted;

  async function ask(url, options) {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const headers = { "Sparts-Group": group, "Content-Type": "application/json" };
    const response = await fetch(url, { headers, signal, ...options });
    // Something that is not the app, such as a proxy or a Wi-Fi portal, fails here.
    const answer = await response.json();
    if (response.status >= 500 || !(response.ok || answer.problems)) throw new Error("No answer");
    return { status: response.status, answer };
  }

  async function send({ entry, body }) {
    outbox.change(entry.id, { sentAt: entry.sentAt ?? body.version });
    const options = { method: "PUT", body: JSON.stringify(body) };
    const { status, answer } = await ask(urls.round.replace(/0$/, entry.number), options);
    if (status === 200) {
      link.game = answer;
      outbox.remove(entry.id);
      return;
    }
    outbox.change(entry.id, { sentAt: entry.sentAt });
    if (status === 409) link.game = answer.game;
    else link.refusal = { trouble: REFUSALS[status] ?? "invalid", problems: answer.problems };
  }

  async function poll() {
    const { status, answer } = await ask(`${urls.game}?since=${link.game.revision}`);
    if (status !== 200) {
      link.refusal = { trouble: REFUSALS[status] };
      return;
    }
    if (answer.id) link.game = answer;
    // A refused entry is worth another try once the game has changed or is back within reach.
    if (answer.id || ["lockedOut", "binned"].includes(link.refusal?.trouble)) link.refusal = null;
    changed();
    const race = JSON.stringify([
      link.game.players,
      link.game.rounds.map((r) => r.running_totals),
      link.game.totals,
    ]);
    if (race !== charted) {
      link.chart = (await ask(urls.chart)).answer.svg ?? "";
      charted = race;
    }
    link.nextGame = link.game.status === "finished" ? (await ask(urls.next)).answer.game : null;
  }

  function sendable() {
    const step = outbox && !link.refusal && nextStep(outbox.all(), link.game);
    return step?.body && step;
  }

  async function exchange() {
    busy = true;
    woken = false;
    const started = performance.now();
    const next = sendable();
    try {
      if (next) await send(next);
      else if (!document.hidden) await poll();
      else return;
      link.online = true;
    } catch {
      link.online = false;
    } finally {
      busy = false;
    }
    const more = link.online && (next || woken || sendable());
    timer = setTimeout(exchange, more ? 0 : started + POLL_MS - performance.now());
    changed();
  }

  function wake() {
    woken = true;
    if (busy) return;
    clearTimeout(timer);
    timer = setTimeout(exchange);
  }

  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  wake();
  return link;
}
