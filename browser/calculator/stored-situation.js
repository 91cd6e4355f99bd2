/** The facts that were last set, which the GM screen's calculators show. Each book has its own, since two games may name a fact alike. */

import { readStored, writeStored } from "../shared/storage.js";

const SITUATIONS_FORMAT = 1;

function storedSituations() {
  const { format = SITUATIONS_FORMAT, books } = Object(readStored("situations"));
  return format === SITUATIONS_FORMAT ? new Map(Object.entries(books ?? {})) : undefined;
}

/** @param {string} book */
export function readSituation(book) {
  return new URLSearchParams(String(storedSituations()?.get(book) ?? ""));
}

/**
 * What a newer version of the site has stored is left as it is.
 * @param {string} book
 * @param {URLSearchParams} query
 */
export function keepSituation(book, query) {
  const books = storedSituations()?.set(book, String(query));
  if (books) writeStored("situations", { format: SITUATIONS_FORMAT, books: Object.fromEntries(books) });
}
