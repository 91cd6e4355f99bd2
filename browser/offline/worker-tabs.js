/** Which deploy each tab reads. A tab stays on the one that it opened with, until it is reloaded. */

import { keyOf } from "./worker-files.js";
import { cacheName, worker, workerRoot } from "./worker-scope.js";

/**
 * @typedef {object} Ledger
 * @property {Deploy[]} deploys Those that are saved, the newest first.
 * @property {Record<string, string>} tabs For each tab on an older deploy, that deploy's id.
 */

const LEDGER = `${workerRoot}?ledger`;

/** @type {Deploy} */
export const newest = self.rulebinder.deploy;
/** Tabs whose page came from the server, as one of a later deploy or of another site does. */
export const liveTabs = new Set();

/**
 * A worker is stopped whenever it is idle, so the ledger is kept in the cache.
 * @type {Promise<Ledger> | undefined}
 */
let ledger;

function readLedger() {
  ledger ??= caches
    .match(LEDGER, { cacheName })
    .then((saved) => saved?.json() ?? { deploys: [newest], tabs: {} });
  return ledger;
}

/** @param {Ledger} next */
async function writeLedger(next) {
  ledger = Promise.resolve(next);
  const cache = await caches.open(cacheName);
  await cache.put(LEDGER, new Response(JSON.stringify(next)));
  if (worker.registration.installing) return;
  const used = next.deploys.flatMap((deploy) => Object.keys(deploy.files).map((path) => keyOf(deploy, path)));
  const wanted = new Set([LEDGER, ...used]);
  await Promise.all((await cache.keys()).map((key) => wanted.has(key.url) || cache.delete(key)));
}

/** Another app on the origin may delete every cache but its own. */
export async function isWiped() {
  return !(await caches.match(LEDGER, { cacheName }));
}

/** The tabs that are open now stay where they are. The last deploy is kept anyway, for one that is loading. */
export async function takeOver() {
  const { deploys, tabs } = await readLedger();
  const open = await worker.clients.matchAll({ type: "all" });
  const staying = Object.fromEntries(open.map(({ id }) => [id, tabs[id] ?? deploys[0].id]));
  const read = [deploys[0].id, ...Object.values(staying)];
  const older = deploys.filter(({ id }) => id !== newest.id && read.includes(id));
  await writeLedger({ deploys: [newest, ...older], tabs: staying });
}

export async function dropUnusedDeploys() {
  const { deploys, tabs } = await readLedger();
  if (deploys.length === 1) return;
  const read = (await worker.clients.matchAll({ type: "all" })).map(({ id }) => tabs[id]);
  const kept = deploys.filter(({ id }) => id === newest.id || read.includes(id));
  if (kept.length < deploys.length) await writeLedger({ deploys: kept, tabs });
}

/**
 * @param {string} tab
 * @param {string | null} [version] That of the scripts, where the request tells it.
 * @returns {Promise<Deploy | undefined>} Nothing, if no saved deploy has that version.
 */
export async function deployOf(tab, version) {
  const { deploys, tabs } = await readLedger();
  const own = deploys.find(({ id }) => id === tabs[tab]) ?? newest;
  return [own, ...deploys].find((deploy) => !version || deploy.version === version);
}
