/** What a link brings is a guest. It is stored under `tab/`, apart from the reader's own, until they keep it. */

import { parts } from "../shared/dom.js";

/**
 * Takes a link that the reader has dealt with out of the address. Instant navigation has also copied it into
 * the page's links to itself, such as the table of contents.
 * @param {...string} parameters
 */
export function dropFromAddress(...parameters) {
  const here = new URL(location.href);
  const link = here.searchParams.get(parameters[0]);
  if (link === null) return;
  /** @param {string} address */
  const without = (address) => {
    const url = new URL(address);
    if (url.pathname !== here.pathname || url.searchParams.get(parameters[0]) !== link) return address;
    for (const name of parameters) url.searchParams.delete(name);
    return url.href;
  };
  for (const anchor of /** @type {HTMLAnchorElement[]} */ (parts(document, `a[href*="${parameters[0]}="]`)))
    anchor.href = without(anchor.href);
  history.replaceState(history.state, "", without(here.href));
}
