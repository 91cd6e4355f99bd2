/** The results that the reader opened last. */

import { siteRoot } from "../shared/site.js";
import { Kept } from "../store/kept.js";

/** @import { Listing } from "../catalog/main.js" */

const MOST = 8;
const kept = new Kept("recent", { format: 1, opened: /** @type {string[]} */ ([]) });

/**
 * An entry is known by its key, which outlasts a move to another page. Rows share an address, and a list's
 * filters are in its name, so those have the name and place on further lines.
 * @param {Listing} listing
 */
function keyOf({ kind, book, id, name, place, url }) {
  if (kind === "entry") return `${book}/${id}`;
  return `/${url.slice(siteRoot.length)}${kind === "row" || url.includes("?") ? `\n${name}\n${place}` : ""}`;
}

const readKeys = () => [kept.read().opened].flat().map(String);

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
  const known = new Map(keys.length ? listings.map((listing) => [keyOf(listing), listing]) : []);
  return keys.flatMap((key) => {
    const [address, name] = key.split("\n");
    const list = known.get(address.split("?")[0]);
    const listing =
      known.get(key) ?? (list?.kind === "list" && { ...list, name, url: siteRoot + address.slice(1) });
    return listing ? { listing, sentence: -1 } : [];
  });
}
