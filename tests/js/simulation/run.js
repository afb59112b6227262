// Plays the evenings whose seeds are given, and checks how each ends. test_simulation.py runs this
// and is its server: each line written is an order, and each line read is the answer.

import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import { seed } from "./chance.js";
import { EVENINGS, facts } from "./evenings.js";
import { openRoom } from "./room.js";

const answers = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

async function server(...order) {
  console.log(JSON.stringify(order));
  return JSON.parse((await answers.next()).value);
}

async function check(room, pencil) {
  await room.catchUp();
  assert.deepEqual(room.faults, []);
  const [{ phone: first }] = room.people;
  const listed = (await room.api("games")).games.reverse();
  for (const { phone } of room.people) {
    assert.deepEqual(phone.unsent(), []);
    assert.deepEqual(phone.questions(), []);
    assert.deepEqual(phone.sheets().map(facts), first.sheets().map(facts));
    assert.deepEqual(
      phone.sheets().map(({ game, names, totals, finished }) => [game.id, names, totals, finished]),
      listed.map(({ id, players, totals, status }) => {
        return [id, players.map(({ name }) => name), totals, status === "finished"];
      }),
    );
  }

  const entries = room.people.flatMap(({ phone }) => phone.entries());
  const outcomes = await room.outcomes();
  assert.deepEqual(Object.keys(outcomes).sort(), entries.map(({ id }) => id).sort());
  for (const state of Object.values(outcomes)) assert.match(state, /^(applied|set_aside)$/);

  // Nobody differed, so the pencil's sheets are the truth, with nothing missing and nothing twice.
  if (pencil) {
    assert.deepEqual([...room.asked.values()], []);
    assert.deepEqual(first.sheets().map(facts), pencil);
  }
  return entries.length;
}

const names = "entries disputes dropouts lostAnswers kills otherTabs files restores".split(" ");
const counts = Object.fromEntries(names.map((name) => [name, 0]));
const failures = [];
const [from, to] = process.argv.slice(2).map(Number);
for (let number = from; number < to && failures.length < 5; number++) {
  seed(number);
  const evening = EVENINGS[number % EVENINGS.length];
  const room = await openRoom(server, counts);
  try {
    const entries = await check(room, await evening(room));
    counts.entries += entries;
    counts.disputes += room.asked.size;
  } catch (error) {
    const why = [error.stack, ...room.faults, ...room.asked.values()].join("\n");
    failures.push(`Evening ${number} (${evening.name}): ${why}`);
  }
}
console.log(JSON.stringify(["done", failures, counts]));
process.stdin.destroy();
