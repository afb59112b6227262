// Keeps the screen from dimming. Browsers allow it only on a secure origin (HTTPS or localhost).

/** @param {() => boolean} wanted Asked again after every tap. */
export function holdScreenWhile(wanted) {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  async function update() {
    if (!wanted()) lock?.release();
    else if (!document.hidden && lock?.released !== false) {
      // The phone may refuse, for example when its battery is low.
      lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    }
  }
  update();
  for (const event of ["visibilitychange", "click"]) document.addEventListener(event, update);
}
