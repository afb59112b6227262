// Brings what earlier releases left in localStorage up to version 3.

/** @import {Copies} from "../copies.js" */
/** @import {Outbox} from "../outbox.js" */
/** @import {Store} from "../storage.js" */
/** @import {Page} from "../types.js" */

import { attempt } from "../storage.js";
import { fromVersion1 } from "./from-1.js";
import { draftFrom2, entriesFrom2, gameFrom2, groupFrom2 } from "./from-2.js";

/** @param {Page} page How the names of a group's old values start. */
export const oldPrefixes = ({ group, urls }) => ({
  outbox1: `sparts outbox ${urls.home}games/`,
  game1: `sparts game ${urls.home}games/`,
  drafts: `sparts drafts ${urls.home}games/`,
  all2: `sparts v2 ${group} `,
});

/**
 * @param {Page} page
 * @param {() => Storage} storage
 * @param {{store: Store, outbox: Outbox, copies: Copies}} kept
 * @param {string} device
 */
export function migrate(page, storage, { store, outbox, copies }, device) {
  const prefixes = oldPrefixes(page);
  const names = (attempt(() => Object.keys(storage())) ?? []).filter((name) =>
    Object.values(prefixes).some((prefix) => name.startsWith(prefix)),
  );
  if (!names.length) return;

  /** @param {string} prefix The readable values whose names start so, by the rest of the name. */
  function read(prefix) {
    const values = new Map();
    for (const name of names.filter((each) => each.startsWith(prefix))) {
      const value = attempt(() => JSON.parse(storage().getItem(name) ?? ""));
      if (value) values.set(name.slice(prefix.length), value);
    }
    return values;
  }

  const first = fromVersion1(read(prefixes.outbox1), read(prefixes.game1));
  const oldCopies = new Map([...first.copies, ...read(`${prefixes.all2}game `)]);
  const oldEntries = [...first.entries, ...read(`${prefixes.all2}entry `).values()];
  const group = read(prefixes.all2).get("group");
  if (group && !copies.group.get()) copies.group.set(groupFrom2(group));
  for (const [id, copy] of oldCopies) {
    if (!copies.game(id).get()) copies.game(id).set(gameFrom2(copy));
  }

  const { entries, games } = entriesFrom2(oldEntries, oldCopies, device);
  const present = outbox.undecided().map(({ entry }) => entry.id);
  for (const entry of entries) if (!present.includes(entry.id)) outbox.add(entry);
  for (const [id, drafts] of read(prefixes.drafts)) {
    const [game, copy] = [games.get(id), oldCopies.get(id)];
    const slots = Object.keys(drafts).map((slot) => [slot, draftFrom2(drafts[slot], game, copy)]);
    store.item(`drafts ${id}`).set(Object.fromEntries(slots));
  }

  // With the storage full, the new values are only in memory, so the old ones have to stay.
  if (store.works()) for (const name of names) storage().removeItem(name);
}
