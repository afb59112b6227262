// On an ordinary page: sends what is waiting, and shows whatever stays.

/** @import {Phone, PhonePage} from "../../sync/types.js" */

import { counted } from "../../rules/words.js";
import { openPhone } from "../../sync/phone.js";
import { h, redraw } from "../../ui/dom.js";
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
    // This page was made before those entries arrived. Reloading it unasked could lose typing.
    const refresh = h("a", { href: location.pathname + location.search }, "Refresh this page");
    const news = `This phone has sent its entries for ${counted(sent, "game")}. `;
    // A last tap at the table that is on its way is not worth moving the page for.
    const onItsWay = unsent.every((id) => phone.waiting(id).sending && !phone.waiting(id).onlyHere);
    redraw(box, [
      sent > 0 && h("p.notice.good", { role: "status" }, news, refresh),
      !(phone.online() && onItsWay) && unsentList(phone, ways),
    ]);
  }

  /** @param {string} id */
  function ways(id) {
    const open = h("a.button", { href: `${page.urls.home}table#${id}` }, "Open");
    return h("div.ways", !phone.trouble(null) && open, discardGame(phone, id));
  }

  draw();
  phone.fetchGroup();
  return phone;
}
