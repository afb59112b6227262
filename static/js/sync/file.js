// The phone's entries as a file. Importing it is the same as receiving them from the phone.

/** @import {Phone} from "./types.js" */

import { tonight } from "./evening.js";

/** @param {Phone} phone */
export const fileOf = (phone) =>
  JSON.stringify({ format: "sparts-entries", version: 3, entries: phone.entries() });

/** @param {Phone} phone */
export function saveFile(phone) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([fileOf(phone)], { type: "application/json" }));
  link.download = `sparts-games-${tonight()}.json`;
  link.click();
}
