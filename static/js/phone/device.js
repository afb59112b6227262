// What only a secure origin (HTTPS or localhost) allows. On plain HTTP, none of it happens.

export function stayAvailable(workerUrl, wantsScreen) {
  navigator.serviceWorker
    ?.register(workerUrl)
    // Left to itself, a browser looks for a new release only once the network has gone quiet.
    .then((registration) => registration.active && registration.update())
    .then(() => navigator.serviceWorker.ready)
    .then((worker) => worker.active.postMessage({ keep: location.pathname }))
    .catch(() => {});

  let lock;
  async function holdScreen() {
    if (!wantsScreen()) lock?.release();
    else if (!document.hidden && lock?.released !== false) {
      // Refused when the battery is low, which is the phone's call.
      lock = await navigator.wakeLock?.request("screen").catch(() => {});
    }
  }
  holdScreen();
  for (const event of ["visibilitychange", "click"]) document.addEventListener(event, holdScreen);
}
