import assert from "node:assert/strict";
import { test } from "node:test";
import { sheetOf } from "../../static/js/game/sheet.js";
import { entriesFor, problemsWith, startEntry } from "../../static/js/phone/entries.js";
import { arrive, FOUR, gameOf, played, RULES, round } from "./games.js";

const robert = { id: "r", name: "Robert", colour: "red", aliases: [{ id: "b", name: "Bob" }] };
const start = (setup) =>
  startEntry(setup, { players: [robert], rules: RULES }, undefined, new Date());
const codes = (entries, sheet) =>
  entries.flatMap((e) => problemsWith(e, sheet)).map(({ code }) => code);

test("a typed name finds its player, under a former name too, and a new one gets a free colour", () => {
  const { players } = start({ names: [" bob ", "Zoe\u0308", "Ben", "Cleo"] }).start;
  assert.deepEqual(
    players.slice(0, 3).map(({ id, name, colour }) => [id, name, colour]),
    [
      ["r", "Robert", "red"],
      [null, "Zoë", "blue"],
      [null, "Ben", "green"],
    ],
  );
});

test("a game that the server would refuse is refused before it starts", () => {
  for (const [setup, code] of [
    [{ names: FOUR.slice(1) }, "table_size"],
    [{ names: [..."ABCDEFGHI"] }, "table_size"],
    [{ names: [...FOUR, "ADA"] }, "same_name"],
    [{ names: [...FOUR, "Bob", "Robert"] }, "same_name"],
    [{ names: [...FOUR, "\u200b"] }, "blank"],
    [{ names: [...FOUR, "\u2800"] }, "blank"],
    [{ names: [...FOUR, "x".repeat(41)] }, "too_long"],
    [{ names: [...FOUR, "a\0b"] }, "bad_text"],
    [{ names: FOUR, plannedRounds: 121 }, "out_of_range"],
    [{ names: FOUR, firstDealer: 4 }, "out_of_range"],
  ]) {
    assert.deepEqual(codes([start(setup)], null), [code]);
  }
  assert.deepEqual(codes([start({ names: [...FOUR, "😀".repeat(40)] })], null), []);
});

test("so is an act", () => {
  const eight = gameOf(
    [..."ABCDEFGH"],
    round(1, played(), {}, { sitters: [4, 5, 6, 7] }),
    round(2, { "bids.3": 1 }),
  );
  const sheet = sheetOf(eight);
  const adjust = (points, reason) => ({ kind: "adjust", key: 0, points, reason });
  for (const [act, code] of [
    [arrive("Ivo"), "table_size"],
    [adjust(0, "Renege"), "out_of_range"],
    [adjust(1.5, "Renege"), "out_of_range"],
    [adjust(-1000, "Renege"), "out_of_range"],
    [adjust(5, " "), "blank"],
    [{ kind: "length", rounds: 1 }, "out_of_range"],
    [{ kind: "unseat", key: 0 }, "has_played"],
  ]) {
    assert.deepEqual(codes(entriesFor(sheet, act, []), sheet), [code]);
  }
});
