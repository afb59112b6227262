import assert from "node:assert/strict";
import { test } from "node:test";
import { cancel, fix, select } from "../../static/js/screens/table/round/actions.js";
import { FOUR, played, saved } from "./games.js";
import { openKeypad } from "./keypad.js";

/** In round 2, with the bids in and Ben's tricks typed. */
function halfway() {
  const keypad = openKeypad({ names: FOUR });
  keypad.meanwhile(saved(1));
  keypad.tap(4, 6, 0, 3, 5);
  return keypad;
}

const takeBack = (number) => ({ kind: "takeBack", number });

test("a correction comes before the round that is being entered", () => {
  const keypad = halfway();
  fix(keypad, 1);
  assert.equal(keypad.editor.deal.number, 1);
  cancel(keypad);
  assert.deepEqual(keypad.editor.draft.typed, { "tricks.1": 5 });
});

for (const [act, alert] of [
  [saved(2), "Round 2 has been saved on another phone."],
  [takeBack(2), "Round 2 has been wiped on another phone."],
  [takeBack(1), "Round 2 has been wiped on another phone."],
  [{ kind: "end", counted: true }, "The game has been ended on another phone."],
]) {
  test(`a round can be finished and recorded whole after: ${act.kind} ${act.number ?? ""}`, () => {
    const keypad = halfway();
    keypad.meanwhile(act);
    assert.equal(keypad.alert(), alert);
    keypad.tap(3, 2, 3, 4, 3, 1, 5, "Ben", "Ada", "Cleo", "Save");
    const { number, deal, cells, saw, save } = keypad.phone.entries().at(-1);
    assert.deepEqual([number, deal, cells, save], [2, 0, played(), true]);
    assert.deepEqual(Object.keys(saw).sort(), ["bids.0", "bids.1", "bids.2", "bids.3"]);
    assert.deepEqual(keypad.drafts.unsaved(), []);
  });
}

test("a number that arrives after this phone typed its own does not count as seen", () => {
  const keypad = halfway();
  keypad.meanwhile({ kind: "round", number: 2, cells: { "tricks.1": 6, "tricks.2": 3 } });
  keypad.tap(2, 3, 4, 3, 1, 5, "Ben", "Ada", "Cleo", "Save");
  const { cells, saw } = keypad.phone.entries().at(-1);
  assert.deepEqual([cells["tricks.1"], saw["tricks.1"], saw["tricks.2"]], [5, undefined, 3]);
});

test("a correction of a round that was taken back stays only if it changed something", () => {
  for (const changed of [false, true]) {
    const keypad = openKeypad({ names: FOUR });
    keypad.meanwhile(saved(1));
    fix(keypad, 1);
    select(keypad, "bids.0");
    if (changed) keypad.tap(9);
    keypad.meanwhile(takeBack(1));
    assert.equal(keypad.editor.fixing, changed);
  }
});

test("numbers, and the pile being called, follow their players when the seats shift", () => {
  const keypad = halfway();
  keypad.tap("Dev", 2);
  keypad.meanwhile({ kind: "arrive", name: "Esme", seat: 0 });
  keypad.tap(1, "jack");
  const dev = { "tricks.4": 2, "hearts.4": 1, jack_of_diamonds: 4 };
  assert.deepEqual(keypad.editor.draft.typed, { "tricks.2": 5, ...dev });
});
