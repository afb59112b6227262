import assert from "node:assert/strict";
import { test } from "node:test";
import { withEntries } from "../../static/js/game/apply.js";
import { arrivedByFile, isAnotherGame, nextStep } from "../../static/js/phone/steps.js";
import { arrive, FOUR, gameOf, onServer, played, queued, round } from "./games.js";

const fresh = gameOf();
const scored = gameOf(FOUR, round(1, played()));
const fix = (changes) => round(1, { ...played(), ...changes }, played());
const obstacle = (entries, game) => nextStep(entries, game).obstacle?.kind;
const withPlayers = (game, change) => ({ ...game, players: game.players.map(change) });

test("a round for the old line-up goes to the same people, and the newcomer sits it out", () => {
  const { body } = nextStep(
    queued(fresh, round(1, played())),
    onServer(fresh, arrive("Esme", { seat: 1 })),
  );
  assert.deepEqual([body.tricks, body.sitting_out], [[3, null, 5, 3, 2], [1]]);
  assert.equal(body.queen_of_spades, 2);
});

test("when two phones seat different arrivals, each one's numbers stay their own", () => {
  const [, adjustment] = queued(fresh, arrive("Esme"), {
    kind: "adjust",
    key: 4,
    points: 5,
    reason: "Cake",
  });
  const game = onServer(fresh, arrive("Finn", { seat: 0 }), arrive("ESME"));
  assert.equal(game.players[game.order[nextStep([adjustment], game).body.seat]].name, "ESME");
});

test("a player who was renamed or merged meanwhile keeps their numbers", () => {
  const merged = withPlayers(fresh, (p) =>
    p.name === "Ben" ? { ...p, id: "b", name: "Benjamin", aliases: [p] } : p,
  );
  assert.deepEqual(nextStep(queued(fresh, round(1, played())), merged).body.tricks, [3, 5, 3, 2]);
});

test("when names on the seats were corrected, a person is asked and nothing is shown as scored", () => {
  const entries = queued(fresh, round(1, played()));
  const swapped = withPlayers(fresh, (p, key) => ({
    ...fresh.players[[1, 0, 2, 3][key]],
    seatKey: p.seatKey,
  }));
  const replaced = withPlayers(fresh, (p, key) => (key ? p : { ...p, id: "g", name: "Gus" }));
  for (const game of [swapped, replaced]) {
    assert.equal(obstacle(entries, game), "reseated");
    assert.deepEqual(withEntries(game, entries).rounds, []);
  }
});

test("numbers from deals with different players are never mixed", () => {
  const theirs = onServer(fresh, arrive("Esme"), round(1, { "bids.4": 2 }));
  assert.equal(obstacle(queued(fresh, round(1, played())), theirs), "lineup");
});

test("what the server has already is not sent again", () => {
  const again = [queued(fresh, round(1, played())), queued(fresh, round(1, { "bids.0": 3 }))];
  for (const entries of again) assert.equal(nextStep(entries, scored).body, undefined);
  for (const entries of again) assert.equal(obstacle(entries, scored), undefined);
});

test("two corrections are merged, unless together they do not add up", () => {
  const theirs = onServer(scored, fix({ "tricks.3": 1, "tricks.2": 4 }));
  assert.deepEqual(
    nextStep(queued(scored, fix({ "bids.0": 5 })), theirs).body.tricks,
    [3, 5, 4, 1],
  );
  assert.equal(obstacle(queued(scored, fix({ "tricks.3": 1, "tricks.0": 4 })), theirs), "conflict");
});

test("after a restore, a correction is not laid over another history's round", () => {
  const theirs = onServer(scored, fix({ "bids.1": 1 }));
  const entries = queued(scored, fix({ "bids.0": 5 }));
  assert.equal(obstacle(entries, theirs), undefined);
  const { conflicts } = nextStep(entries, { ...theirs, history: "restored" }).obstacle;
  assert.deepEqual(conflicts, ["bids.0", "bids.1"]);
});

test("a round that was wiped, ended or left with a gap meanwhile is put to a person", () => {
  const entries = queued(fresh, round(1, played()), round(2, played()));
  assert.equal(obstacle(entries, { ...fresh, wipes: { 1: 2 } }), "wiped");
  assert.equal(obstacle(entries, onServer(fresh, { kind: "end", counted: false })), "ended");
  assert.equal(obstacle(entries.slice(1), fresh), "early");
  assert.equal(nextStep([{ ...entries[1], parked: true }], fresh), null);
});

test("a late misdeal or early end does not wipe scores that this phone has not seen", () => {
  const bidding = gameOf(FOUR, round(1, { "bids.0": 3 }));
  const misdeal = queued(bidding, { kind: "takeBack", number: 1 });
  assert.equal(obstacle(misdeal, scored), "overtaken");
  assert.equal(obstacle(queued(bidding, { kind: "end", counted: true }), scored), "overtaken");
  assert.deepEqual(nextStep(misdeal, { ...scored, wipes: { 1: 2 } }).body, undefined);
});

test("an unanswered request is repeated word for word", () => {
  const [entry] = queued(fresh, { kind: "away", key: 0, away: true });
  const { body: sent } = nextStep([entry], fresh);
  assert.deepEqual(nextStep([{ ...entry, sent }], { ...fresh, setupVersion: 9 }).body, sent);
});

test("entries that came by file are dropped, and those made after the file are not", () => {
  const acts = [round(1, played()), fix({ "bids.0": 5 }), arrive("Esme")];
  const entries = queued(fresh, ...acts, { kind: "length", rounds: 9 });
  const filed = entries.map((entry, index) => ({ ...entry, filed: index < acts.length }));
  assert.deepEqual(arrivedByFile(fresh, filed, onServer(fresh, ...acts)), filed.slice(0, 3));
  assert.deepEqual(arrivedByFile(fresh, filed, fresh), []);
  assert.deepEqual(arrivedByFile(fresh, entries, onServer(fresh, ...acts)), []);
});

test("two next games are one, unless their first rounds are plainly different", () => {
  assert.equal(isAnotherGame(fresh, scored), false);
  assert.equal(isAnotherGame(onServer(scored, fix({ "bids.0": 5 })), scored), false);
  assert.equal(isAnotherGame(gameOf(FOUR, round(1, played([1, 2, 3, 0]))), scored), true);
  assert.equal(isAnotherGame(fresh, onServer(scored, { kind: "end", counted: true })), true);
});
