// What a phone does with its own storage. test_simulation.py covers what it does with a server.

import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { newBrowser, newStorage } from "./browsers.js";

const SETUP = { names: ["Ada", "Ben", "Cleo", "Dev"] };
const BID = { kind: "round", number: 1, cells: { "bids.1": 4 } };
const DAY_MS = 24 * 60 * 60 * 1000;

const used = (storage) => Object.entries(storage).flat().join("").length;

/** A server that has no games, and takes every entry. */
async function acceptAll(_url, { body }) {
  const { entries = [] } = JSON.parse(body ?? "{}");
  const outcomes = entries.map(({ id, game }) => [id, { state: "applied", game, fresh: true }]);
  const news = { lost: false, revision: 1, revisions: {}, outcomes: Object.fromEntries(outcomes) };
  return { status: 200, json: async () => news };
}

test("a draft outlives the page while the entry that replaced it does not fit", () => {
  const browser = newBrowser();
  const phone = browser.open();
  const id = phone.start(SETUP);
  phone.drafts(id).set({ 1: { typed: BID.cells } });
  browser.storage.limit(used(browser.storage));

  phone.record(phone.sheet(id), BID);
  phone.drafts(id).set(null);
  assert.equal(phone.store.works(), false);
  assert.deepEqual(phone.sheet(id).deal(1).cells, BID.cells);
  assert.deepEqual(browser.open().drafts(id).get(), { 1: { typed: BID.cells } });

  browser.storage.limit(1e6);
  phone.recheck();
  const reloaded = browser.open();
  assert.equal(reloaded.drafts(id).get(), null);
  assert.deepEqual(reloaded.sheet(id).deal(1).cells, BID.cells);
});

test("the past, then the oldest kept game, give way to an unsent entry", async () => {
  const browser = newBrowser({ fetch: acceptAll });
  const phone = browser.open();
  const [older, newer] = [phone.start(SETUP), phone.start(SETUP)];
  await phone.link.exchange();
  const size = used(browser.storage) / 2;
  phone.store.item("past").set("x".repeat(size));
  browser.storage.limit(used(browser.storage) + 100);

  const games = () => phone.entries().map(({ game }) => game);
  const third = phone.start(SETUP);
  assert.equal(phone.store.item("past").get(), null);
  assert.deepEqual(games(), [older, newer, third]);
  const fourth = phone.start(SETUP);
  assert.deepEqual(games(), [newer, third, fourth]);
  assert.ok(phone.store.works());

  phone.store.item("past").set("x".repeat(size));
  assert.equal(phone.store.item("past").get(), null);
  assert.deepEqual(games(), [newer, third, fourth]);
});

test("storage that unsent entries have filled works again once they are sent", async () => {
  const browser = newBrowser({ fetch: acceptAll });
  const phone = browser.open();
  const id = phone.start(SETUP);
  phone.start(SETUP);
  browser.storage.limit(used(browser.storage));
  phone.drafts(id).set({ 1: { typed: BID.cells } });
  await phone.link.exchange();
  assert.deepEqual([phone.store.works(), browser.open().unsent()], [true, []]);
});

test("acknowledged entries are kept for 30 days", async (t) => {
  mock.timers.enable({ apis: ["Date"], now: 1e12 });
  t.after(() => mock.timers.reset());
  const phone = newBrowser({ fetch: acceptAll }).open();
  phone.start(SETUP);
  await phone.link.exchange();
  for (const [days, kept] of [
    [29, 1],
    [2, 0],
  ]) {
    mock.timers.tick(days * DAY_MS);
    await phone.link.exchange();
    assert.equal(phone.entries().length, kept);
  }
});

test("with storage switched off, a game goes on in memory", () => {
  const storage = newStorage();
  storage.limit(0);
  const phone = newBrowser({ storage }).open();
  assert.equal(phone.store.hasRoom(), false);
  const id = phone.start(SETUP);
  phone.record(phone.sheet(id), BID);
  assert.deepEqual(phone.sheet(id).deal(1).cells, BID.cells);
});

test("what the server would refuse is refused at once, and nothing is stored", () => {
  const phone = newBrowser().open();
  for (const [setup, why] of [
    [{ names: ["Ada", " ada", "Ben", "Cy"] }, /^Ada has a seat already/],
    [{ names: ["Ada", "Ben", "Cy"] }, /^A game has 4 to 8 players, not 3/],
    [{ names: [..."ABCDEFGHI"] }, /^A game has at most 8/],
    [{ ...SETUP, target: 0 }, /^The target cannot be 0/],
  ]) {
    assert.match(phone.checkSetup(setup).join(), why);
  }
  const sheet = phone.sheet(phone.start(SETUP));
  for (const [act, why] of [
    [{ kind: "adjust", seat: 0, points: 0, reason: "Renege" }, /^0 points/],
    [{ kind: "adjust", seat: 0, points: 5, reason: " " }, /^The reason cannot be blank/],
    [{ kind: "arrive", name: "x".repeat(41) }, /^A name can have 40/],
    [{ kind: "length", rounds: 121 }, /from 1 to 120/],
    [{ kind: "unseat", seat: 0 }, /has not played/],
  ]) {
    assert.match(phone.record(sheet, act).join(), why);
  }
  assert.equal(phone.entries().length, 1);
});

test("a locked-out phone that is let in only to watch keeps its entries, and stops sending", async () => {
  let status = 401;
  const refuse = async () => ({ status, json: async () => ({ problems: [{ code: "no" }] }) });
  const browser = newBrowser({ fetch: refuse });
  const before = browser.open();
  before.start(SETUP);
  await before.link.exchange();
  status = 403;
  const phone = browser.open();
  await phone.link.exchange();
  assert.deepEqual([phone.link.hasMore(), phone.unsent().length], [false, 1]);
});

test("a Wi-Fi portal's answer acknowledges nothing", async () => {
  const fetch = async () => ({ status: 200, json: async () => ({ login: "please" }) });
  const phone = newBrowser({ fetch }).open();
  phone.start(SETUP);
  await phone.link.exchange();
  assert.equal(phone.link.online, false);
  assert.equal(phone.unsent().length, 1);
});

test("a table's next game may begin after the night has ended", (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: new Date(2026, 2, 15, 4, 30) });
  const phone = newBrowser().open();
  const first = phone.start(SETUP);
  t.mock.timers.tick(60 * 60 * 1000);
  phone.start({ names: ["Ada", "Esme", "Finn", "Gus"] });
  assert.equal(phone.nextGame(phone.sheet(first)), null);
  const next = phone.sheet(phone.start(SETUP));
  assert.notEqual(next.game.playedOn, phone.sheet(first).game.playedOn);
  assert.equal(phone.nextGame(phone.sheet(first))?.game.id, next.game.id);
});
