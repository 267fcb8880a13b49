/** A page's side of the service worker. Plain HTTP has none, and then nothing happens here. */

/** @param {{keep: string} | {forget: string}} message */
async function tell(message) {
  const workers = globalThis.navigator?.serviceWorker;
  if (!workers) return;
  // Registering needs the network, and private windows refuse it; neither should stop the page.
  workers.register("/service-worker.js").catch(() => {});
  (await workers.ready).active?.postMessage(message);
}

const ask = () => tell({ keep: location.pathname });

/** Store this page and all that it can load, once it has finished loading for itself. */
export function keepOffline() {
  if (document.readyState === "complete") ask();
  else addEventListener("load", ask);
  addEventListener("online", ask);
}

/** @param {string} path of a link that was replaced or deleted */
export function forgetOffline(path) {
  tell({ forget: path });
}
