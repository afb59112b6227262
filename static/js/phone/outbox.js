// Entries that the server has yet to acknowledge, oldest first.
//
// An entry is {id, number, base, cells, asCalled, names, setup, takenBack, sentAt, parked}: a round
// as it was on screen before and after, and what the phone then knew of its seating and take-backs.

import {
  differing,
  fromApi,
  isScored,
  merge,
  roundsScored,
  seatOrder,
  toApi,
} from "../game/cells.js";
import { clashes } from "../game/sparts.js";
import { stored } from "./storage.js";

export const lastTakenBack = (game, number) => game.taken_back[number] ?? 0;

export function openOutbox(gameUrl) {
  const shelf = stored("outbox", gameUrl);
  const all = () => shelf.get() ?? [];
  const keep = (entries) => shelf.set(entries.length ? entries : null);
  return {
    all,
    add(entry) {
      const entries = all();
      const last = entries.at(-1);
      const alike = ["number", "setup", "takenBack"].every((key) => last?.[key] === entry[key]);
      // One that has gone out may have arrived, so only an unsent one can be folded into this.
      const base =
        alike && last.sentAt === undefined && !last.parked ? entries.pop().base : entry.base;
      keep([...entries, { ...entry, base, id: crypto.getRandomValues(new Uint32Array(2)).join() }]);
    },
    change: (id, changes) => keep(all().map((e) => (e.id === id ? { ...e, ...changes } : e))),
    remove: (id) => keep(all().filter((entry) => entry.id !== id)),
  };
}

/** The {entry} to deal with next, and either a {body} to send or a {trouble} to ask a person about. */
export function nextStep(entries, game) {
  const scored = roundsScored(game);
  const early = (entry) => entry.number > scored + 1;
  const playing = game.status === "playing";
  // A parked entry lets the rounds ahead of it be entered first.
  const entry = entries.find((each) => !(each.parked && early(each) && playing));
  if (!entry) return null;
  return { entry, ...(early(entry) && playing ? { trouble: "early" } : plan(entry, game)) };
}

function plan(entry, game) {
  const { number } = entry;
  const order = seatOrder(game);
  const round = game.rounds[number - 1];
  const theirs = fromApi(round, order);
  const version = round?.version ?? lastTakenBack(game, number);
  // If an answer was lost, the entry may have arrived and been changed back since.
  const wary = version > entry.sentAt + 1;
  let { cells, conflicts } = merge(entry.base, entry.cells, theirs, wary);

  if (!round || differing(cells, theirs).length) {
    if (!round && game.status === "finished") return { trouble: "ended" };
    if (entry.takenBack !== lastTakenBack(game, number)) return { trouble: "wiped" };
    if (entry.setup !== game.setup_version) return { trouble: "reseated" };
    const mixed = differing(cells, entry.cells).length;
    if (
      mixed &&
      isScored(theirs) &&
      !entry.asCalled &&
      clashes(cells, order.length, game.rules).length
    ) {
      // Two corrections that each add up need not add up together.
      conflicts = differing(entry.cells, theirs).filter((id) => id in entry.cells);
    }
    if (conflicts.length) return { trouble: "conflict", cells, conflicts, theirs };
  }
  const versions = { version, setup_version: game.setup_version };
  return { body: { ...toApi(cells, order), ...versions, as_called: entry.asCalled } };
}
