// The page's screens, and the addresses that name them.

/** @import {Route} from "./types.js" */

const ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/.source;
const AFTER_THE_HASH = new RegExp(`^#(new|again|rules|take)?/?(${ID})?$`);
const A_GAMES_OWN_ADDRESS = new RegExp(`/games/(${ID})$`);

/** @type {(address: {pathname: string, hash: string}) => Route} */
export function routeOf({ pathname, hash }) {
  const [, screen, named] = hash.match(AFTER_THE_HASH) ?? [];
  const gameId = named ?? pathname.match(A_GAMES_OWN_ADDRESS)?.[1];
  return /** @type {Route} */ ({ screen: screen ?? (gameId ? "game" : "lobby"), gameId });
}

/** @type {(route: Route) => string} What follows the page's address, such as "#rules/ID". */
export function hashOf({ screen, gameId }) {
  const parts = [screen !== "game" && screen !== "lobby" && screen, gameId].filter(Boolean);
  return parts.length ? `#${parts.join("/")}` : "";
}
