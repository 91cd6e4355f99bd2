/** The facts that were last set, which the GM screen shows. Each book has its own, since two games may name a fact alike. */

import { Kept } from "./kept.js";

/** @typedef {Kept<{format: number, books: Record<string, string>, link?: string}>} Situations */

/** @type {Situations} */
export const ownSituations = new Kept("situations", { format: 1, books: {} });
/** Those of the shared screen that came in `link`. @type {Situations} */
export const guestSituations = new Kept("tab/situations", { format: 1, books: {} });

/**
 * @param {string} book
 * @param {Situations} [from]
 */
export function readSituation(book, from = ownSituations) {
  return new URLSearchParams(String(new Map(Object.entries(from.read().books ?? {})).get(book) ?? ""));
}

/**
 * @param {string} book
 * @param {URLSearchParams} query
 * @param {Situations} [into]
 */
export function keepSituation(book, query, into = ownSituations) {
  into.change((saved) => Object.assign(saved, { books: { ...saved.books, [book]: String(query) } }));
}
