/** The saved files. Each is kept under its path and hash, so deploys share whatever has not changed. */

import { cacheName, workerRoot } from "./worker-scope.js";

const AT_ONCE = 4;
const SAVED_WITH = "x-rulebinder-version";

/** @param {string} path */
export function addressOf(path) {
  return workerRoot + path.split("/").map(encodeURIComponent).join("/");
}

/**
 * @param {Deploy} deploy
 * @param {string} path
 */
export function keyOf(deploy, path) {
  return `${addressOf(path)}?${deploy.files[path][0]}`;
}

/**
 * A page that differs from the saved one only in the version of its scripts is not fetched again, so
 * here it gets this deploy's.
 * @param {Deploy} deploy
 * @param {string} path
 */
export async function savedFile(deploy, path) {
  const saved = await caches.match(keyOf(deploy, path), { cacheName });
  const version = saved?.headers.get(SAVED_WITH);
  if (!saved || deploy.files[path][1] !== "page" || version === deploy.version) return saved;
  return new Response((await saved.text()).replaceAll(`?v=${version}`, `?v=${deploy.version}`), saved);
}

/**
 * Whether the server has a deploy with this id or version right now.
 * @param {string} name
 */
export async function isLive(name) {
  const script = await fetch(location.href, { cache: "no-cache" });
  return (await script.text()).includes(`"${name}"`);
}

/**
 * Hosts add to pages and minify them, so a page is known by its stamp and not by its bytes.
 * @param {Deploy} deploy
 * @param {string} path
 * @param {Blob} body
 */
async function belongsTo(deploy, path, body) {
  const [hash, keeping] = deploy.files[path];
  if (keeping === "page") {
    const text = await body.text();
    return text.includes(hash) && text.includes(`?v=${deploy.version}`);
  }
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0"))
    .join("")
    .startsWith(hash);
}

/**
 * @param {Deploy} deploy
 * @param {string} path
 * @param {Response} response
 * @param {boolean} [isTrusted]
 * @returns Whether it was the deploy's own file, and so was saved.
 */
export async function saveFile(deploy, path, response, isTrusted = false) {
  const body = await response.blob();
  if (!isTrusted && !(await belongsTo(deploy, path, body))) return false;
  // The host's other headers stay, its security policy among them.
  const headers = new Headers(response.headers);
  for (const name of ["content-encoding", "content-length", "content-range", "vary"]) headers.delete(name);
  headers.set(SAVED_WITH, deploy.version);
  await (await caches.open(cacheName)).put(keyOf(deploy, path), new Response(body, { headers }));
  return true;
}

/**
 * @param {Deploy} deploy
 * @param {string} path
 */
async function download(deploy, path) {
  // The browser may have the file already, and what is stale shows in the check.
  const usual = addressOf(path).replace(/\/index\.html$/, "/");
  const first = await fetch(usual, { cache: "force-cache", priority: "low" }).catch(() => null);
  if (first && (await saveFile(deploy, path, first).catch(() => false))) return;
  const fresh = await fetch(`${addressOf(path)}?fresh=${Date.now()}`, { cache: "no-store", priority: "low" });
  const isLoose = deploy.files[path][1] === "loose" && fresh.status < 500 && (await isLive(deploy.id));
  if (isLoose && !fresh.ok) return;
  if (!(await saveFile(deploy, path, fresh, isLoose)))
    throw new Error(`${path} is not the file of this deploy, so the site is not saved yet.`);
}

/**
 * Rejects unless the deploy is whole. What did arrive is kept for the next try.
 * @param {Deploy} deploy
 */
export async function saveDeploy(deploy) {
  const cache = await caches.open(cacheName);
  const waiting = Object.keys(deploy.files).filter((path) => deploy.files[path][1] !== "asked");
  const work = async () => {
    for (let path = waiting.pop(); path; path = waiting.pop()) {
      if (!(await cache.match(keyOf(deploy, path)))) await download(deploy, path);
    }
  };
  const ends = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
  for (const end of ends) if (end.status === "rejected") throw end.reason;
}

/**
 * Players of sound and film ask for a part at a time.
 * @param {Response} whole
 * @param {string | null} range
 */
export async function rangeOf(whole, range) {
  const [, from, to] = /^bytes=(\d+)-(\d*)$/.exec(range ?? "") ?? [];
  if (!from) return whole;
  const body = await whole.blob();
  const end = Math.min(to ? Number(to) + 1 : body.size, body.size);
  if (Number(from) >= end) return new Response(null, { status: 416 });
  const headers = { "content-type": body.type, "content-range": `bytes ${from}-${end - 1}/${body.size}` };
  return new Response(body.slice(Number(from), end), { status: 206, headers });
}
