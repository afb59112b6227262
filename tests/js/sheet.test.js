import assert from "node:assert/strict";
import { test } from "node:test";
import { withEntries } from "../../static/js/game/apply.js";
import { rematchSetup } from "../../static/js/game/rematch.js";
import { sitOutChoices } from "../../static/js/game/scoring.js";
import { gapToClose, sheetOf } from "../../static/js/game/sheet.js";
import { arrive, FOUR, gameOf, played, queued, round } from "./games.js";

const away = (key) => ({ kind: "away", key, away: true });
const length = (rounds) => ({ kind: "length", rounds });

test("an arrival has sat out the earlier rounds, and each choice of the rule has its points", () => {
  const sheet = sheetOf(gameOf(FOUR, round(1, played()), arrive("Esme", { seat: 1 })));
  assert.deepEqual(sheet.order, [0, 4, 1, 2, 3]);
  assert.deepEqual(sheet.totals, [-4, -17, 7, -1, 0]);
  assert.deepEqual(sitOutChoices(sheet.rounds[0]), { nothing: 0, average: -4, lowest: -17 });
  assert.equal(sheet.deal(2).dealer, 4);
});

test("bids that are called stand through an arrival, unless the round is dealt again", () => {
  const deal = (redeal) =>
    sheetOf(gameOf(FOUR, round(1, { "bids.1": 4 }), arrive("Esme", { redeal }))).deal(1);
  assert.deepEqual([deal(false).cells, deal(false).sitters], [{ "bids.1": 4 }, [4]]);
  assert.deepEqual([deal(true).cells, deal(true).sitters], [{}, []]);
});

test("someone who will have sat out more than half is out of reach, and nobody's rival", () => {
  const bonus = { kind: "adjust", key: 4, points: 500, reason: "Late" };
  const sheet = sheetOf(gameOf([...FOUR, "Esme"], length(2), away(4), bonus, round(1, played())));
  assert.deepEqual(
    sheet.order.map((key) => gapToClose(sheet, key)),
    [11, 24, 0, 8, null],
  );
});

test("a gap wider than one round can close is out of reach", () => {
  const sheet = sheetOf(gameOf(FOUR, length(2), round(1, played())));
  assert.deepEqual(
    sheet.order.map((key) => gapToClose(sheet, key)),
    [11, null, 0, 8],
  );
});

test("a rematch leaves out those who have gone, and a tie-break's extra round", () => {
  const acts = [away(0), length(1), round(1, played([1, 2, 3, 4])), length(2)];
  const { names, firstDealer, plannedRounds } = rematchSetup(
    sheetOf(gameOf([...FOUR, "Esme"], ...acts)),
  );
  assert.deepEqual([names, firstDealer, plannedRounds], [["Ben", "Cleo", "Dev", "Esme"], 1, 1]);
});

test("a tap scores no round again, and asking twice gives the same sheet", () => {
  const game = gameOf(FOUR, round(1, played()));
  const entries = queued(game, round(2, played()), round(3, { "bids.0": 1 }));
  const [before, after] = [entries.slice(0, 1), entries].map((some) =>
    sheetOf(withEntries(game, some)),
  );
  assert.notEqual(before, after);
  assert.ok(
    after.rounds.length === 2 && after.rounds.every((each, i) => each === before.rounds[i]),
  );
  assert.equal(sheetOf(withEntries(game, entries)), after);
});
