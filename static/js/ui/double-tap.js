// When a tap changes the screen, the second half of a double tap would land on something else.

const NEAR_PX = 24;
const SOON_MS = 400;

let lastTap = { x: Number.NaN, y: Number.NaN };
let changedAt = Number.NEGATIVE_INFINITY;

/** Call this when the screen changes. For a moment, a tap where the last one was does nothing. */
export function ignoreSecondTap() {
  changedAt = performance.now();
}

/** @type {(event: Event, point: {clientX: number, clientY: number}) => void} */
function check(event, { clientX: x, clientY: y }) {
  const near = Math.hypot(x - lastTap.x, y - lastTap.y) < NEAR_PX;
  if (near && performance.now() - changedAt < SOON_MS) {
    if (event.cancelable) event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.type === "click") {
    lastTap = { x, y };
    changedAt = Number.NEGATIVE_INFINITY;
  }
}

// A click with no `detail` came from the keyboard. The keypad acts on a touch, before its click.
addEventListener("click", (event) => event.detail && check(event, event), true);
addEventListener("touchend", (event) => check(event, event.changedTouches[0]), true);
