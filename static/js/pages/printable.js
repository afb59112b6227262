// The buttons above a printout that is shown as a page.

const back = document.getElementById("back");
back?.addEventListener("click", (event) => {
  if (!document.referrer || history.length < 2) return;
  event.preventDefault();
  history.back();
});

const printButton = document.getElementById("print");
if (printButton) {
  printButton.hidden = false;
  printButton.addEventListener("click", () => print());
}

/**
 * The PDF is fetched before the button shows, as Safari shares only straight after a tap.
 * @param {HTMLElement} button
 */
async function offerToShare(button) {
  const { pdf = "", filename = "" } = button.dataset;
  const answer = await fetch(pdf);
  const type = "application/pdf";
  if (answer.headers.get("Content-Type") !== type) return;
  const files = [new File([await answer.blob()], filename, { type })];
  if (!navigator.canShare({ files })) return;
  // Closing the share sheet rejects the promise.
  button.addEventListener("click", () => navigator.share({ files }).catch(() => {}));
  button.hidden = false;
}

// With plain HTTP there is no share sheet, and the print dialog's Share button has to do.
const shareButton = document.getElementById("share");
if (shareButton && "canShare" in navigator) offerToShare(shareButton).catch(() => {});
