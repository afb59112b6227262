// What only the group's history can add to a result: records, personal bests and the picture.

/** @import {Game} from "../../rules/types.js" */
/** @import {State} from "./types.js" */
/** @typedef {{setting: string, feats: string[], night: string}} Occasion */

import { share } from "../../ui/share.js";
import { gameText, howTheNightStands } from "./story.js";

/** @type {WeakMap<Game, Occasion | null>} Null while the server is being asked. */
const occasions = new WeakMap();

/** @param {State} state Whether the server has this game exactly as it is on screen. */
const inStep = ({ phone, gameId }) => phone.online() && !phone.waiting(gameId).entries;

/** @type {(state: State) => Occasion} Until the server answers, it is what this phone knows. */
export function occasionOf(state) {
  const { phone, sheet } = state;
  const { game } = sheet;
  if (sheet.finished && !occasions.has(game) && inStep(state)) {
    occasions.set(game, null);
    phone.api(`games/${game.id}/occasion`).then((answer) => {
      occasions.set(game, /** @type {Occasion | null} */ (answer));
      state.draw();
    });
  }
  const thatNight = phone.games().filter((other) => other.game.playedOn === game.playedOn);
  return occasions.get(game) ?? { setting: "", feats: [], night: howTheNightStands(thatNight) };
}

/** @param {State} state */
export function shareGame(state) {
  const { sheet, phone } = state;
  const { feats, night } = occasionOf(state);
  const picture = `${phone.page.urls.home}games/${sheet.game.id}/result.png`;
  state.update();
  share({
    text: gameText(sheet, phone.group()?.name ?? "Sparts", [...feats, night]),
    pictureUrl: inStep(state) ? `${picture}?v=${sheet.game.revision}` : undefined,
  });
}
