// The page's screens, and the addresses that name them.

/** @import {Route} from "./types.js" */

const GAME_ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/.source;
const A_SCREEN = /^#(new|again|rules|disputes|past)(?:\/(.+))?$/;
const A_GAME = new RegExp(`(?:#|/games/)(${GAME_ID})$`);

/** @type {(address: {pathname: string, hash: string}) => Route} */
export function routeOf({ pathname, hash }) {
  const [, screen, id] = hash.match(A_SCREEN) ?? [];
  if (screen) return /** @type {Route} */ ({ screen, id });
  const [, gameId] = hash.match(A_GAME) ?? pathname.match(A_GAME) ?? [];
  return gameId ? { screen: "game", id: gameId } : { screen: "lobby" };
}

/** @type {(route: Route) => string} What follows the page's address, such as "#rules/ID". */
export function hashOf({ screen, id }) {
  const parts = [screen !== "game" && screen !== "lobby" && screen, id].filter(Boolean);
  return parts.length ? `#${parts.join("/")}` : "";
}
