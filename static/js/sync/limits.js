// Refuses at once what the server would refuse later, when the table may have gone home.

/** @import {Deed, Length, Person, Sheet, Start} from "../rules/types.js" */
/** @import {Problem} from "./types.js" */

import { MOST_PLAYERS } from "../rules/deal.js";
import { _ } from "../rules/language.js";
import { canUnseat } from "../rules/lineup.js";
import { visible } from "../rules/looks.js";
import { indexOfPerson } from "../rules/people.js";
import { isolated, total } from "../rules/words.js";
import { tonight } from "./evening.js";

const DAY_MS = 24 * 60 * 60 * 1000;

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

/** @type {(wrong: unknown, code: string, message: string) => Problem[]} */
const problemIf = (wrong, code, message) => (wrong ? [{ code, message }] : []);

/** @type {(number: number, what: string, least: number, most: number) => Problem[]} */
const numberProblems = (number, what, least, most) =>
  problemIf(
    !(Number.isInteger(number) && least <= number && number <= most),
    "out_of_range",
    _("{what} must be a whole number from {least} to {most}.", { what, least: total(least), most }),
  );

/** @type {(text: string, what: string, most: number) => Problem[]} */
export function textProblems(text, what, most) {
  const { length } = [...text];
  const unstorable = /[\p{Cc}\p{Cs}\ufffe\uffff]/u.test(text);
  return [
    ...problemIf(!visible(text).trim(), "blank", _("{what} cannot be blank.", { what })),
    ...problemIf(
      unstorable,
      "bad_text",
      _("{what} must not contain control characters.", { what }),
    ),
    ...problemIf(
      length > most,
      "too_long",
      _("{what} can have {most} characters, and this has {count}.", { what, most, count: length }),
    ),
  ];
}

/** @type {(people: Person[], fewest: number) => Problem[]} */
function tableProblems(people, fewest) {
  const size = people.length;
  const twice = people.filter((person, seat) => indexOfPerson(person, people.slice(0, seat)) >= 0);
  return [
    ...problemIf(
      size < fewest || size > MOST_PLAYERS,
      "table_size",
      _("A game has {fewest} to {most} players, not {count}.", {
        fewest,
        most: MOST_PLAYERS,
        count: size,
      }),
    ),
    ...twice.map(({ name }) => ({
      code: "same_name",
      message: _("{name} has a seat already. If they are two people, make the names differ.", {
        name: isolated(name),
      }),
    })),
  ];
}

/** @type {(length: Length, begun: number) => Problem[]} */
const lengthProblems = ({ rounds, target }, begun) => [
  ...numberProblems(rounds, _("The number of rounds"), Math.max(begun, 1), LIMITS.rounds),
  ...numberProblems(target ?? 1, _("The target"), -LIMITS.target, LIMITS.target),
  ...problemIf(target === 0, "out_of_range", _("The target cannot be 0, where everyone starts.")),
];

/** @param {string} date A slip such as 2062 for 2026 would lead every list. */
function dateProblems(date) {
  const daysAgo = (Date.parse(tonight()) - Date.parse(date)) / DAY_MS;
  // In the small hours, today's date is a day after tonight's.
  const likely = daysAgo >= -1 && daysAgo <= 366;
  const message = _("The date must be within the last year. Older games can be typed in.");
  return problemIf(!likely, "bad_date", message);
}

/** @type {(start: Start, people: Person[]) => Problem[]} */
export const problemsWithStart = ({ rules, plannedRounds, target, playedOn }, people) => [
  ...dateProblems(playedOn),
  ...people.flatMap(({ name }) => textProblems(name, _("A name"), LIMITS.name)),
  ...tableProblems(people, rules.fewest_players),
  ...(people.length ? lengthProblems({ rounds: plannedRounds, target }, 0) : []),
];

/** @type {(deed: Deed, sheet: Sheet) => Problem[]} */
export function problemsWith(deed, { game, finished }) {
  const { players } = game;
  switch (deed.kind) {
    case "arrive": {
      const seated = indexOfPerson(deed.player, players) >= 0;
      return [
        ...textProblems(deed.player.name, _("A name"), LIMITS.name),
        ...(seated ? [] : tableProblems([...players, deed.player], game.rules.fewest_players)),
        ...problemIf(finished, "finished", _("This game is finished. Play on first.")),
      ];
    }
    case "adjust":
      return [
        ...numberProblems(deed.points, _("The points"), -LIMITS.adjustment, LIMITS.adjustment),
        ...problemIf(deed.points === 0, "out_of_range", _("0 points would change nothing.")),
        ...problemIf(
          game.adjustments.length >= LIMITS.adjustments,
          "too_many_adjustments",
          _("A game can have {most} adjustments.", { most: LIMITS.adjustments }),
        ),
        ...textProblems(deed.reason, _("The reason"), LIMITS.reason),
      ];
    case "unseat": {
      const message = _("Only someone who has not played or been given points can be taken out.");
      return problemIf(!canUnseat(game, deed.seat), "has_played", message);
    }
    case "dealer":
      return problemIf(players[deed.seat].away, "away", _("Someone who is away cannot deal."));
    case "length":
      return lengthProblems(deed, game.rounds.length);
    case "rules":
      return tableProblems(players, deed.rules.fewest_players ?? game.rules.fewest_players);
    default:
      return [];
  }
}
