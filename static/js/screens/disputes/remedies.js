// The buttons that get a stuck entry moving again, each by changing it as a person has decided.

/** @import {Entry, Seat, Sheet} from "../../rules/types.js" */
/** @import {Child} from "../table/types.js" */
/** @import {Case} from "./view.js" */

import { fitted } from "../../rules/apply.js";
import { isMiscount } from "../../rules/checks.js";
import { indexOfPerson, keysNow } from "../../rules/people.js";
import { sheetOf } from "../../rules/sheet.js";
import { entriesFor } from "../../sync/entries.js";
import { button, h } from "../../ui/dom.js";
import { namesForm, seatedBy } from "./names.js";

const NAME_PROBLEMS = ["same_name", "too_many_players", "blank", "bad_text", "too_long"];

/** @type {(held: Case) => Child} */
export function remedy({ phone, gameId, trouble, entries }) {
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
 * @type {(entry: Entry, sheet: Sheet) => [string, (Seat | undefined)[]][]}
 */
function reseatings(entry, { game }) {
  const byName = entry.people.map((person) => indexOfPerson(person, game.players));
  /** @type {[string, number[]][]} */
  const ways = [
    ["Save under the new names", keysBySeat(entry, game)],
    ["Save under the old names", byName],
  ];
  return ways
    .map(([label, found]) => {
      const keys = found.map((key) =>
        key < 0 || found.indexOf(key) !== found.lastIndexOf(key) ? undefined : key,
      );
      return /** @type {[string, (Seat | undefined)[]]} */ ([label, keys]);
    })
    .filter(([, keys]) => fitted(entry, game, keys));
}

/** @type {(entry: Entry, game: Sheet["game"]) => number[]} Who is on each person's seat now, or -1. */
export const keysBySeat = ({ people }, { players }) =>
  people.map((person) =>
    person.seatKey === undefined
      ? indexOfPerson(person, players)
      : players.findIndex(({ seatKey }) => seatKey === person.seatKey),
  );
