/** The keyboard in the open search. Material knows only its own results, and closes on Tab. */

import { around, part, parts } from "../shared/dom.js";

const STOPS = "[data-result] > a, .rb-more, .md-search-result :is(a[href], summary)";

/**
 * @param {HTMLInputElement} box
 * @param {HTMLInputElement} toggle Material's checkbox, which is checked while the search is open.
 * @param {() => boolean} openFirst Says whether an entry will be opened.
 */
export function watchSearchKeys(box, toggle, openFirst) {
  const dialog = /** @type {HTMLElement} */ (around(box, ".md-search"));

  /** @param {number} step */
  const moveBy = (step) => {
    const shown = parts(dialog, STOPS).filter(
      (stop) => !stop.hidden && (stop.localName === "summary" || !stop.closest("details:not([open])")),
    );
    const stops = [box, ...shown];
    const row = around(document.activeElement, "[data-result]");
    const here = row ? part(row, "a") : /** @type {HTMLElement} */ (document.activeElement);
    stops.at((Math.max(stops.indexOf(here), 0) + step) % stops.length)?.focus();
  };

  /**
   * @param {KeyboardEvent} event
   * @returns Whether Material must not hear of it.
   */
  const onSearchKey = (event) => {
    const { key, target } = event;
    if (key === "Tab" || key === "Shift") return true;
    if (around(target, ".rb-entries select")) return key !== "Escape";
    const row = around(target, "[data-result]");
    if (key === "ArrowDown" || key === "ArrowUp") moveBy(key === "ArrowDown" ? 1 : -1);
    else if (row && (key === "ArrowRight" || key === "ArrowLeft"))
      part(row, around(target, "a") ? "button" : "a").focus();
    else if (key !== "Enter" || target !== box || !openFirst())
      return (key === " " || key === "Enter") && around(target, ".rb-entries button") !== null;
    event.preventDefault();
    return true;
  };

  addEventListener(
    "keydown",
    (event) => {
      const isPlain = !(event.isComposing || event.ctrlKey || event.metaKey || event.altKey);
      if (toggle.checked && isPlain && onSearchKey(event)) event.stopPropagation();
    },
    true,
  );
  addEventListener("focusin", ({ target }) => {
    if (toggle.checked && target !== toggle && !around(target, ".md-search")) toggle.click();
  });
}
