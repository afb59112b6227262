import assert from "node:assert/strict";
import { test } from "node:test";
import { sheetOf } from "../../static/js/game/sheet.js";
import { blankDraft } from "../../static/js/table/drafts.js";
import { atPileOf, openEditor, withoutLast, withValue } from "../../static/js/table/editor.js";
import { questionOf, readBack, saveLabel } from "../../static/js/table/words.js";
import { FOUR, gameOf, played, round } from "./games.js";

const SIX = [...FOUR, "Esme", "Finn"];

/** An editor for the first round, once everyone has bid 1. */
function afterBids(names, piles) {
  const bids = Object.fromEntries(names.map((_, key) => [`bids.${key}`, 1]));
  const sheet = sheetOf(gameOf(names, round(1, bids)));
  const table = { editor: openEditor(sheet, blankDraft(sheet, 1), piles), asked: [] };
  table.keep = (draft) => {
    table.editor = openEditor(sheet, draft, piles);
  };
  table.tap = (...values) => {
    for (const value of values) {
      table.asked.push(table.editor.cursor);
      table.keep(withValue(table.editor, table.editor.cursor, value));
    }
  };
  return table;
}

/** Every way of sharing out `total` among that many players. */
const shares = (total, players) =>
  players === 1
    ? [[total]]
    : [...Array(total + 1).keys()].flatMap((first) =>
        shares(total - first, players - 1).map((rest) => [first, ...rest]),
      );

test("bidding starts on the dealer's left and skips whoever sits out", () => {
  const sheet = sheetOf(gameOf([...SIX, "Gus"]));
  const { ids, phase } = openEditor(sheet, blankDraft(sheet, 1), false);
  assert.equal(phase, "bids");
  assert.equal(ids.slice(0, 7).join(" "), "bids.1 bids.2 bids.3 bids.4 bids.5 bids.6 tricks.1");
});

test("the hand lasts until the first number or name is tapped, and comes back with undo", () => {
  const table = afterBids(FOUR, true);
  assert.equal(table.editor.phase, "hand");
  table.tap(3);
  assert.equal(table.editor.phase, "results");
  table.keep(withoutLast(table.editor));
  assert.deepEqual([table.editor.phase, table.editor.cursor], ["hand", "tricks.0"]);
});

test("piles go on round the table from whoever was tapped", () => {
  const table = afterBids(FOUR, true);
  table.keep(atPileOf(table.editor, 2));
  table.tap(3, 3, 0, 5, 4);
  assert.equal(table.asked.join(" "), "tricks.2 hearts.2 tricks.3 tricks.0 hearts.0");
  assert.equal(table.editor.cursor, "queen_of_spades");
  assert.equal(
    readBack(table.editor, (key) => FOUR[key]),
    "Ben took 5? Ben has 6 hearts?",
  );
});

test("a pile that is called again is asked for whole", () => {
  const table = afterBids(FOUR, true);
  table.tap(3, 3);
  table.keep(atPileOf(table.editor, 0));
  table.tap(4, 2);
  assert.equal(table.asked.join(" "), "tricks.0 hearts.0 tricks.0 hearts.0");
  assert.deepEqual(questionOf(table.editor), { key: 1, words: " took…", hint: "tricks · 9 left" });
});

test("going round by piles never asks for more numbers than going by columns", () => {
  for (const names of [FOUR, SIX]) {
    const all = shares(Math.floor(52 / names.length), names.length);
    for (const tricks of all.filter((_, index) => index % 5 === 0)) {
      // The hearts go to whoever has room for them, as evenly as they can.
      const hearts = names.map(() => 0);
      for (let key = 0, left = 13; left; key = (key + 1) % names.length) {
        if (hearts[key] >= tricks[key] * names.length) continue;
        hearts[key]++;
        left--;
      }
      const [columns, piles] = [false, true].map((way) => {
        const table = afterBids(names, way);
        while (table.editor.cursor.includes(".")) {
          const [field, key] = table.editor.cursor.split(".");
          table.tap({ tricks, hearts }[field][key]);
        }
        return table;
      });
      assert.deepEqual(piles.editor.cells, columns.editor.cells);
      assert.ok(piles.asked.length <= columns.asked.length, `${tricks}`);
    }
  }
});

test("a correction that makes someone a sitter asks again for what they held", () => {
  const sheet = sheetOf(gameOf([...FOUR, "Esme"], round(1, played(), {}, { sitters: [4] })));
  const { cells } = sheet.deal(1);
  const draft = { ...blankDraft(sheet, 1), base: cells, typed: cells, sitters: [1] };
  const editor = openEditor(sheet, draft, false);
  assert.deepEqual(editor.deal.dealtIn, [0, 2, 3, 4]);
  assert.deepEqual(editor.worked, { "tricks.4": 5, "hearts.4": 4 });
  assert.deepEqual(
    editor.ids.filter((id) => !(id in editor.cells)),
    ["bids.4", "queen_of_spades"],
  );
  assert.equal(saveLabel(editor), "Save correction");
});
