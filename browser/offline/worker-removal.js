/** Takes the place of the service worker where there should be none, and removes both itself and the saved site. */

import { cacheName, worker } from "./worker-scope.js";

async function leave() {
  const tabs = await worker.clients.matchAll();
  await caches.delete(cacheName);
  await worker.registration.unregister();
  // These tabs show the saved site, and would now get their cards from the live one.
  for (const tab of tabs) tab.postMessage({ rulebinder: "removed" });
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(leave()));
