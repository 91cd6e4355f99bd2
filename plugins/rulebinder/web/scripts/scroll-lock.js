/** On a phone Material holds the page still under the search, and scrolls back to that place once it closes. */

import { around } from "./dom.js";

/** Material notes a scroll in the history 100 ms after it, and would take that for the next page's place. */
const NOTED_MS = 120;

/**
 * Lets the page go before a result is followed, so that it lands on its rule and Back returns to the old place.
 * @param {MouseEvent} event
 */
export function unlockBeforeLeaving(event) {
  const { body } = document;
  const link = around(event.target, ".md-search__output a");
  const top = -Number.parseInt(body.style.top, 10);
  if (!link || !top || !body.hasAttribute("data-md-scrolllock") || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  body.removeAttribute("data-md-scrolllock");
  body.style.top = "";
  scrollTo({ top, behavior: "instant" });
  requestAnimationFrame(() => setTimeout(() => link.click(), NOTED_MS));
}
