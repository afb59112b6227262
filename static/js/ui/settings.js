// What a phone remembers about its table screen, whichever game or group it shows.

const KEY = "sparts table settings";

/**
 * `text` is the step of the text size, from 0. `ownNumbersOn` is the date of the evening on which
 * this phone enters just its holder's numbers.
 */
export const settings = { text: 0, ownNumbersOn: "" };

/** @param {Partial<typeof settings>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  document.documentElement.dataset.text = `${settings.text}`;
  try {
    localStorage.setItem(KEY, JSON.stringify(settings));
  } catch {
    // With storage full or blocked, the choice lasts until the page is closed.
  }
}

try {
  Object.assign(settings, JSON.parse(localStorage.getItem(KEY) ?? "{}"));
} catch {
  // With storage blocked, the defaults apply.
}
document.documentElement.dataset.text = `${settings.text}`;
