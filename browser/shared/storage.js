/** What the site keeps in the browser. Where storage is blocked or full, it lasts until the page is closed. */

import { siteRoot } from "./site.js";

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * Sites on one origin share one storage, so each key holds the site's path.
 * @param {string} name
 */
export function storageKey(name) {
  return `rulebinder:${new URL(siteRoot).pathname}:${name}`;
}

/**
 * @param {string} name
 * @returns {unknown} Nothing, if it is missing or isn't JSON.
 */
export function readStored(name) {
  try {
    return JSON.parse(unsaved.get(name) ?? localStorage.getItem(storageKey(name)) ?? "");
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns Whether it will outlast the page.
 */
export function writeStored(name, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(storageKey(name), text);
    unsaved.delete(name);
    return true;
  } catch {
    unsaved.set(name, text);
    return false;
  }
}
