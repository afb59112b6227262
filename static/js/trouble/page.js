// On an ordinary page: sends what is waiting, and shows whatever stays.

/** @import {Phone, PhonePage} from "../phone/types.js" */

import { counted } from "../game/words.js";
import { openPhone } from "../phone/phone.js";
import { h, redraw } from "../table/dom.js";
import { discardGame, unsentList } from "./unsent.js";

/** @type {(box: HTMLElement, page: PhonePage) => Phone} */
export function sendAndShow(box, page) {
  const phone = openPhone(page, draw);
  /** @type {Set<string>} */
  const waited = new Set();

  function draw() {
    const unsent = phone.unsent();
    for (const id of unsent) waited.add(id);
    const sent = [...waited].filter((id) => !unsent.includes(id) && phone.delivered(id)).length;
    // This page was made before those games arrived. Reloading it unasked could lose typing.
    const again = h("a", { href: location.pathname + location.search }, "Show them here");
    /** @param {string} id */
    const open = (id) => h("a.button", { href: `${page.urls.home}table#${id}` }, "Open");
    redraw(box, [
      h(
        "div",
        { role: "status" },
        sent > 0 && h("p.notice.good", `${counted(sent, "game")} sent from this phone. `, again),
      ),
      unsentList(phone, (id) =>
        h("div.ways", !phone.trouble(null) && open(id), discardGame(phone, id)),
      ),
    ]);
  }
  draw();
  phone.fetchGroup();
  return phone;
}
