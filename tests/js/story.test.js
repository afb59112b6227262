import assert from "node:assert/strict";
import { test } from "node:test";
import { sheetOf } from "../../static/js/game/sheet.js";
import { gameText, howItWasWon, howTheNightStands } from "../../static/js/table/more/story.js";
import { FOUR, gameOf, played, round } from "./games.js";

// Each list gives the keys that score −4, −17, 7 and −1 in a round.
const CLEO = [0, 1, 2, 3];
const BEN = [0, 2, 1, 3];
const ADA = [2, 1, 0, 3];

function finished(...rounds) {
  const game = gameOf(FOUR, ...rounds.map((keys, index) => round(index + 1, played(keys))));
  return sheetOf({ ...game, plannedRounds: rounds.length, playedOn: "2026-03-14" });
}

test("a win is told by its margin and by the winner's worst moment", () => {
  assert.equal(howItWasWon(finished(CLEO)), "by 8");
  assert.equal(howItWasWon(finished(CLEO, CLEO)), "by 16, leading from the first round");
  assert.equal(howItWasWon(finished(BEN, ADA, ADA)), "by 13, from 11 behind after round 1");
  assert.equal(howItWasWon(finished(CLEO, ADA)), "on 3");
});

test("the night is summed up once two games count", () => {
  assert.equal(howTheNightStands([finished(CLEO), sheetOf(gameOf())]), "");
  assert.equal(
    howTheNightStands([finished(CLEO, CLEO), finished(ADA)]),
    "After 2 games, Cleo and Ada have 1 win each. Most points: Cleo, on 10.",
  );
});

test("a game in play is shared without a winner", () => {
  const sheet = sheetOf({ ...finished(CLEO).game, plannedRounds: 4 });
  assert.deepEqual(gameText(sheet, "Thursdays", [""]).split("\n"), [
    "Thursdays · Saturday 14 March 2026 · after 1 of 4 rounds",
    "1. Cleo: 7",
    "2. Dev: −1",
    "3. Ada: −4",
    "4. Ben: −17",
  ]);
});
