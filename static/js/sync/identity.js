// Who holds this phone. It is in cookies, which the server's pages read and set too.

/** @import {Browser, Page} from "./types.js" */

const SKIPPED = "nobody";
const LIFE_SECONDS = 400 * 24 * 60 * 60;

/** A UUID. `crypto.randomUUID` is missing on plain HTTP. */
export function newId() {
  const digits = [...crypto.getRandomValues(new Uint8Array(32))];
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () =>
    ((digits.pop() ?? 0) % 16).toString(16),
  );
}

/**
 * @param {Browser["document"]} jar
 * @param {string} path
 */
export const cookiesIn = (jar, path) => ({
  /** @param {string} name */
  read: (name) => jar.cookie.match(`(?:^|; )${name}=([\\w-]+)`)?.[1],
  /** @type {(name: string, value: string) => string} */
  write(name, value) {
    jar.cookie = `${name}=${value}; path=${path}; max-age=${LIFE_SECONDS}; samesite=lax`;
    return value;
  },
});

/**
 * @param {Page} page
 * @param {Browser["document"]} jar
 */
export function openIdentity({ group, urls }, jar) {
  const { read, write } = cookiesIn(jar, urls.root);
  const device = read("device") ?? write("device", newId());
  let answer = read(`me-${group}`);
  return {
    device,
    /** Whether "Who are you?" has been answered or skipped. */
    asked: () => answer !== undefined,
    playerId: () => (answer === undefined || answer === SKIPPED ? null : answer),
    /** @param {string | null} playerId Null skips the question. */
    choose(playerId) {
      answer = write(`me-${group}`, playerId ?? SKIPPED);
    },
    /** For when another page may have asked. */
    recheck() {
      answer = read(`me-${group}`) ?? answer;
    },
  };
}
