// An iPhone's Home Screen app shows a PDF with no way to go back, share or print. This cookie
// asks the server for a page with those buttons instead. Safari keeps separate cookies.

if ("standalone" in navigator && navigator.standalone) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
  document.cookie = "home-screen=1; path=/; samesite=lax";
}
