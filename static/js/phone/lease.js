// Lets one tab at a time send the outbox. The Web Locks API would do, but plain HTTP lacks it.
//
// The server would take each entry once in any case. This keeps tabs from overwriting each other's
// notes of what has been sent.

/** @import {Shelf} from "./types.js" */

import { newId } from "./outbox.js";

// Longer than a request may take. A tab that is frozen or killed holds the others up no longer.
const LEASE_MS = 5000;

/** @param {Shelf<{tab: string, since: number}>} shelf */
export function openLease(shelf) {
  const tab = newId();
  return {
    /** Gives false while another tab is sending. */
    take() {
      const [held, since] = [shelf.get(), Date.now()];
      if (held && held.tab !== tab && Math.abs(since - held.since) < LEASE_MS) return false;
      shelf.set({ tab, since });
      return true;
    },
    release() {
      if (shelf.get()?.tab === tab) shelf.set(null);
    },
  };
}
