// Talks to the server, one request at a time: waiting entries first, and otherwise a poll.

/** @import {Entry, GameJson} from "../game/types.js" */
/** @import {Copies} from "./copies.js" */
/** @import {Answer, Obstacle, Outbox, PhonePage, StateJson, Step, Store} from "./types.js" */

/** @typedef {ReturnType<typeof import("./lease.js").openLease>} Lease */

import { isFinished } from "../game/apply.js";
import { nightOf } from "./entries.js";
import { ask } from "./server.js";
import { isAnotherGame, nextStep } from "./steps.js";

const POLL_MS = 1000;

/** The server answered that it cannot do this now. The message is its reason, if it gave one. */
class ServerFault extends Error {}

/**
 * Calls `changed` after any exchange that has changed something.
 * @param {PhonePage} page
 * @param {{store: Store, outbox: Outbox, copies: Copies, lease: Lease}} kept
 * @param {() => void} changed
 */
export function connect(page, { store, outbox, copies, lease }, changed) {
  const link = {
    online: true,
    /** What is wrong with the server, in its own words. */
    fault: "",
    /** @type {string | null | undefined} A game, null for the group, or undefined for no polls. */
    watched: undefined,
    /** Whether to ask for the group once, even with nothing watched. */
    wantsGroup: false,
    /** @type {Obstacle | null} */
    lockedOut: null,
    /** @type {Map<string, Obstacle>} The server's refusals, by game. */
    refusals: new Map(),
    /** @type {Set<string>} The games for which the server has accepted an entry. */
    delivered: new Set(),
    wake,
    keepState,
  };
  /** @type {Set<string>} Games that the server has told of since it was last out of reach. */
  const current = new Set();
  /** @type {Map<string, number>} How often the server has failed on each game's entries. */
  const failures = new Map();
  /** @type {{since: string, history: string, night: string} | null} Of the last group poll. */
  let groupSeen = null;
  let [timer, busy, woken, news] = [0, false, false, false];

  /** @type {(path: string, options?: {body: object, once?: string}) => Promise<Answer>} */
  async function request(path, options) {
    const answer = await ask(page, `table${path}`, options);
    const { status, json } = answer;
    if (status >= 500 || status === 429) throw new ServerFault(json.problems?.[0]?.message);
    const fromTheApp = json.game || json.problems || "revision" in json;
    if (!fromTheApp) throw new Error("A proxy or a Wi-Fi portal has answered.");
    store.recheck();
    if ((status === 401) !== Boolean(link.lockedOut)) {
      news = true;
      link.lockedOut = status === 401 ? { kind: "lockedOut", problems: json.problems } : null;
      if (link.lockedOut) copies.forget();
      groupSeen = null;
    }
    return answer;
  }

  /** @type {(id: string, answer: Answer) => void} */
  function noteRefusal(id, { status, json: { problems = [] } }) {
    if (status === 401) return;
    const gone = problems[0]?.code === "binned" ? "binned" : "missing";
    const kind = status === 404 ? gone : status === 403 ? "watching" : "refused";
    news ||= link.refusals.get(id)?.kind !== kind;
    link.refusals.set(id, { kind, problems });
  }

  /** @param {Step} step */
  async function send({ entry, body }) {
    const id = entry.game;
    news = true;
    if (!body) return copies.settle(entry, copies.onServer(id)?.takenBack ?? {});
    // A round is safe to send twice because it names a version, and is merged anew each time.
    const once = entry.kind === "round" ? undefined : entry.id;
    outbox.change(entry, once ? { sent: body } : { sentAt: entry.sentAt ?? Number(body.version) });
    const askedAt = copies.onServer(id)?.revision;
    const answer = await request(`/games/${id}/entries`, { body, once }).catch((error) => {
      if (error instanceof ServerFault) failures.set(id, (failures.get(id) ?? 0) + 1);
      throw error;
    });
    const { game, problems } = answer.json;
    if (game) {
      copies.keep(game, answer.status === 409 ? askedAt : undefined);
      current.add(game.id);
    }
    if (game && answer.status === 200) return accepted(entry, game);
    if (problems?.[0].code === "already_done") {
      // The server stopped between doing it and answering.
      const found = (await request(`/games/${id}`)).json.game;
      if (found) {
        copies.keep(found);
        return accepted(entry, found);
      }
    }
    outbox.change(entry, { sent: undefined, sentAt: entry.sentAt });
    if (!game) noteRefusal(id, answer);
  }

  /** @type {(entry: Entry, json: GameJson) => void} */
  function accepted(entry, { id, taken_back: takenBack }) {
    if (entry.kind === "start" && id !== entry.game) {
      const [mine, theirs] = [copies.withEntries(entry.game), copies.onServer(id)];
      if (mine && theirs && isAnotherGame(mine, theirs)) {
        const follows = isFinished(theirs) ? id : null;
        return outbox.change(entry, { start: { ...entry.start, follows } });
      }
      copies.move(entry.game, id);
    }
    copies.settle(entry, takenBack);
    link.delivered.add(id);
  }

  /** @param {string} id */
  async function pollGame(id) {
    const since = copies.onServer(id)?.revision;
    const answer = await request(
      `/games/${id}${current.has(id) && since ? `?since=${since}` : ""}`,
    );
    const { game } = answer.json;
    if (answer.status !== 200) {
      current.delete(id);
      return noteRefusal(id, answer);
    }
    current.add(id);
    if (!game) return;
    news = true;
    copies.keep(game, since);
    // A refused entry is worth another try once the game has changed or is back within reach.
    link.refusals.delete(id);
  }

  async function pollGroup() {
    const night = nightOf(new Date());
    const watched = link.watched ? copies.currentId(link.watched) : null;
    const query = {
      ...(groupSeen?.night === night && groupSeen),
      night,
      ...(watched && { game: watched }),
    };
    const askedAt = new Map(copies.ids().map((id) => [id, copies.onServer(id)?.revision]));
    const { json } = await request(`?${new URLSearchParams(query)}`);
    link.wantsGroup = false;
    if (!json.group) return;
    const state = /** @type {StateJson} */ (json);
    news = true;
    keepState(state, askedAt);
    for (const { id } of state.games) link.refusals.delete(id);
    for (const id of current) if (!state.game_ids.includes(id)) current.delete(id);
    for (const id of state.game_ids) current.add(id);
    const complete = state.game_ids.every((id) => copies.onServer(id));
    groupSeen = complete ? { since: String(state.revision), history: state.history, night } : null;
    copies.dropUnless((id) => state.game_ids.includes(id));
  }

  /** @type {(state: StateJson, askedAt?: Map<string, number | undefined>) => void} */
  function keepState(state, askedAt) {
    copies.group.set({ ...state.group, canScore: state.can_score });
    for (const game of state.games) copies.keep(game, askedAt?.get(game.id));
  }

  /** The next thing to do for the waiting entries. A game in trouble holds up no other. */
  function nextSending() {
    if (link.lockedOut) return null;
    const ids = outbox.games().filter((id) => !link.refusals.has(id));
    ids.sort((one, other) => (failures.get(one) ?? 0) - (failures.get(other) ?? 0));
    for (const id of ids) {
      // What became of the game meanwhile decides what its entries should do.
      if (outbox.of(id)[0].kind !== "start" && !current.has(id)) return () => pollGame(id);
      const step = stepFor(id);
      if (step && !step.obstacle) return () => send(step);
    }
    return null;
  }

  /**
   * A bid that was on its way when the link dropped is an entry of its own. If another phone
   * disagrees with it, the rest of its round joins it, so that a person is asked once about it all.
   * @type {(id: string) => Step | null}
   */
  function stepFor(id) {
    const step = nextStep(outbox.of(id), copies.onServer(id));
    const disputed = step?.obstacle?.kind === "conflict" || step?.obstacle?.kind === "lineup";
    if (!disputed || !outbox.foldFirst(id)) return step;
    news = true;
    return stepFor(id);
  }

  /** A game in play is polled alone, so that other tables' saves cost its phones nothing. */
  function nextPoll() {
    if (link.watched === undefined) return link.wantsGroup ? pollGroup : null;
    if (document.hidden) return null;
    const id = link.watched && copies.currentId(link.watched);
    if (!id || !groupSeen || outbox.of(id)[0]?.kind === "start") return pollGroup;
    const game = copies.onServer(id);
    return game && isFinished(game) && current.has(id) ? pollGroup : () => pollGame(id);
  }

  async function exchange() {
    store.recheck();
    const waiting = nextSending();
    const sending = waiting && lease.take() ? waiting : null;
    const job = sending ?? nextPoll();
    if (!job) {
      if (waiting) timer = setTimeout(exchange, POLL_MS);
      return;
    }
    const [started, wasOnline, oldFault] = [performance.now(), link.online, link.fault];
    [busy, woken, news] = [true, false, false];
    let next = null;
    try {
      await job();
      link.online = true;
      next = nextSending();
      // A server with a full disk answers polls well, so only a save shows that it has recovered.
      if (!next) link.fault = "";
    } catch (error) {
      link.online = false;
      link.fault = error instanceof ServerFault ? error.message : "";
      current.clear();
    }
    busy = false;
    const goOn = (sending || !waiting) && next;
    if (!goOn) lease.release();
    const more = goOn || (link.online && (sending || woken));
    timer = setTimeout(exchange, more ? 0 : started + POLL_MS - performance.now());
    if (news || link.online !== wasOnline || link.fault !== oldFault) changed();
  }

  function wake() {
    woken = true;
    if (busy) return;
    clearTimeout(timer);
    timer = setTimeout(exchange);
  }

  return link;
}
