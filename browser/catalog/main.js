/** Every entry of the site by name, for search and for following one that was renamed. */

import { fetchData, siteRoot } from "../shared/site.js";
import { foldedWords, squeezed } from "./folding.js";

/**
 * @typedef {object} Listing
 * @property {string} book
 * @property {string} id
 * @property {string} name
 * @property {string} page
 * @property {string} category
 * @property {string[]} aliases
 * @property {string[]} was
 * @property {number} run Which file holds its definition.
 * @property {string | undefined} definition Nothing, until that file has come.
 * @property {string} words The folded words of its name, category, tags and definition, between spaces.
 */

/** @type {Listing[] | undefined} */
let listings;
/** @type {Listing[][]} */
const runs = [[]];

/** Rejects if the network fails. */
export async function fetchCatalog() {
  const names = /** @type {Names} */ (await fetchData("search/names"));
  if (listings) return listings;
  const pages = names.pages.map((page) => siteRoot + page);
  listings = [];
  for (const [book, rows] of names.books) {
    for (const [id, name, at, category, aliases = [], was = []] of rows) {
      if (runs[runs.length - 1].length === names.runs[runs.length - 1]) runs.push([]);
      const [page, run] = [pages[at], runs.length - 1];
      const listing = { book, id, name, page, category, aliases, was, run, definition: undefined, words: "" };
      runs[run].push(listing);
      listings.push(listing);
    }
  }
  return listings;
}

/** @param {number} run */
export async function loadDefinitions(run) {
  const [rows] = await Promise.all([fetchData(`search/definitions/${run}`), fetchCatalog()]);
  for (const [at, listing] of (runs[run] ?? []).entries()) {
    if (listing.words) return;
    const row = /** @type {DefinitionRow[]} */ (rows)[at];
    listing.definition = row[0];
    listing.words = ` ${foldedWords([listing.name, listing.category, ...row].join(" ")).join(" ")} `;
  }
}

/** The runs whose definitions haven't come yet. */
export function awaitedRuns() {
  return runs.flatMap(([first], run) => (first && !first.words ? [run] : []));
}

/**
 * What an entry that is gone from its book goes by now. Another book's entry of that name is another rule.
 * @param {string} key
 * @param {string} name Its name back then, if that is known.
 * @returns {Promise<string | undefined>} Nothing, if it was deleted or could be either of two.
 */
export async function followKey(key, name) {
  const [book, id] = key.split("/");
  const shelf = (await fetchCatalog()).filter((listing) => listing.book === book);
  const former = [id, name].filter(Boolean).map(squeezed);
  /** @type {((listing: Listing) => boolean)[]} */
  const clues = [
    (listing) => listing.was.includes(id),
    (listing) => former.includes(squeezed(listing.name)),
    (listing) => listing.aliases.some((alias) => former.includes(squeezed(alias))),
  ];
  for (const clue of clues) {
    const found = shelf.filter(clue);
    if (found.length === 1) return `${book}/${found[0].id}`;
  }
  return undefined;
}
