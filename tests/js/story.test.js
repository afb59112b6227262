import assert from "node:assert/strict";
import { test } from "node:test";
import { NAMED_SETS } from "../../static/js/rules/house-rules.js";
import { sheetOf } from "../../static/js/rules/sheet.js";
import {
  gameText,
  howItWasWon,
  howTheNightStands,
  moments,
} from "../../static/js/screens/table/ending/story.js";
import { winnerLine } from "../../static/js/screens/table/words.js";
import { cellsOf, played, saved, startGame } from "./games.js";

// Each list gives the seats that score −4, −6, −3 and 1 in a round.
const DEV = [0, 1, 2, 3];
const ADA = [3, 1, 2, 0];

function finished(...rounds) {
  const acts = rounds.map((seats, index) => saved(index + 1, played(seats)));
  return startGame({ plannedRounds: rounds.length }).act(...acts);
}

test("a win is told by its margin and by when the lead was taken", () => {
  assert.equal(howItWasWon(finished(DEV)), "by 4");
  assert.equal(howItWasWon(finished(DEV, DEV)), "by 8, leading from the first round");
  assert.equal(howItWasWon(finished(DEV, ADA, ADA)), "by 5, taking the lead in the last round");
  assert.equal(howItWasWon(finished(DEV, ADA)), "on −3");
});

test("a win by an adjustment is no comeback", () => {
  const gift = { kind: "adjust", seat: 1, points: 30, reason: "Birthday" };
  const sheet = startGame({ plannedRounds: 2 }).act(saved(1), saved(2), gift);
  assert.equal(howItWasWon(sheet), "by 16, after an adjustment");
});

test("the night goes by league points, once two games count", () => {
  assert.equal(howTheNightStands([finished(DEV), startGame().sheet()]), "");
  // Cleo comes second twice, and the two winners each come last once.
  assert.equal(
    howTheNightStands([finished([1, 0, 2, 3]), finished([1, 3, 2, 0])]),
    "After 2 games, Cleo leads the night with 80 league points.",
  );
});

test("a game in play is shared without a winner, and says what it is played to", () => {
  const lines = (setup) => {
    const { game } = startGame(setup).act(saved(1));
    return gameText(sheetOf({ ...game, playedOn: "2026-03-14" }), "Thursdays", [""]).split("\n");
  };
  assert.deepEqual(lines({}), [
    "Thursdays · Saturday, 14 March 2026 · 1 of 4 rounds",
    ...["1. Dev: 1", "2. Cleo: −3", "3. Ada: −4", "4. Ben: −6"],
  ]);
  assert.match(lines({ target: -50 })[0], /· 1 round · playing to −50$/);
});

test("a moon and a nil are remembered only under their rules", () => {
  const counts = { bids: [5, 2, 2, 0], tricks: [9, 2, 2, 0], hearts: [13, 0, 0, 0] };
  const moon = cellsOf({ ...counts, cards: [0, 0, 1] });
  const told = (rules) =>
    moments(startGame({ rules }).act(saved(1, moon), saved(2), saved(3, moon)));
  assert.deepEqual(told(NAMED_SETS.published), []);
  assert.deepEqual(told(NAMED_SETS.spades), ["Dev made nils in rounds 1 and 3."]);
  assert.deepEqual(told(NAMED_SETS.hearts), [
    "Ada shot the moon in round 1.",
    "Ada shot the moon in round 3.",
  ]);
});

test("whether an ended game counts can be changed with no server", () => {
  const game = startGame();
  const end = (counted) => winnerLine(game.act({ kind: "end", counted }));
  game.act(saved(1));
  assert.deepEqual([end(true), end(false), end(true)], ["Dev wins", "Dev led", "Dev wins"]);
});
