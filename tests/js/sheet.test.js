import assert from "node:assert/strict";
import { test } from "node:test";
import { gapToClose } from "../../static/js/rules/reach.js";
import { sitOutChoices } from "../../static/js/rules/scoring.js";
import { rematchOf } from "../../static/js/sync/evening.js";
import { played, SIX, saved, startGame } from "./games.js";

const FIVE = SIX.slice(0, 5);
const away = (seat) => ({ kind: "away", seat, away: true });
const bonus = (seat, points) => ({ kind: "adjust", seat, points, reason: "Bonus" });
const firstBid = { kind: "round", number: 1, cells: { "bids.1": 4 } };
const gaps = (sheet) => sheet.seats.map((seat) => gapToClose(sheet, seat));

test("an arrival has sat out the earlier rounds, and each choice of the rule has its points", () => {
  const sheet = startGame().act(saved(1), { kind: "arrive", name: "Esme", seat: 1 });
  assert.deepEqual(sheet.totals, [-4, 0, -6, -3, 1]);
  assert.deepEqual(sitOutChoices(sheet.rounds[0]), { nothing: 0, average: -3, lowest: -6 });
  assert.equal(sheet.names[sheet.deal(2).dealer], "Esme");
});

test("bids that are called stand through an arrival, unless the round is dealt again", () => {
  const deal = (redeal) =>
    startGame().act(firstBid, { kind: "arrive", name: "Esme", redeal }).deal(1);
  assert.deepEqual([deal(false).cells, deal(false).sitters], [{ "bids.1": 4 }, [4]]);
  assert.deepEqual([deal(true).cells, deal(true).sitters], [{}, []]);
});

test("with seven, a dealer who is corrected after a bid sits out in the old one's place", () => {
  const sheet = startGame({ names: [...SIX, "Gus"] }).act(firstBid, { kind: "dealer", seat: 6 });
  assert.deepEqual([sheet.deal(1).sitters, sheet.deal(1).cells], [[6], { "bids.1": 4 }]);
});

test("someone who will have sat out more than half is out of reach, and nobody's rival", () => {
  const sheet = startGame({ names: FIVE, plannedRounds: 2 }).act(away(4), bonus(4, 500), saved(1));
  assert.deepEqual(gaps(sheet), [5, 7, 4, 0, null]);
});

test("a gap wider than one round can close is out of reach", () => {
  const sheet = startGame({ plannedRounds: 2 }).act(saved(1), bonus(1, -200));
  assert.deepEqual(gaps(sheet), [5, null, 4, 0]);
});

test("a rematch leaves out those who have gone, and a tie-break's extra round", () => {
  const acts = [away(0), saved(1, played([1, 2, 3, 4])), { kind: "length", rounds: 2 }];
  const sheet = startGame({ names: FIVE, plannedRounds: 1 }).act(...acts);
  const { names, dealer, plannedRounds } = rematchOf(sheet);
  assert.deepEqual([names, dealer, plannedRounds], [FIVE.slice(1), 1, 1]);
});
