/** Filters that live in the address's query, so that Back, a reload and a copied link show the same things. */

/** @type {((query: URLSearchParams) => void)[]} */
const views = [];

/**
 * Calls back on every page and at every change of its address, before the reader's place is restored.
 * @param {(query: URLSearchParams) => void} show Makes the page agree with the query.
 */
export function onFilters(show) {
  views.push(show);
}

export function showFilters() {
  for (const show of views) show(new URLSearchParams(location.search));
}

/**
 * Changes the address without adding a step to Back. Its anchor goes, since the filter may hide that.
 * @param {string} name
 * @param {string} value Empty, to take the filter off.
 */
export function setFilter(name, value) {
  const url = new URL(location.href);
  if (value) url.searchParams.set(name, value);
  else url.searchParams.delete(name);
  url.hash = "";
  history.replaceState(history.state, "", url);
  showFilters();
}
