// What a disputed entry says, and what stands in its way, in the table's words.

/** @import {Cells, Ending, Entry, Length, Rules, Sheet} from "../../rules/types.js" */
/** @import {Problem, Question} from "../../sync/types.js" */
/** @import {Rule} from "../house-rules/words.js" */

import { differing } from "../../rules/cells.js";
import { CARDS, NOBODY } from "../../rules/deal.js";
import { _, ngettext, pgettext } from "../../rules/language.js";
import { cellName, isolated, listed, signed, total } from "../../rules/words.js";
import { labels, valueInWords } from "../house-rules/words.js";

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
      value === NOBODY ? _("Kitty") : (namesIn(entry)[value ?? NOBODY] ?? _("Someone else"));
    const count = value ?? pgettext("a number that has not been entered", "blank");
    const label = cellName({ names }, id);
    return _("{label}: {value}", { label, value: id in CARDS ? holder : count });
  });
}

/** @type {(entry: Entry, cells: Record<string, number | null>) => string[]} A line a player. */
const roundLines = (entry, cells) =>
  namesIn(entry).flatMap((name, seat) => {
    const [bid, tricks, hearts] = ["bids", "tricks", "hearts"].map((f) => cells[`${f}.${seat}`]);
    const facts = [
      typeof bid === "number" && _("bid {bid}", { bid }),
      typeof tricks === "number" && ngettext("{count} trick", "{count} tricks", tricks),
      hearts && ngettext("{count} heart", "{count} hearts", hearts),
      ...Object.keys(CARDS).map((card) => cells[card] === seat && CARDS[card]),
    ].filter(Boolean);
    return facts.length ? _("{label}: {value}", { label: name, value: facts.join(", ") }) : [];
  });

/** @param {string[]} names */
const sittersLine = (names) =>
  names.length ? _("Sitting out: {names}", { names: listed(names) }) : _("Nobody sits out");

/** @param {Length & {ended?: Ending}} length */
function lengthLine({ rounds, target, ended }) {
  if (ended) return _("The game was ended early");
  return target === null
    ? ngettext("{count} round", "{count} rounds", rounds)
    : _("Race to {target}", { target: total(target) });
}

/** @param {boolean} counts */
const endLine = (counts) =>
  counts ? _("The game ends, and counts") : _("The game ends, and does not count");

/** @param {Partial<Rules>} rules */
const rulesLines = (rules) =>
  /** @type {Rule[]} */ (Object.keys(rules)).map(
    (name) => `${labels()[name] ?? name}: ${valueInWords(name, rules[name])}`,
  );

/** @type {(entry: Entry) => string[]} */
export function whatItSays(entry) {
  const names = namesIn(entry);
  const facts = { name: "seat" in entry ? names[entry.seat] : "", round: entry.number };
  switch (entry.kind) {
    case "start":
      return [_("A new game of {names}", { names: listed(names) })];
    case "round": {
      const sitters = entry.sitters?.map((seat) => names[seat]) ?? [];
      return [...roundLines(entry, entry.cells), ...(sitters.length ? [sittersLine(sitters)] : [])];
    }
    case "takeBack":
      return [_("Take back round {round}", facts)];
    case "arrive":
      return [_("{name} joins the game", { name: isolated(entry.player.name) })];
    case "away":
      return [entry.away ? _("{name} steps out", facts) : _("{name} is back", facts)];
    case "unseat":
      return [_("Take {name} out of the game", facts)];
    case "adjust":
      return [`${facts.name} ${signed(entry.points)} · ${isolated(entry.reason)}`];
    case "end":
      return [endLine(entry.counted), _("Before round {round}", facts)];
    case "length":
      return [lengthLine(entry)];
    case "rules":
      return rulesLines(entry.rules);
    case "dealer":
      return [_("{name} deals round {round}", facts)];
    default:
      return [];
  }
}

/** @type {(question: Question, sheet: Sheet | null) => Wording} */
export function disputeInWords(question, sheet) {
  const usual = {
    // A refused entry may be unreadable.
    said: question.reason === "refused" ? [] : whatItSays(question.entry),
    use: _("Change the sheet"),
    leave: _("Keep the sheet"),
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
        title: _("Round {round} has two versions", { round: number }),
        ...(round && ids.length && { said: cellLines(entry, round.cells, ids) }),
        stands: ids.length
          ? cellLines(entry, standing, ids)
          : [_("Another correction. With both, the round does not add up.")],
      };
    }
    case "sitters":
      return {
        title: _("Who sat out round {round}?", { round: number }),
        stands: [sittersLine(/** @type {string[]} */ (theirs ?? []).map(isolated))],
      };
    case "seating":
      return {
        title: _("The players had changed"),
        stands: [listed(sheet?.names.map(isolated) ?? [])],
        use: _("Go by the names"),
        leave: _("Leave it out"),
      };
    case "wiped":
      return {
        title: _("Round {round} was taken back", { round: number }),
        stands: [_("The round was taken back before these numbers arrived.")],
        use: _("Use these numbers"),
        leave: _("Leave them out"),
      };
    case "ended":
      return {
        title: _("The game had finished"),
        stands: [_("The game was over before this arrived.")],
        use: _("Reopen the game"),
        leave: _("Leave it out"),
      };
    case "overtaken": {
      const { endedEarly } = sheet?.game ?? {};
      const bothEnded = entry.kind === "end" && endedEarly && sheet?.number === number;
      const stands = bothEnded
        ? endLine(endedEarly === "counted")
        : _("Round {round} has been scored or corrected since.", { round: number });
      return { title: _("The game had moved on"), stands: [stands] };
    }
    case "twice": {
      const { reason: first } = /** @type {{reason: string}} */ (theirs);
      return {
        title: _("Once or twice?"),
        stands: [_("The same points: {reason}", { reason: isolated(first) })],
        use: _("Count both"),
        leave: _("Count it once"),
      };
    }
    case "length":
      return {
        title: _("How long is the game?"),
        ...(entry.kind === "start" && {
          said: [lengthLine({ rounds: entry.plannedRounds, target: entry.target })],
        }),
        stands: [lengthLine(/** @type {Length} */ (theirs))],
      };
    case "rules":
      return { title: _("Which house rules?"), stands: rulesLines(/** @type {Rules} */ (theirs)) };
    case "playing": {
      const { names, same } = /** @type {{names: string[], same: boolean}} */ (theirs);
      return {
        title: _("One game or two?"),
        stands: [_("A game of {names}", { names: listed(names.map(isolated)) })],
        use: _("They are two games"),
        leave: same ? _("It is the same game") : _("Leave the new game out"),
      };
    }
    default: {
      const { problems = [] } = /** @type {{problems?: Problem[]}} */ (theirs ?? {});
      return {
        title: _("An entry was refused"),
        stands: problems.map(({ message }) => message),
        leave: _("Leave it out"),
      };
    }
  }
}

/** @param {string} reason */
export function whyItWaits(reason) {
  if (reason === "binned") return _("Their game is in the bin.");
  if (reason === "early") return _("They go in once the rounds before them are scored.");
  return _(
    "The server lacks what came before them. Open the group on the other phones that kept score, and they will send it.",
  );
}
