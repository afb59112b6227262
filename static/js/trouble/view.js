// A game that cannot go on as it is: what happened, what to do, and everything that is not saved.

/** @import {Entry, Key, Sheet} from "../game/types.js" */
/** @import {Phone, Trouble, TroubleKind} from "../phone/types.js" */
/** @import {Child} from "../table/types.js" */
/** @typedef {{phone: Phone, gameId: string, trouble: Trouble, entries: Entry[]}} Case */

import { fitted } from "../game/apply.js";
import { isMiscount } from "../game/checks.js";
import { indexOfPerson, keysNow } from "../game/people.js";
import { sheetOf } from "../game/sheet.js";
import { range } from "../game/sparts.js";
import { counted, isolated, listed, signed } from "../game/words.js";
import { entriesFor } from "../phone/entries.js";
import { button, h } from "../table/dom.js";
import { differentNumbers, differentPlayers } from "./conflict.js";
import { discardButton } from "./discard.js";
import { saveFile } from "./file.js";
import { namesForm, seatedBy } from "./names.js";
import { roundTable } from "./round.js";

/** @type {Partial<Record<TroubleKind, string>>} The others have the server's own words. */
const ADVICE = {
  watching: "Open the group’s new score link, then try again.",
  binned: "It goes on from here if it is restored.",
  missing: "The address may be wrong, or the server was restored from an older backup.",
  ended: "To save what is below, play on.",
  wiped: "It was taken back or thrown in, or the game was ended.",
  early: "What is below can wait until it has been entered.",
  reseated: "Check who these numbers belong to.",
  overtaken: "Another phone has entered scores that this one had not seen.",
};
const NAME_PROBLEMS = ["same_name", "too_many_players", "blank", "bad_text", "too_long"];
/** @type {TroubleKind[]} These stop all of a game's entries, and not one in particular. */
const WHOLE_GAME = ["lockedOut", "watching", "binned", "missing"];

/** @type {(phone: Phone, gameId: string) => Child} */
export function troubleView(phone, gameId) {
  const trouble = phone.trouble(gameId);
  if (!trouble) return null;
  const id = phone.sheet(gameId)?.game.id ?? gameId;
  const [{ entry, theirs, kind }, game] = [trouble, phone.onServer(id)];
  const dispute = game &&
    theirs &&
    entry?.kind === "round" && { phone, sheet: sheetOf(game), entry, theirs };
  const content = dispute
    ? (kind === "lineup" ? differentPlayers : differentNumbers)(dispute, trouble)
    : refusal({ phone, gameId: id, trouble, entries: phone.outbox.of(id) });
  return h("section.trouble", { id: `${kind}-${id}`, role: "alert", tabindex: 0 }, content);
}

/** @type {(held: Case) => Child} */
function refusal(held) {
  const { phone, gameId, trouble, entries } = held;
  const { kind, title, problems = [] } = trouble;
  // After a restore, this phone may have the only copy of a game that it sent long ago.
  const onlyCopy = kind === "missing" && phone.sheet(gameId);
  const stuck = (WHOLE_GAME.includes(kind) || kind === "refused") && entries.length > 0;
  const forTheFile = phone.sheet(gameId) && (onlyCopy || stuck);
  return [
    h("h2", title),
    h("p", ADVICE[kind] ?? problems.map(({ message }) => message).join(" ")),
    h(
      "div.buttons",
      remedy(held),
      forTheFile && button(".button", () => saveFile(phone, gameId), "Save as a file"),
    ),
    forTheFile && h("p.muted", "The file can be imported on the Group page, from any device."),
    entries.length > 0 && discarding(held),
    unsaved(held),
  ];
}

/** @type {(held: Case) => Child} */
function remedy({ phone, gameId, trouble, entries }) {
  const { kind, entry, problems = [] } = trouble;
  const game = phone.onServer(gameId);
  const { home } = phone.page.urls;
  /** @type {(label: string, change?: () => void) => Child} */
  const action = (label, change) => {
    const act = () => {
      change?.();
      phone.retry(gameId);
    };
    return button(".button.primary", act, label);
  };
  /** @type {(label: string, some: Entry[], changes: Partial<Entry>) => Child} */
  const amend = (label, some, changes) =>
    action(label, () => {
      for (const each of some) phone.outbox.change(each, { ...changes, sentAt: undefined });
    });

  if (kind === "lockedOut") return null;
  if (kind === "binned" && phone.canScore())
    return h("a.button", { href: `${home}bin` }, "Open the bin");
  if (kind === "binned" || kind === "missing") return h("a.button", { href: home }, "Go home");
  if (
    entry &&
    seatedBy(entry).length &&
    problems.some(({ code }) => NAME_PROBLEMS.includes(code))
  ) {
    return namesForm(phone, entry);
  }
  if (!entry || !game) return action("Try again");
  const sheet = sheetOf(game);
  const { number } = entry;
  const round = entries.filter((each) => each.kind === "round" && each.number === number);
  switch (kind) {
    case "ended":
      return action("Play on", () => {
        const rounds = Math.max(game.plannedRounds, sheet.number, ...entries.map(scoredUpTo));
        const [playOn] = entriesFor(sheet, { kind: "length", rounds }, []);
        phone.outbox.put({ ...playOn, turn: entry.turn - 1 });
        // Ending the game wiped the round's bids, and playing on answers that question too.
        for (const each of round) phone.outbox.change(each, { wipes: sheet.wipes(number) });
      });
    case "early":
      return amend(`Enter round ${sheet.number} first`, [entry], { parked: true });
    case "wiped":
      return amend("Save it anyway", round, { base: {}, wipes: sheet.wipes(number) });
    case "overtaken":
      if (entry.kind === "end") return amend("End it anyway", [entry], { number: sheet.number });
      if (number < sheet.rounds.length) return null;
      return amend("Take it back anyway", [entry], {
        cells: sheet.deal(number).cells,
        people: sheet.people,
      });
    case "reseated":
      return reseatings(entry, sheet).map(([label, keys]) =>
        action(label, () => {
          const same = entries.filter(({ people }) => keysNow(people, game).includes(undefined));
          for (const each of same) {
            const people = each.people.map(
              (person, key) => sheet.people[keys[key] ?? -1] ?? person,
            );
            phone.outbox.change(each, { people });
          }
        }),
      );
    default:
      if (entry.kind !== "round" || !problems.every(isMiscount)) return action("Try again");
      return amend("Save as called", [entry], { asCalled: true });
  }
}

/** @param {Entry} entry */
const scoredUpTo = (entry) => (entry.kind === "round" ? entry.number : 0);

/**
 * The ways of giving an entry's numbers to the people who are in the game now.
 * @type {(entry: Entry, sheet: Sheet) => [string, (Key | undefined)[]][]}
 */
function reseatings(entry, { game }) {
  const byName = entry.people.map((person) => indexOfPerson(person, game.players));
  /** @type {[string, number[]][]} */
  const ways = [
    ["Save for these players", keysBySeat(entry, game)],
    ["Keep them with the names", byName],
  ];
  return ways
    .map(([label, found]) => {
      const keys = found.map((key) =>
        key < 0 || found.indexOf(key) !== found.lastIndexOf(key) ? undefined : key,
      );
      return /** @type {[string, (Key | undefined)[]]} */ ([label, keys]);
    })
    .filter(([, keys]) => fitted(entry, game, keys));
}

/** @type {(entry: Entry, game: Sheet["game"]) => number[]} Who is on each person's seat now, or -1. */
const keysBySeat = ({ people }, { players }) =>
  people.map((person) =>
    person.seatKey === undefined
      ? indexOfPerson(person, players)
      : players.findIndex(({ seatKey }) => seatKey === person.seatKey),
  );

/** @type {(held: Case) => Child} */
function discarding({ phone, gameId, trouble, entries }) {
  const [first] = entries;
  const whole = first.kind === "start" || WHOLE_GAME.includes(trouble.kind);
  const isRound = !whole && first.kind === "round";
  const round = entries.filter(({ kind, number }) => kind === "round" && number === first.number);
  const discard = () => {
    for (const entry of whole ? entries : isRound ? round : [first]) phone.outbox.remove(entry);
    if (whole) phone.drafts(gameId).set(null);
    phone.retry(gameId);
  };
  const label = isRound ? `Discard my round ${first.number}` : "Discard this change";
  return discardButton(phone, {
    id: first.id,
    label: whole ? "Discard what is below" : label,
    discard,
  });
}

/** @type {(held: Case) => Child} */
function unsaved({ phone, gameId, trouble, entries }) {
  const game = phone.onServer(gameId);
  return entries.map((entry, index) => {
    const names = entry.people.map(({ name }) => name);
    const now = trouble.kind === "reseated" && game ? keysBySeat(entry, game) : [];
    const notes = now.map((key, old) => {
      const name = game?.players[key]?.name;
      if (name === names[old]) return "";
      return name ? `→ now ${isolated(name)}` : "(not in the game)";
    });
    if (entry.kind !== "round") {
      const note = "key" in entry && notes[entry.key];
      return h("p.unsaved", `Not saved: ${described(entry)}`, note && h("b", ` ${note}`));
    }
    // The last entry for a round includes the earlier ones.
    const later = entries
      .slice(index + 1)
      .some((e) => e.kind === "round" && e.number === entry.number);
    return !later && roundTable({ ...entry, names, notes, order: range(names.length) });
  });
}

/** @param {Exclude<Entry, {kind: "round"}>} entry */
function described(entry) {
  const who = "key" in entry ? isolated(entry.people[entry.key].name) : "";
  const seated = listed(seatedBy(entry).map(({ name }) => isolated(name)));
  switch (entry.kind) {
    case "start":
      return `a new game of ${seated}`;
    case "takeBack":
      return `taking back round ${entry.number}`;
    case "arrive":
      return `${seated} arrives`;
    case "away":
      return `${who} ${entry.away ? "steps out" : "comes back"}`;
    case "unseat":
      return `taking ${who} out of the game`;
    case "adjust":
      return `${signed(entry.points)} for ${who} (${isolated(entry.reason)})`;
    case "end":
      return `ending the game after ${counted(entry.number - 1, "round")}`;
    case "length":
      return `a length of ${counted(entry.rounds, "round")}`;
    case "sitOut":
      return "what a round sat out scores";
    case "dealer":
      return `${who} deals`;
  }
}
