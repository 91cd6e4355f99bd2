/** The results that the reader opened last. */

import { siteRoot } from "../shared/site.js";
import { Kept } from "../store/kept.js";

/** @import { Listing } from "../catalog/main.js" */

const MOST = 8;
const kept = new Kept("recent", { format: 1, opened: /** @type {string[]} */ ([]) });

/**
 * An entry is known by its key, which outlasts a move to another page. A list is kept without its filters.
 * @param {Listing} listing
 */
function keyOf({ kind, book, id, url }) {
  return kind === "entry" ? `${book}/${id}` : `/${url.slice(siteRoot.length).split("?")[0]}`;
}

const readKeys = () => [kept.read().opened].flat();

/** @param {Listing} listing */
export function noteOpened(listing) {
  kept.write({ format: 1, opened: [...new Set([keyOf(listing), ...readKeys()])].slice(0, MOST) });
}

/**
 * The latest first, without those that are no longer in the site.
 * @param {Listing[]} listings
 * @returns {import("./ranking.js").Hit[]}
 */
export function openedLast(listings) {
  const keys = readKeys();
  const found = keys.length ? listings.filter((listing) => keys.includes(keyOf(listing))) : [];
  found.sort((a, b) => keys.indexOf(keyOf(a)) - keys.indexOf(keyOf(b)));
  return found.map((listing) => ({ listing, sentence: -1 }));
}
