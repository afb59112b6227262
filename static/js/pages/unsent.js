// The home page points to any game for which this phone still holds entries.

import { gamesWith, stored } from "../phone/storage.js";

const template = document.getElementById("unsent");
for (const url of gamesWith("outbox").filter((url) => url.startsWith(location.pathname))) {
  const outbox = stored("outbox", url);
  const notice = template.content.firstElementChild.cloneNode(true);
  notice.querySelector("span").textContent = outbox.get()[0].names.join(", ");
  notice.querySelector("a").href = url;
  notice.querySelector("button").addEventListener("click", () => {
    if (!confirm("Discard these entries for good?")) return;
    outbox.set(null);
    notice.remove();
  });
  template.before(notice);
}
