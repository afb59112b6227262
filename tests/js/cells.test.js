import assert from "node:assert/strict";
import { test } from "node:test";
import { differing, reseated, withCell } from "../../static/js/rules/cells.js";
import { clashes } from "../../static/js/rules/checks.js";
import { range } from "../../static/js/rules/deal.js";
import { AS_PUBLISHED } from "../../static/js/rules/house-rules.js";

test("differences are listed in the order of the scoresheet", () => {
  const other = { queen_of_spades: 1, "hearts.0": 1, "bids.7": 1, "bids.2": 1 };
  assert.deepEqual(differing({}, other), ["bids.2", "bids.7", "hearts.0", "queen_of_spades"]);
  assert.deepEqual(withCell({ "bids.0": 1 }, "bids.0", undefined), {});
});

test("numbers and cards follow their players, and go with one who has gone", () => {
  const cells = { "bids.0": 1, "bids.1": 2, queen_of_spades: 1, ten_of_hearts: 0 };
  assert.deepEqual(reseated({ ...cells, jack_of_diamonds: -1 }, [undefined, 3]), {
    "bids.3": 2,
    queen_of_spades: 3,
    jack_of_diamonds: -1,
  });
});

test("fewer than four or more than six cannot be dealt in", () => {
  for (const size of [3, 7]) {
    assert.deepEqual(clashes({}, range(size), AS_PUBLISHED), [{ code: "table_size", cells: [] }]);
  }
});
