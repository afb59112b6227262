// One round's points. Those for bids are looked up in a table that Python has made from the rules,
// and those for cards are the rules' own figures. A test holds the sums equal to Python's.

/** @import {Cells, Deal, Game, Key, Score, SitOut} from "./types.js" */

import { CELL } from "./cells.js";
import { CARD_NAMES, sum } from "./sparts.js";

/** @type {(game: Game, dealtIn: number, bid: number, tricks: number) => [number, number]} */
export const bidParts = ({ lookups }, dealtIn, bid, tricks) =>
  lookups[dealtIn]?.bids[bid]?.[tricks] ?? [0, 0];

/** @type {(game: Game, deal: Deal) => Score[]} */
export function scoresOf(game, { cells, dealtIn }) {
  const played = game.players.map((_, key) => pileScore(game, cells, dealtIn.length, key));
  const sitOut = sitOutChoices({ dealtIn, scores: played })[game.rules.sit_out];
  return played.map((score, key) =>
    dealtIn.includes(key) ? score : { ...score, satOut: true, sitOut, points: sitOut },
  );
}

/**
 * What each choice of the house rule gives for sitting that round out.
 * @type {(round: {dealtIn: Key[], scores: Score[]}) => Record<SitOut, number>}
 */
export function sitOutChoices({ dealtIn, scores }) {
  const points = dealtIn.map((key) => scores[key].points);
  const average = Math.floor(sum(points) / points.length);
  return { nothing: 0, average, lowest: Math.min(...points) };
}

/** @type {(game: Game, cells: Cells, dealtIn: number, key: Key) => Score} */
export function pileScore(game, cells, dealtIn, key) {
  const { rules } = game;
  const [called, tricks] = [cells[CELL.bids[key]], cells[CELL.tricks[key]]];
  const [forBid, forExtra] = bidParts(game, dealtIn, called, tricks);
  const held = CARD_NAMES.filter((card) => cells[card] === key);
  // The ten is counted with the hearts, and its own value replaces a heart's.
  const hearts = Math.max((cells[CELL.hearts[key]] ?? 0) - Number(cells.ten_of_hearts === key), 0);
  const forHearts = hearts && hearts * rules.heart;
  const cards = forHearts + sum(held.map((card) => rules[card]));
  const bid = forBid + forExtra;
  const parts = { forBid, forExtra, held, hearts, forHearts, bid, cards };
  return { ...parts, satOut: false, sitOut: 0, points: bid + cards };
}
