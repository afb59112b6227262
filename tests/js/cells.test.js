import assert from "node:assert/strict";
import { test } from "node:test";
import { differing, merge, withCell } from "../../static/js/game/cells.js";
import { clashes, workOut } from "../../static/js/game/checks.js";
import { played, RULES } from "./games.js";

test("bids from two phones for different players are both kept", () => {
  assert.deepEqual(merge({}, { "bids.0": 3 }, { "bids.1": 4 }), {
    cells: { "bids.0": 3, "bids.1": 4 },
    conflicts: [],
  });
});

test("a cell that both changed is a conflict, and one that only they changed is theirs", () => {
  const base = { "bids.0": 1, "bids.1": 1 };
  assert.deepEqual(merge(base, { ...base, "bids.0": 2 }, { "bids.0": 3, "bids.1": 5 }), {
    cells: { "bids.0": 2, "bids.1": 5 },
    conflicts: ["bids.0"],
  });
});

test("an undone bid goes, unless they have changed it or scored the round", () => {
  assert.deepEqual(merge({ "bids.0": 3 }, {}, { "bids.0": 3 }).cells, {});
  assert.deepEqual(merge({ "bids.0": 3 }, {}, { "bids.0": 4 }).cells, { "bids.0": 4 });
  assert.deepEqual(merge({ "bids.0": 3 }, {}, played()).cells, played());
});

test("after a lost answer, a cell that is as it was may have been changed back", () => {
  const [base, mine] = [{ "bids.0": 1 }, { "bids.0": 2 }];
  assert.deepEqual(merge(base, mine, base).conflicts, []);
  assert.deepEqual(merge(base, mine, base, true).conflicts, ["bids.0"]);
});

test("differences are listed in the order of the scoresheet", () => {
  const other = { queen_of_spades: 1, "hearts.0": 1, "bids.7": 1, "bids.2": 1 };
  assert.deepEqual(differing({}, other), ["bids.2", "bids.7", "hearts.0", "queen_of_spades"]);
  assert.deepEqual(withCell({ "bids.0": 1 }, "bids.0", undefined), {});
});

test("the last pile is worked out among those dealt in, whichever pile comes last", () => {
  const piles = { "tricks.5": 6, "hearts.5": 9, "tricks.0": 0, "tricks.3": 4, "hearts.3": 1 };
  assert.deepEqual(workOut(piles, [0, 2, 3, 5], RULES), {
    "tricks.2": 3,
    "hearts.0": 0,
    "hearts.2": 3,
  });
});

test("fewer than four or more than six cannot be dealt in", () => {
  for (const dealtIn of [
    [0, 1, 2],
    [0, 1, 2, 3, 4, 5, 6],
  ]) {
    assert.deepEqual(clashes({}, dealtIn, RULES), [{ code: "table_size", cells: [] }]);
  }
});
