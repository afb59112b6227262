// Wires each <button hidden data-share-text="…" data-share-picture="URL"> on an ordinary page.

import { share } from "../ui/share.js";

for (const button of document.querySelectorAll("button")) {
  const { shareText: text, sharePicture: pictureUrl } = button.dataset;
  if (!text) continue;
  button.hidden = false;
  button.addEventListener("click", () => share({ text, pictureUrl }));
}
