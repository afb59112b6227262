// The board for a TV or tablet. It only shows, and follows its table on to the next game.

import { sheetOf } from "../game/sheet.js";
import { connect } from "../phone/connection.js";
import { stayAvailable } from "../phone/device.js";
import { h, redraw } from "../table/dom.js";
import { heading } from "../table/views/header.js";
import { chart, standings } from "../table/views/standings.js";
import { winnerLine } from "../table/words.js";

// Long enough to see who won, even when the rematch starts at once.
const APPLAUSE_MS = 5000;
const GONE = { lockedOut: "This link was replaced", binned: "This game is in the bin" };

const page = JSON.parse(document.getElementById("page").textContent);
const link = connect(page, page.game, null, draw);
let playingUntil = Number.NEGATIVE_INFINITY;

function draw() {
  const sheet = sheetOf(link.game);
  if (!sheet.finished) playingUntil = performance.now();
  if (link.nextGame && performance.now() - playingUntil > APPLAUSE_MS) {
    playingUntil = Number.POSITIVE_INFINITY; // Asking twice would cancel the first request.
    location.replace(location.pathname.replace(link.game.id, link.nextGame.id));
  }
  const [title, deal] = heading(sheet);
  const gone = GONE[link.refusal?.trouble];
  redraw(document.getElementById("top"), [
    h("h1", gone ?? (sheet.finished ? winnerLine(sheet) : title)),
    h(
      "p.state",
      { is: { worry: !link.online }, role: "status" },
      !gone && (link.online ? "Live" : "Offline"),
    ),
    !gone && deal,
  ]);
  redraw(document.getElementById("main"), gone ? [] : [standings(sheet), chart(link)]);
}

draw();
stayAvailable(page.urls.worker, () => true);
