// The table screen's own sentences. Those that other screens share are in game/words.js.

/** @import {Deal, Seat, Sheet} from "../../rules/types.js" */
/** @import {Editor, Warning} from "./types.js" */

import { parts, withKitty } from "../../rules/cells.js";
import { gapToClose } from "../../rules/sheet.js";
import {
  CARD_NAMES,
  CARDS,
  HEARTS,
  highestCount,
  kittySize,
  NOBODY,
  sum,
  tricksInRound,
} from "../../rules/deal.js";
import { clashMessage, counted, listed, nameOf } from "../../rules/words.js";

/** @param {Deal} deal Such as "10 each, 2 to the kitty". */
export function hands({ dealtIn }) {
  const kitty = kittySize(dealtIn.length);
  return `${tricksInRound(dealtIn.length)} each${kitty ? `, ${kitty} to the kitty` : ""}`;
}

/** @type {(sheet: Sheet, deal: Deal) => string} */
export const dealLine = (sheet, deal) => `${nameOf(sheet, deal.dealer)} deals ${hands(deal)}`;

/** @type {(sheet: Sheet, key: Seat) => string} Before the last round: how far from the lead. */
export function gapToLead(sheet, key) {
  const gap = gapToClose(sheet, key);
  if (gap === null) return "out of reach";
  return gap > 0 ? `${gap} behind` : "in the lead";
}

/** @param {Sheet} sheet */
export function winnerLine(sheet) {
  const names = listed(sheet.leaders.map((key) => nameOf(sheet, key)));
  if (!sheet.rounds.length && !sheet.game.finalTotals) return "No rounds were played";
  if (sheet.game.endedEarly === "uncounted") return `${names} led at the end`;
  return `${names} ${sheet.leaders.length > 1 ? "share the win" : "wins"}`;
}

/** @type {(editor: Editor, field: string) => number} */
const columnSum = ({ cells, deal }, field) =>
  sum(deal.dealtIn.map((key) => cells[`${field}.${key}`]));

/**
 * What the keypad is asking. If it is about one player, `words` follow their name.
 * @type {(editor: Editor) => {key?: Seat, words: string, hint: string}}
 */
export function questionOf(editor) {
  const { cursor, cells, deal, fixing, changed } = editor;
  if (!cursor) {
    return { words: fixing && !changed ? "Tap what was wrong" : "This round’s points", hint: "" };
  }
  if (cursor in CARDS) return { words: `Who has the ${CARDS[cursor]}?`, hint: "" };
  const [field, key] = parts(cursor);
  if (field === "cards")
    return { key, words: "’s cards", hint: "Tap one to give it or take it back" };
  const [tricks, bid] = [tricksInRound(deal.dealtIn.length), columnSum(editor, "bids")];
  if (field === "bids") {
    const first = !Object.keys(cells).length;
    return { key, words: first ? " bids first" : " bids", hint: `${bid} of ${tricks} bid so far` };
  }
  const most = highestCount(field, deal.dealtIn.length);
  const left = most - columnSum(editor, field) + (cells[cursor] ?? 0);
  const room = left < 0 ? `${-left} too many` : `${left} left`;
  if (field === "hearts") return { key, words: "’s hearts", hint: `count the ten too · ${room}` };
  const hint = editor.phase === "hand" ? `${bid} bid, ${tricks} to take` : `tricks · ${room}`;
  return { key, words: " took…", hint };
}

/**
 * What is shown in place of the question. While there is one, only the marked cells show a clash.
 * @type {(sheet: Sheet, editor: Editor, warning: Warning | null) => string}
 */
export function alertOf(sheet, { problems, cursor, deal }, warning) {
  if (warning) return warning.message;
  return problems.length && !cursor ? clashMessage(sheet, deal.dealtIn, problems[0]) : "";
}

/**
 * A value that is worked out would hide a mistap, so it is put to the table as a question.
 * @type {(editor: Editor, name: (key: Seat) => string) => string}
 */
export function readBack({ worked, cells, deal }, name) {
  const questions = [];
  for (const field of ["tricks", "hearts"]) {
    // Nobody needs to be asked about the hearts of a player who took no trick.
    const keys = deal.dealtIn.filter(
      (key) => `${field}.${key}` in worked && (field === "tricks" || cells[`tricks.${key}`]),
    );
    if (!keys.length) continue;
    const count = worked[`${field}.${keys[0]}`];
    const who = keys.length > 2 ? "The rest" : listed(keys.map(name));
    const has = `${keys.length > 1 ? "have" : "has"} ${counted(count, "heart")}`;
    questions.push(`${who} ${field === "tricks" ? `took ${count}` : has}?`);
  }
  return questions.join(" ");
}

/** @param {Editor} editor */
export function saveLabel(editor) {
  if (editor.overtaken) return "Compare";
  if (editor.ready && editor.problems.length) return "Does not add up…";
  const loose = editor.ready && editor.changed ? unclaimed(editor) : [];
  if (loose.length) return `Save with ${listed(loose)} in the kitty`;
  return editor.fixing ? "Save correction" : "Save round";
}

/** @param {Editor} editor */
function unclaimed(editor) {
  const cells = withKitty(editor.cells);
  const cards = CARD_NAMES.filter((card) => cells[card] === NOBODY);
  const ten = cards.includes("ten_of_hearts");
  const hearts = HEARTS - columnSum(editor, "hearts") - Number(ten);
  const loose = cards.map((card) => CARDS[card]);
  return hearts ? [...loose, counted(hearts, ten ? "more heart" : "heart")] : loose;
}
