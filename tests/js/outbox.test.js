import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { newId, openOutbox } from "../../static/js/phone/outbox.js";
import { openStorage } from "../../static/js/phone/storage.js";
import { arrive, gameOf, played, queued, round } from "./games.js";

let room;

/** Like a browser's, it lists only its items, and throws when they outgrow `room`. */
class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    if (Object.values({ ...this, [key]: text }).join("").length > room) throw new Error("Full");
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

beforeEach(() => {
  room = 1e6;
  Object.defineProperty(globalThis, "localStorage", { value: new Storage(), configurable: true });
});

function openTab(makeRoom = () => {}) {
  const store = openStorage(makeRoom);
  return { store, outbox: openOutbox(store, "entry ") };
}
const add = (outbox, ...acts) => queued(gameOf(), ...acts).map(outbox.add);
const bid = round(1, { "bids.0": 3 });

test("a round's bids and its scores wait as one entry, and its correction as another", () => {
  const { outbox } = openTab();
  const fixed = { ...played(), "bids.0": 4 };
  add(outbox, bid, round(1, played(), bid.cells), round(1, fixed, played()));
  assert.deepEqual(
    outbox.all().map(({ base, cells }) => [base, cells]),
    [
      [{}, played()],
      [played(), fixed],
    ],
  );
});

test("an entry that may have arrived is not folded into the next", () => {
  const { outbox } = openTab();
  add(outbox, bid);
  outbox.change(outbox.all()[0], { sentAt: 0 });
  add(outbox, round(1, played(), bid.cells));
  assert.equal(outbox.all().length, 2);
});

test("entries keep their order when the clock is put back, and after a restart", (t) => {
  const { outbox } = openTab();
  add(outbox, arrive("Esme"));
  t.mock.method(Date, "now", () => 0);
  add(outbox, arrive("Finn"), arrive("Gus"));
  assert.deepEqual(
    openTab()
      .outbox.all()
      .map(({ player }) => player.name),
    ["Esme", "Finn", "Gus"],
  );
});

test("two tabs that write at once lose nothing, and neither revives what the other has sent", () => {
  const [one, other] = [openTab(), openTab()];
  assert.deepEqual([one.outbox.all(), other.outbox.all()], [[], []]);
  add(one.outbox, arrive("Esme"));
  add(other.outbox, arrive("Finn"));
  one.store.recheck();
  const [first] = one.outbox.all();
  other.outbox.remove(first);
  one.outbox.change(first, { sentAt: 1 });
  assert.equal(openTab().outbox.all().length, 1);
});

test("reading gives the same objects until another tab has changed them", () => {
  const { store, outbox } = openTab();
  add(outbox, bid);
  const [entry] = outbox.all();
  store.recheck();
  assert.equal(outbox.all()[0], entry);
  openTab().outbox.change(entry, { parked: true });
  store.recheck();
  assert.equal(outbox.all()[0].parked, true);
});

test("full storage first gives up what can be fetched again", () => {
  localStorage.setItem("copy", "x".repeat(1000));
  room = 1100;
  const { store, outbox } = openTab(() => localStorage.removeItem("copy"));
  add(outbox, bid);
  assert.deepEqual(
    [store.works(), store.hasRoom(), openTab().outbox.all().length],
    [true, false, 1],
  );
});

test("what does not fit is held in memory, said, and stored once there is room", () => {
  const { store, outbox } = openTab();
  room = 0;
  add(outbox, bid);
  assert.deepEqual([store.works(), store.hasRoom(), outbox.all().length], [false, false, 1]);
  room = 1e6;
  assert.deepEqual(
    [store.hasRoom(), store.works(), openTab().outbox.all().length],
    [true, true, 1],
  );
});

test("a stored entry is not given up for one that does not fit", () => {
  const { outbox } = openTab();
  add(outbox, bid);
  room = Object.values(localStorage).join("").length;
  add(outbox, round(1, played(), bid.cells));
  assert.deepEqual(openTab().outbox.all()[0].cells, bid.cells);
});

test("blocked storage throws nothing", () => {
  const get = () => assert.fail("Blocked");
  Object.defineProperty(globalThis, "localStorage", { get, configurable: true });
  const { store, outbox } = openTab();
  assert.equal(store.hasRoom(), false);
  add(outbox, bid);
  assert.equal(outbox.all().length, 1);
});

test("ids are UUIDs, and differ", () => {
  assert.match(newId(), /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-8[\da-f]{3}-[\da-f]{12}$/);
  assert.notEqual(newId(), newId());
});
