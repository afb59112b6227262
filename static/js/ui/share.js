// Shows a result as a picture and as text, and hands either to the phone's share sheet.
// Plain HTTP has no share sheet. There the picture is pressed and held, and the text is copied.

import { _ } from "../rules/language.js";
import { button, h, redraw } from "./dom.js";

/** @param {{text: string, pictureUrl?: string}} result */
export async function share({ text, pictureUrl }) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.className = "share";
  dialog.setAttribute("aria-label", _("Share"));
  dialog.onclose = () => dialog.remove();
  dialog.onclick = ({ target }) => target === dialog && dialog.close();
  const hasSheet = "share" in navigator;
  /** @type {File[] | undefined} The picture, once it is ready for the share sheet. */
  let files;
  let showsPicture = Boolean(pictureUrl);
  let note = pictureUrl ? _("Drawing the picture…") : "";

  /** @param {string} words */
  function say(words) {
    note = words;
    draw();
  }

  /** @param {{target: HTMLImageElement}} event */
  async function loaded({ target }) {
    const picture = hasSheet ? [await asFile(target)] : [];
    if (hasSheet && navigator.canShare({ files: picture })) files = picture;
    say(files ? "" : _("Press and hold the picture to send or save it."));
  }

  function failed() {
    showsPicture = false;
    say(_("The server could not draw the picture just now."));
  }

  /** @param {ShareData} what */
  const send = (what) =>
    navigator.share(what).then(
      () => dialog.close(),
      // Closing the share sheet is not a failure.
      (error) => error.name === "AbortError" || say(_("It could not be shared. Copy it instead.")),
    );

  function copy() {
    dialog.querySelector("textarea")?.select();
    // Unlike the clipboard API, this also works on plain HTTP.
    const copied = document.execCommand("copy");
    say(copied ? _("Copied. Paste it into your chat.") : _("Select the text and copy it."));
  }

  function draw() {
    const picture = { src: pictureUrl, alt: _("The result as a picture"), onload: loaded };
    const rows = Math.min(text.split("\n").length + 1, showsPicture ? 3 : 12);
    redraw(
      dialog,
      h(
        "div",
        h("div.picture", showsPicture && h("img", { ...picture, onerror: failed })),
        h("p", { role: "status" }, note),
        h("textarea", { readonly: true, rows, value: text, "aria-label": _("The result as text") }),
        h(
          "div.buttons",
          button(".button", () => dialog.close(), _("Close")),
          button(
            ".button",
            copy,
            { is: { primary: !hasSheet }, autofocus: true },
            _("Copy the text"),
          ),
          hasSheet &&
            button(
              ".button",
              () => send({ text }),
              { is: { primary: !files } },
              _("Share the text"),
            ),
          files && button(".button.primary", () => send({ files }), _("Share the picture")),
        ),
      ),
    );
  }

  draw();
  dialog.showModal();
}

/** @param {HTMLImageElement} image Copied from the page, so that the server draws it only once. */
async function asFile(image) {
  const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return new File([await canvas.convertToBlob()], "sparts.png", { type: "image/png" });
}
