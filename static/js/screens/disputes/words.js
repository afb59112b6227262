// What a disputed entry says, and what stands in its way, in the table's words.

/** @import {Cells, Ending, Entry, Length, Rules, Sheet} from "../../rules/types.js" */
/** @import {Problem, Question} from "../../sync/types.js" */
/** @import {Rule} from "../house-rules/words.js" */

import { differing } from "../../rules/cells.js";
import { CARDS, NOBODY } from "../../rules/deal.js";
import { cellName, counted, isolated, listed, signed, total } from "../../rules/words.js";
import { LABELS, valueInWords } from "../house-rules/words.js";

/**
 * `stands` is what the server has. The last two are the labels of the answers.
 * @typedef {{title: string, said: string[], stands: string[], use: string, leave: string}} Wording
 */

/** @param {Entry} entry */
const namesIn = ({ players }) => players.map(({ name }) => isolated(name));

/** @type {(entry: Entry, cells: Record<string, number | null>, ids: string[]) => string[]} */
function cellLines(entry, cells, ids) {
  const names = entry.players.map(({ name }) => name);
  return ids.map((id) => {
    const value = cells[id] ?? null;
    const holder =
      value === NOBODY ? "the kitty" : (namesIn(entry)[value ?? NOBODY] ?? "someone else");
    return `${cellName({ names }, id)}: ${id in CARDS ? holder : (value ?? "blank")}`;
  });
}

/** @type {(entry: Entry, cells: Record<string, number | null>) => string[]} A line a player. */
const roundLines = (entry, cells) =>
  namesIn(entry).flatMap((name, seat) => {
    const [bid, tricks, hearts] = ["bids", "tricks", "hearts"].map((f) => cells[`${f}.${seat}`]);
    const facts = [
      typeof bid === "number" && `bid ${bid}`,
      typeof tricks === "number" && counted(tricks, "trick"),
      hearts && counted(hearts, "heart"),
      ...Object.keys(CARDS).map((card) => cells[card] === seat && CARDS[card]),
    ].filter(Boolean);
    return facts.length ? `${name}: ${facts.join(", ")}` : [];
  });

/** @param {string[]} names */
const sittersLine = (names) => (names.length ? `Sitting out: ${listed(names)}` : "Nobody sits out");

/** @param {Length & {ended?: Ending}} length */
function lengthLine({ rounds, target, ended }) {
  if (ended) return "The game was ended early";
  return target === null ? `Play ${counted(rounds, "round")}` : `Play to ${total(target)}`;
}

/** @param {Partial<Rules>} rules */
const rulesLines = (rules) =>
  /** @type {Rule[]} */ (Object.keys(rules)).map(
    (name) => `${LABELS[name] ?? name}: ${valueInWords(name, rules[name])}`,
  );

/** @type {(entry: Entry) => string[]} */
export function whatItSays(entry) {
  const names = namesIn(entry);
  switch (entry.kind) {
    case "start":
      return [`Start a game for ${listed(names)}`];
    case "round": {
      const sitters = entry.sitters?.map((seat) => names[seat]) ?? [];
      return [...roundLines(entry, entry.cells), ...(sitters.length ? [sittersLine(sitters)] : [])];
    }
    case "takeBack":
      return [`Take back round ${entry.number}`];
    case "arrive":
      return [`${isolated(entry.player.name)} joins the game`];
    case "away":
      return [entry.away ? `${names[entry.seat]} steps out` : `${names[entry.seat]} is back`];
    case "unseat":
      return [`Take ${names[entry.seat]} out of the game`];
    case "adjust":
      return [`${signed(entry.points)} for ${names[entry.seat]}: ${isolated(entry.reason)}`];
    case "end":
      return [
        entry.counted
          ? `End the game before round ${entry.number}, and count it`
          : `End the game before round ${entry.number}, and do not count it`,
      ];
    case "length":
      return [lengthLine(entry)];
    case "rules":
      return rulesLines(entry.rules);
    case "dealer":
      return [`${names[entry.seat]} deals round ${entry.number}`];
    default:
      return [];
  }
}

/** @type {(question: Question, sheet: Sheet | null) => Wording} */
export function disputeInWords(question, sheet) {
  const usual = {
    // A refused entry may be unreadable.
    said: question.reason === "refused" ? [] : whatItSays(question.entry),
    use: "Change the sheet",
    leave: "Keep the sheet",
  };
  return { ...usual, ...byReason(question, sheet) };
}

/** @type {(question: Question, sheet: Sheet | null) => Partial<Wording> & Pick<Wording, "title" | "stands">} */
function byReason({ entry, reason, theirs }, sheet) {
  const { number } = entry;
  const round = entry.kind === "round" ? entry : null;
  switch (reason) {
    case "numbers": {
      const standing = /** @type {Cells} */ (theirs ?? {});
      const ids = differing(standing, {});
      return {
        title: `Round ${number} has two versions`,
        ...(round && ids.length && { said: cellLines(entry, round.cells, ids) }),
        stands: ids.length
          ? cellLines(entry, standing, ids)
          : ["Another correction. With both, the round does not add up."],
      };
    }
    case "sitters":
      return {
        title: `Who sat out round ${number}?`,
        stands: [sittersLine(/** @type {string[]} */ (theirs ?? []).map(isolated))],
      };
    case "seating":
      return {
        title: "The players had changed",
        stands: [`Round the table: ${listed(sheet?.names.map(isolated) ?? [])}`],
        use: "Go by the names",
        leave: "Leave it out",
      };
    case "wiped":
      return {
        title: `Round ${number} was taken back`,
        stands: ["The round was taken back before these numbers arrived."],
        use: "Use these numbers",
        leave: "Leave them out",
      };
    case "ended":
      return {
        title: "The game had finished",
        stands: ["The game was over before this arrived."],
        use: "Reopen the game",
        leave: "Leave it out",
      };
    case "overtaken": {
      const { endedEarly } = sheet?.game ?? {};
      const ended = {
        counted: "The game was ended, and counts.",
        uncounted: "The game was ended, and does not count.",
      };
      const scored = `Round ${number} has been scored or corrected since.`;
      const bothEnded = entry.kind === "end" && endedEarly && sheet?.number === number;
      return { title: "The game had moved on", stands: [bothEnded ? ended[endedEarly] : scored] };
    }
    case "twice": {
      const { reason: first } = /** @type {{reason: string}} */ (theirs);
      return {
        title: "Once or twice?",
        stands: [`The same points: ${isolated(first)}`],
        use: "Count both",
        leave: "Count it once",
      };
    }
    case "length":
      return {
        title: "How long is the game?",
        stands: [lengthLine(/** @type {Length} */ (theirs))],
      };
    case "rules":
      return { title: "Which house rules?", stands: rulesLines(/** @type {Rules} */ (theirs)) };
    case "playing": {
      const { names, same } = /** @type {{names: string[], same: boolean}} */ (theirs);
      return {
        title: "One game or two?",
        stands: [`A game of ${listed(names.map(isolated))}`],
        use: "They are two games",
        leave: same ? "It is the same game" : "Leave the new game out",
      };
    }
    default: {
      const { problems = [] } = /** @type {{problems?: Problem[]}} */ (theirs ?? {});
      return {
        title: "An entry was refused",
        stands: problems.map(({ message }) => message),
        leave: "Leave it out",
      };
    }
  }
}

/** @type {Record<string, {why: string, use: string}>} Entries that wait, by their reason. */
export const WAITING = {
  missing: {
    why: "They build on entries that the server does not have. Open the group on the other phones that kept score, and those are sent by themselves.",
    use: "Use them now",
  },
  early: {
    why: "They are for a later round than the game has reached. They go in once the rounds before them are scored.",
    use: "Use them now",
  },
  game: {
    why: "The server does not have their game. Open the group on the phone that started it.",
    use: "Use them now",
  },
  binned: { why: "Their game is in the bin.", use: "Restore the game" },
};
