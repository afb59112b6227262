import assert from "node:assert/strict";
import { test } from "node:test";
import { disputeInWords } from "../../static/js/screens/disputes/words.js";

const players = ["Ada", "Ben", "Cleo", "Dev"].map((name) => ({ id: name, name }));
const sheet = { names: ["Ben", "Ada", "Cleo", "Dev"], number: 3, game: { endedEarly: "counted" } };
const cells = { "bids.1": 3, "tricks.1": 4, "hearts.1": 1, queen_of_spades: 1 };
const round = { kind: "round", cells, sitters: [3] };
const PILE = "Ben: bid 3, 4 tricks, 1 heart, Q♠ / Sitting out: Dev";

// The reason, the entry, what the server says stands, and then the words for each.
const CASES = [
  [
    "numbers",
    round,
    { "bids.1": 2, queen_of_spades: -1 },
    "Ben’s bid: 3 / Q♠: Ben",
    "Ben’s bid: 2 / Q♠: Kitty",
  ],
  ["sitters", round, ["Cleo"], PILE, "Sitting out: Cleo"],
  ["seating", round, undefined, PILE, "Ben, Ada, Cleo and Dev"],
  ["wiped", round, undefined, PILE, "The round was taken back before these numbers arrived."],
  [
    "ended",
    { kind: "arrive", player: { name: "Esme" } },
    undefined,
    "Esme joins the game",
    "The game was over before this arrived.",
  ],
  [
    "overtaken",
    { kind: "takeBack" },
    undefined,
    "Take back round 3",
    "Round 3 has been scored or corrected since.",
  ],
  [
    "overtaken",
    { kind: "end", counted: false },
    undefined,
    "The game ends, and does not count / Before round 3",
    "The game ends, and counts",
  ],
  [
    "twice",
    { kind: "adjust", seat: 1, points: -10, reason: "renege" },
    { reason: "Reneged" },
    "Ben −10 · renege",
    "The same points: Reneged",
  ],
  [
    "length",
    { kind: "length", rounds: 6, target: null },
    { rounds: 120, target: -50, ended: null },
    "6 rounds",
    "Race to −50",
  ],
  [
    "length",
    { kind: "start", plannedRounds: 120, target: -50 },
    { rounds: 6, target: null },
    "Race to −50",
    "6 rounds",
  ],
  [
    "rules",
    { kind: "rules", rules: { sit_out: "lowest" } },
    { sit_out: "average" },
    "A round sat out: Scores the round’s lowest",
    "A round sat out: Scores the round’s average",
  ],
  [
    "playing",
    { kind: "start" },
    { names: ["Ada", "Esme", "Finn", "Gus"], same: false },
    "A new game of Ada, Ben, Cleo and Dev",
    "A game of Ada, Esme, Finn and Gus",
  ],
  ["refused", { kind: "round" }, { problems: [{ message: "Too many." }] }, "", "Too many."],
];

for (const [reason, deed, theirs, ...expected] of CASES) {
  test(`a dispute over ${deed.kind}, ${reason}, gives both sides`, () => {
    const entry = { number: 3, players, ...deed };
    const { said, stands } = disputeInWords({ entry, reason, theirs }, sheet);
    const lines = [said, stands].map((side) => side.join(" / ").replaceAll("\ufe0e", ""));
    assert.deepEqual(lines, expected);
  });
}
