/** A guest is a party, screen or situation that a link has brought. It stays apart from the reader's own. */

import { rewriteHistory } from "../shared/place.js";

/**
 * Takes a link that the reader has dealt with out of the address.
 * @param {...string} parameters
 */
export function dropFromAddress(...parameters) {
  const url = new URL(location.href);
  if (!url.searchParams.has(parameters[0])) return;
  for (const name of parameters) url.searchParams.delete(name);
  rewriteHistory(url);
}
