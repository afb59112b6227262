// Each card replaces the page in the browser's history, so that one press of Back leaves it.

document.getElementById("trick")?.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link) return;
  event.preventDefault();
  location.replace(link.href);
});
