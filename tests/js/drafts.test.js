import assert from "node:assert/strict";
import { test } from "node:test";
import { withEntries } from "../../static/js/game/apply.js";
import { sheetOf } from "../../static/js/game/sheet.js";
import { blankDraft, openDrafts } from "../../static/js/table/drafts.js";
import { arrive, FOUR, gameOf, onServer, played, queued, round } from "./games.js";

/** Drafts that pass through JSON, as they do when a page is reloaded. */
function keeping(...kept) {
  let text = "null";
  const drafts = openDrafts({
    get: () => JSON.parse(text),
    set(value) {
      text = JSON.stringify(value);
    },
  });
  for (const draft of kept) drafts.keep(draft);
  return drafts;
}

const half = (sheet, number, typed = { "tricks.0": 3 }) => ({
  ...blankDraft(sheet, number),
  typed,
});

test("a correction comes before the round that is being entered", () => {
  const sheet = sheetOf(gameOf(FOUR, round(1, played())));
  const fix = { ...half(sheet, 1, played()), base: played() };
  const drafts = keeping(half(sheet, 2), fix);
  assert.equal(drafts.current(sheet).number, 1);
  drafts.drop(fix);
  assert.deepEqual(drafts.current(sheet).typed, { "tricks.0": 3 });
});

test("a correction of a round that was taken back is stranded only if it changed something", () => {
  const sheet = sheetOf(gameOf(FOUR, round(1, played())));
  const later = sheetOf({ ...gameOf(), wipes: { 1: 7 } });
  const fix = (typed) => keeping({ ...half(sheet, 1, typed), base: played() });
  assert.equal(fix(played()).stranded(later), undefined);
  assert.equal(fix(played()).current(later).base, undefined);
  assert.equal(fix({ ...played(), "bids.0": 9 }).stranded(later).why, "wiped");
});

test("a round that is half entered when the game ends is stranded", () => {
  const game = gameOf(FOUR, round(1, played()));
  const ended = sheetOf(onServer(game, { kind: "end", counted: true }));
  assert.equal(keeping(half(sheetOf(game), 2)).stranded(ended).why, "ended");
});

test("numbers follow an arrival whose key another phone's arrival has taken", () => {
  const game = gameOf();
  const entries = queued(game, arrive("Esme"));
  const drafts = keeping(half(sheetOf(withEntries(game, entries)), 1, { "tricks.4": 2 }));
  const both = sheetOf(withEntries(onServer(game, arrive("Finn")), entries));
  assert.deepEqual(drafts.current(both).typed, { [`tricks.${both.names.indexOf("Esme")}`]: 2 });
  assert.equal(both.names[4], "Finn");
});

test("numbers are not handed to whoever has replaced their player", () => {
  const drafts = keeping(half(sheetOf(gameOf()), 1));
  const replaced = sheetOf(gameOf(["Gus", ...FOUR.slice(1)]));
  assert.equal(drafts.stranded(replaced).why, "reseated");
  assert.deepEqual(drafts.current(replaced).typed, {});
});
