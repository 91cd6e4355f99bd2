/** On a phone Material holds the page still under the search, and scrolls back to that place once it closes. */

import { around } from "./dom.js";
import { addressed } from "./glossary.js";
import { onPage } from "./site.js";

/** Material notes a scroll in the history 100 ms after it, and would take that for the next page's place. */
const NOTED_MS = 120;

/** The address of the result that is being followed. */
let following = "";

/** With instant navigation, any scroll while the page is on its way can cost the jump to the rule. */
function land() {
  const isFollowed = following === location.href;
  following = "";
  if (!isFollowed) return;
  requestAnimationFrame(() => addressed()?.scrollIntoView({ behavior: "instant" }));
}

export function watchLeaving() {
  addEventListener("click", unlockBeforeLeaving, true);
  onPage(land);
}

/**
 * Lets the page go before a result is followed, so that it lands on its rule and Back returns to the old place.
 * @param {MouseEvent} event
 */
function unlockBeforeLeaving(event) {
  const { body } = document;
  const link = /** @type {HTMLAnchorElement | null} */ (around(event.target, ".md-search__output a"));
  if (link) following = link.href;
  const top = -Number.parseInt(body.style.top, 10);
  if (!link || !body.hasAttribute("data-md-scrolllock") || event.ctrlKey || event.metaKey) return;
  body.removeAttribute("data-md-scrolllock");
  body.style.top = "";
  if (!top) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  scrollTo({ top, behavior: "instant" });
  requestAnimationFrame(() => setTimeout(() => link.click(), NOTED_MS));
}
