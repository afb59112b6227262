// On every page of a group: if this phone holds entries, sends them and says what became of them.

/** @import {Page} from "../sync/types.js" */

import { _, ngettext } from "../rules/language.js";
import { unsentGames, unsentNotices } from "../screens/unsent.js";
import { keep } from "../sync/keep.js";
import { openLivePhone } from "../sync/live.js";
import { oldPrefixes } from "../sync/migrations/migrate.js";
import { pastKeeper } from "../sync/past.js";
import { attempt, prefixOf } from "../sync/storage.js";
import { byId, h, redraw } from "../ui/dom.js";

const place = byId("unsent");
/** @type {Page} */
const page = JSON.parse(place.dataset.page ?? "");
const atHome = location.pathname === page.urls.home;
const lockedOut = "lockedOut" in place.dataset;

function holdsEntries() {
  const own = ["entry ", "kept ", "put back"].map((start) => prefixOf(page.group) + start);
  const starts = [...own, ...Object.values(oldPrefixes(page))];
  const names = attempt(() => Object.keys(localStorage)) ?? [];
  return names.some((name) => starts.some((start) => name.startsWith(start)));
}

function send() {
  const phone = openLivePhone(page, draw, { polls: false });
  const keepPast = atHome ? pastKeeper(phone) : null;
  const { size } = unsentGames(phone);

  function draw() {
    const sent = size > 0 && !phone.unsent().length;
    const words = ngettext(
      "This phone has sent {count} game.",
      "This phone has sent {count} games.",
      size,
    );
    // The home page refreshes itself. Any other was drawn before they arrived.
    const reload = !atHome && h("a", { href: location.pathname + location.search }, _("Reload"));
    redraw(place, [
      sent && h("p.notice.good", { role: "status" }, words, " ", reload),
      unsentNotices(phone, draw),
    ]);
    keepPast?.();
  }
}

// At home the phone also takes a copy of the group and its past. Locked out, it learns to forget that copy.
if (atHome || lockedOut || holdsEntries()) send();
if (atHome && !lockedOut) keep(page, document.documentElement.lang);
