// Refuses at once what the server would refuse later, when the table may have gone home.

/** @import {Deed, Length, Person, Sheet, Start} from "../rules/types.js" */

import { MOST_PLAYERS } from "../rules/deal.js";
import { _ } from "../rules/language.js";
import { canUnseat } from "../rules/lineup.js";
import { visible } from "../rules/looks.js";
import { indexOfPerson } from "../rules/people.js";
import { isolated, total } from "../rules/words.js";
import { tonight } from "./evening.js";

const DAY_MS = 24 * 60 * 60 * 1000;
const UNSTORABLE = /[\p{Cc}\p{Cs}\ufffe\uffff]/u;

// As in scorekeeper/play/limits.py.
export const LIMITS = {
  name: 40,
  reason: 100,
  rounds: 120,
  adjustment: 999,
  adjustments: 100,
  target: 99_999,
};

/** @param {string} text */
export const tidy = (text) => text.replace(/\s+/g, " ").trim().normalize("NFC");

/** @param {string} text Not a number unless it is a whole one. Phones offer several minus signs. */
export function wholeNumber(text) {
  const plain = text
    .normalize("NFKC")
    .trim()
    .replace(/^[−–—]/, "-");
  return /^[-+]?\d+$/.test(plain) ? Number(plain) : Number.NaN;
}

/** @type {(...checks: (string | false)[]) => string[]} The messages of those that found a problem. */
const found = (...checks) => checks.filter((check) => check !== false);

/** @type {(number: number, what: string, least: number, most: number) => string | false} */
const outOfRange = (number, what, least, most) =>
  !(Number.isInteger(number) && least <= number && number <= most) &&
  _("{what} must be a whole number from {least} to {most}.", { what, least: total(least), most });

/** @type {(text: string, what: string, most: number) => string | false} */
function badText(text, what, most) {
  const facts = { what, most, count: [...text].length };
  if (!visible(text).trim()) return _("{what} cannot be blank.", facts);
  if (UNSTORABLE.test(text)) return _("{what} must not contain control characters.", facts);
  return facts.count > most && _("{what} can have {most} characters, and this has {count}.", facts);
}

/** @param {string} name */
export const badName = (name) => badText(name, _("A name"), LIMITS.name);

/** @type {(person: Person, seated: Person[]) => string | false} */
export function cannotSit(person, seated) {
  const name = seated[indexOfPerson(person, seated)]?.name;
  if (name)
    return _("{name} has a seat already. If they are two people, make the names differ.", {
      name: isolated(name),
    });
  if (seated.length < MOST_PLAYERS) return badName(person.name);
  return _("A game has at most {most} players. More need several tables.", { most: MOST_PLAYERS });
}

/** @type {(count: number, fewest: number) => string | false} */
const tooFew = (count, fewest) =>
  count < fewest &&
  _("A game has {fewest} to {most} players, not {count}.", { fewest, most: MOST_PLAYERS, count });

/** @type {(length: Length, begun: number) => string[]} */
const lengthProblems = ({ rounds, target }, begun) =>
  found(
    outOfRange(rounds, _("The number of rounds"), Math.max(begun, 1), LIMITS.rounds),
    outOfRange(target ?? 1, _("The target"), -LIMITS.target, LIMITS.target),
    target === 0 && _("The target cannot be 0, where everyone starts."),
  );

/** @param {string} date A slip such as 2062 for 2026 would lead every list. */
function badDate(date) {
  const daysAgo = (Date.parse(tonight()) - Date.parse(date)) / DAY_MS;
  // In the small hours, today's date is a day after tonight's.
  const likely = daysAgo >= -1 && daysAgo <= 366;
  return !likely && _("The date must be within the last year. Older games can be typed in.");
}

/** @type {(start: Start, people: Person[]) => string[]} */
export const problemsWithStart = ({ rules, plannedRounds, target, playedOn }, people) =>
  found(
    badDate(playedOn),
    ...people.map((person, seat) => cannotSit(person, people.slice(0, seat))),
    tooFew(people.length, rules.fewest_players),
    ...(people.length ? lengthProblems({ rounds: plannedRounds, target }, 0) : []),
  );

/** @type {(deed: Deed, sheet: Sheet) => string[]} */
export function problemsWith(deed, { game, finished }) {
  const { players } = game;
  switch (deed.kind) {
    case "arrive":
      return found(
        indexOfPerson(deed.player, players) < 0 && cannotSit(deed.player, players),
        finished && _("This game is finished. Play on first."),
      );
    case "adjust":
      return found(
        outOfRange(deed.points, _("The points"), -LIMITS.adjustment, LIMITS.adjustment),
        deed.points === 0 && _("0 points would change nothing."),
        game.adjustments.length >= LIMITS.adjustments &&
          _("A game can have {most} adjustments.", { most: LIMITS.adjustments }),
        badText(deed.reason, _("The reason"), LIMITS.reason),
      );
    case "unseat":
      return canUnseat(game, deed.seat)
        ? []
        : [_("Only someone who has not played or been given points can be taken out.")];
    case "dealer":
      return players[deed.seat].away ? [_("Someone who is away cannot deal.")] : [];
    case "length":
      return lengthProblems(deed, game.rounds.length);
    case "rules":
      return found(tooFew(players.length, deed.rules.fewest_players ?? game.rules.fewest_players));
    default:
      return [];
  }
}
