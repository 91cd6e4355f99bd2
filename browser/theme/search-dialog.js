/** The theme's search dialog, as the search for entries needs it. */

import { around, part } from "../shared/dom.js";
import { searchBox } from "./page.js";

const toggle = /** @type {HTMLInputElement} */ (part(document, "[data-md-toggle=search]"));
const scroller = part(document, ".md-search__scrollwrap");
let isScrolled = false;

export const dialog = part(document, ".md-search");
/** What the arrow keys stop at among the theme's full-text results. */
export const FULL_TEXT_STOPS = ".md-search-result :is(a[href], summary)";

export const isSearchOpen = () => toggle.checked;
export const closeSearch = () => toggle.checked && toggle.click();

/** Scrolling forces a layout, which is too slow to do at every key. */
export function scrollToTop() {
  if (isScrolled) scroller.scrollTop = 0;
}

/**
 * Puts a panel above the full-text results.
 * @param {HTMLElement} panel
 * @param {() => void} onQuery Called when the text in the box may have changed.
 * @param {() => void} onToggle Called when the dialog has opened or closed.
 */
export function joinSearch(panel, onQuery, onToggle) {
  part(document, ".md-search-result").before(panel);
  scroller.addEventListener("scroll", () => {
    isScrolled = scroller.scrollTop > 0;
  });
  // Material asks its index only when a key comes up, so it would miss what is pasted or dictated.
  searchBox.addEventListener("input", () => searchBox.dispatchEvent(new KeyboardEvent("keyup")));
  // Its suggestions and the form's reset change the text without an `input`.
  searchBox.addEventListener("keyup", onQuery);
  searchBox.form?.addEventListener("reset", () => setTimeout(onQuery));
  // It misses a focus that comes right after a close. The wait lets a tap on the icon open it first.
  searchBox.addEventListener("focus", () =>
    setTimeout(() => document.activeElement === searchBox && !toggle.checked && toggle.click()),
  );
  // As after "/", the last search is typed over.
  part(document, ".md-header [for=__search]").addEventListener("click", () => searchBox.select());
  toggle.addEventListener("change", () => {
    onToggle();
    // A box that kept the focus would swallow "/".
    if (!toggle.checked) around(document.activeElement, ".md-search :focus")?.blur();
  });
  addEventListener("focusin", ({ target }) => {
    if (target !== toggle && !around(target, ".md-search, .rb-card")) closeSearch();
  });
}
