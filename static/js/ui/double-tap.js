// When a tap changes the screen, the second half of a double tap would land on something else.

let lastTap = { x: Number.NaN, y: Number.NaN };
let ignored = { px: 0, until: 0 };

/** Call this when the screen changes. For `ms`, a tap within `px` of the last one does nothing. */
export function ignoreSecondTap({ ms = 400, px = 24 } = {}) {
  ignored = { px, until: performance.now() + ms };
}

/** @type {(event: Event, point: {clientX: number, clientY: number}) => void} */
function check(event, { clientX: x, clientY: y }) {
  if (Math.hypot(x - lastTap.x, y - lastTap.y) < ignored.px && performance.now() < ignored.until) {
    if (event.cancelable) event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    lastTap = { x, y };
    ignored = { px: 0, until: 0 };
  }
}

// A click with no `detail` came from the keyboard. The keypad acts on a touch, before its click.
addEventListener("click", (event) => event.detail && check(event, event), true);
addEventListener("touchend", (event) => check(event, event.changedTouches[0]), true);
