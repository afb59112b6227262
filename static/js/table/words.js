// The table's words for numbers, cells and clashes.

import { parts } from "../game/cells.js";
import {
  CARDS,
  HEARTS,
  hiddenByKitty,
  kittySize,
  NOBODY,
  passOffset,
  tricksInRound,
} from "../game/sparts.js";

export const total = (points) => String(points).replace("-", "−");
export const signed = (points) => (points > 0 ? `+${points}` : total(points));
/** Side by side. A 0 gets a sign too, or "−10 0" would read as one number. */
export const phases = (...both) => both.map((points) => (points ? signed(points) : "+0")).join(" ");
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const listed = (words) =>
  [words.slice(0, -1).join(", "), words.at(-1)].filter(Boolean).join(" and ");

/** So that a right-to-left name does not take the numbers beside it along. */
const setApart = (name) => `\u2068${name}\u2069`;
export const nameOf = ({ names }, seat) => setApart(names[seat]);

export function holderName(sheet, seat) {
  if (seat !== NOBODY) return nameOf(sheet, seat);
  return hiddenByKitty(sheet.players, sheet.game.rules) ? "Kitty" : "Nobody";
}

/** For a sentence that has to fit on one line. */
export function shortName({ names }, seat) {
  const letters = [...names[seat]];
  return setApart(letters.length > 12 ? `${letters.slice(0, 11).join("")}…` : names[seat]);
}

export function cellName(sheet, id) {
  const [field, seat] = parts(id);
  return CARDS[field] ?? `${nameOf(sheet, seat)}’s ${field === "bids" ? "bid" : field}`;
}

export const cellValue = (sheet, id, value) =>
  value === undefined ? "blank" : id in CARDS ? holderName(sheet, value) : String(value);

export function dealLine(sheet, number) {
  const { players } = sheet;
  const kitty = kittySize(players) ? `, ${kittySize(players)} to the kitty` : "";
  const offset = passOffset(number, players);
  const pass = offset ? `pass ${offset > 1 ? `${offset} seats ` : ""}left` : "no pass";
  return `deals ${tricksInRound(players)} each${kitty} · ${pass}`;
}

export function clashMessage(sheet, { code, count, seat, tricks }) {
  const hidden = hiddenByKitty(sheet.players, sheet.game.rules);
  const name = nameOf(sheet, seat);
  switch (code) {
    case "trick_total":
      return `That makes ${counted(count, "trick")}, not ${tricksInRound(sheet.players)}.`;
    case "too_many_hearts":
      return count > HEARTS
        ? `That makes ${count} hearts, not ${HEARTS}.`
        : `All ${HEARTS} hearts are counted, so somebody has the ${CARDS.ten_of_hearts}.`;
    case "cards_missing":
      return `That leaves ${counted(count, "card")} unclaimed${hidden ? `, for a kitty of ${hidden}` : ""}.`;
    case "ten_without_heart":
      return `${name} has no hearts, and the ten is one.`;
    default:
      return `${name} cannot hold ${counted(count, "scoring card")} with ${counted(tricks, "trick")}.`;
  }
}

/** One player's score in a round, as reasons with their points. */
export function arithmetic({ game }, { cells, scores }, seat) {
  const { forBid, forExtra, held, hearts, forHearts } = scores[seat];
  const [bid, tricks] = [cells[`bids.${seat}`], cells[`tricks.${seat}`]];
  return [
    [`Bid ${bid}, took ${tricks}`, forBid],
    forExtra && [counted(tricks - bid, "extra trick"), forExtra],
    ...held.map((card) => [CARDS[card], game.rules[card]]),
    hearts && [
      counted(hearts, held.includes("ten_of_hearts") ? "other heart" : "heart"),
      forHearts,
    ],
  ].filter(Boolean);
}

/** Before the last round: how far a player is from the lead. */
export function gapToLead({ totals, game }, seat) {
  const gap = Math.max(...totals) - totals[seat];
  return gap ? `${gap} behind${gap > game.widest_swing ? ", out of reach" : ""}` : "in the lead";
}

export function winnerLine(sheet) {
  const names = listed(sheet.leaders.map((seat) => nameOf(sheet, seat)));
  if (!sheet.rounds.length) return "No rounds were played";
  if (sheet.game.ended_early === "uncounted") return `${names} led when the game ended`;
  return `${names} ${sheet.leaders.length > 1 ? "share the win" : "wins"}`;
}
