// A few phones and a server, and all that can go wrong between them.

import assert from "node:assert/strict";
import { fileOf } from "../../../static/js/sync/file.js";
import { newBrowser } from "../browsers.js";
import { between, chance, pick, shuffled } from "./chance.js";

/** `server` passes an order to test_simulation.py, and gives its answer. */
export async function openRoom(server, counts) {
  const group = await server("new group");
  const files = [];
  let [snapshot, reliable] = [false, false];

  function newPerson() {
    const person = { inReach: true, meanwhile: null };
    async function fetch(url, { method, body }) {
      if (!reliable && (!person.inReach || chance(0.05))) throw new Error("No connection");
      const { status, json } = await server("request", method, url, body);
      if (status !== 200) room.faults.push(`${method} ${url}: ${status} ${JSON.stringify(json)}`);
      const disputes = json.questions?.filter(({ state }) => state === "disputed") ?? [];
      for (const { entry, reason } of disputes) room.asked.set(entry.id, `${entry.kind} ${reason}`);
      // A tap can come while a request is on its way.
      person.meanwhile?.();
      if (!reliable && chance(0.15)) {
        counts.lostAnswers += 1;
        throw new Error("The answer was lost");
      }
      return { status, json: async () => json };
    }
    person.browser = newBrowser({ group, fetch });
    person.phone = person.browser.open();
    return person;
  }

  const mishaps = {
    dropouts(person) {
      person.inReach = !person.inReach;
    },
    kills(person) {
      const { watched } = person.phone.link;
      person.phone = person.browser.open();
      person.phone.watch(watched);
    },
    async otherTabs(person) {
      await person.browser.open().link.exchange();
      person.phone.recheck();
    },
    async files(person) {
      if (person.phone.entries().length && (!files.length || chance(0.5))) {
        files.push(fileOf(person.phone));
      }
      if (!files.length || chance(0.3)) return;
      const { status, json } = await server("request", "POST", "/api/import", pick(files));
      assert.equal(status, 200, JSON.stringify(json));
    },
    async restores() {
      if (snapshot) room.restored = true;
      await server(snapshot ? "restore" : "snapshot");
      snapshot = !snapshot || chance(0.3);
    },
  };

  const room = {
    people: Array.from({ length: between(2, 4) }, newPerson),
    /** The disputes that any phone was ever shown, by entry. */
    asked: new Map(),
    faults: [],
    /** Whether the server has been restored since everyone last caught up. */
    restored: false,
    api: async (path) => (await server("request", "GET", `/api/${path}`)).json,
    outcomes: () => server("outcomes"),

    /** Some phone tries the server, or something goes wrong. */
    async stir() {
      const person = pick(room.people);
      if (chance(0.6)) return person.phone.link.exchange();
      const mishap = pick(Object.keys(mishaps));
      counts[mishap] += 1;
      await mishaps[mishap](person);
    },

    /** Everyone is in reach until nobody has anything left to send or fetch. */
    async catchUp() {
      reliable = true;
      for (const { phone } of room.people) phone.watch(null);
      for (let turn = 0, busy = true; busy; turn++) {
        assert.ok(turn < 30, "The phones never came to rest");
        busy = false;
        for (const { phone } of shuffled(room.people)) busy = (await phone.link.exchange()) || busy;
      }
      [reliable, room.restored] = [false, false];
    },
  };
  return room;
}
