// These views are rare and can appear on any page, so they bring their own stylesheet.

const link = document.createElement("link");
link.rel = "stylesheet";
link.href = new URL("../../css/game/trouble.css", import.meta.url).href;
document.head.append(link);
