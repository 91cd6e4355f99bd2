/** The keyboard in the open search. The theme knows only its own results, and closes on Tab. */

import { around, part, parts } from "../shared/dom.js";
import { searchBox } from "../theme/page.js";
import { dialog, FULL_TEXT_STOPS, isSearchOpen } from "../theme/search-dialog.js";

const STOPS = `[data-result] > a, .rb-more, ${FULL_TEXT_STOPS}`;

/** @param {() => boolean} openFirst Says whether an entry will be opened. */
export function watchSearchKeys(openFirst) {
  /** @param {number} step */
  const moveBy = (step) => {
    const shown = parts(dialog, STOPS).filter(
      (stop) => !stop.hidden && (stop.localName === "summary" || !stop.closest("details:not([open])")),
    );
    const stops = [searchBox, ...shown];
    const row = around(document.activeElement, "[data-result]");
    const here = row ? part(row, "a") : /** @type {HTMLElement} */ (document.activeElement);
    stops.at((Math.max(stops.indexOf(here), 0) + step) % stops.length)?.focus();
  };

  /**
   * @param {KeyboardEvent} event
   * @returns Whether the theme must not hear of it.
   */
  const onSearchKey = (event) => {
    const { key, target } = event;
    if (key === "Tab" || key === "Shift") return true;
    if (around(target, ".rb-entries select, .rb-card, [data-card]")) return key !== "Escape";
    const row = around(target, "[data-result]");
    const card = dialog.querySelector("[data-card]");
    if (key === "ArrowDown" || key === "ArrowUp") moveBy(key === "ArrowDown" ? 1 : -1);
    else if (card && (key === "PageDown" || key === "PageUp"))
      card.scrollBy(0, card.clientHeight * (key === "PageDown" ? 0.8 : -0.8));
    else if (row && (key === "ArrowRight" || key === "ArrowLeft"))
      part(row, around(target, "a") ? "button" : "a").focus();
    else if (key !== "Enter" || target !== searchBox || !openFirst())
      return (key === " " || key === "Enter") && around(target, ".rb-entries button") !== null;
    event.preventDefault();
    return true;
  };

  addEventListener(
    "keydown",
    (event) => {
      const isPlain = !(event.isComposing || event.ctrlKey || event.metaKey || event.altKey);
      if (isSearchOpen() && isPlain && onSearchKey(event)) event.stopPropagation();
    },
    true,
  );
}
