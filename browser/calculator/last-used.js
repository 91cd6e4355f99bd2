/** Keeps each book's stored situation up to date with a page's calculators, unless they show someone's link. */

import { keepSituation, readSituation } from "../store/situations.js";
import { setPicks } from "./address.js";
import { bookIdOf, isUnset, stateOf } from "./situation.js";
import { spell } from "./wording.js";

/** The books for which this page shows a link's situation. Their own stays as it is until the reader decides. */
export const guestBooks = new Set();

/** @param {Model[]} models Those of a page that the reader has just come to. */
export function findGuests(models) {
  guestBooks.clear();
  for (const model of models.filter(isGuest)) guestBooks.add(bookIdOf(model));
}

/**
 * Whether the address has set a situation, and the reader has another one to lose.
 * @param {Model} model
 */
function isGuest(model) {
  const queries = [new URLSearchParams(location.search), readSituation(bookIdOf(model))];
  const [linked, own] = queries
    .map((query) => stateOf(model, query))
    .map(({ facts, picks }) => [...facts, picks]);
  return !queries.some((query) => isUnset(model, query)) && String(linked) !== String(own);
}

/**
 * The book's stored situation follows the calculator that was last used or pinned, and the GM screen shows it.
 * @param {Model} model
 * @param {URLSearchParams} query
 */
export function remember(model, query) {
  const book = bookIdOf(model);
  const kept = readSituation(book);
  guestBooks.delete(book);
  const { facts, picks } = stateOf(model, query);
  const usual = stateOf(model).facts;
  // What is left out follows the character.
  for (const [id, value] of facts) {
    if (value === usual.get(id)) kept.delete(id);
    else kept.set(id, spell(value));
  }
  if (model.budget) setPicks(model, kept, picks);
  keepSituation(book, kept);
}
