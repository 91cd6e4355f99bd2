/** Patches to stock Material, for phones, the keyboard and screen readers. */

import { around, parts } from "../shared/dom.js";
import { onPage } from "./page.js";

const DRAWER = ".md-sidebar--primary";

/** @param {boolean} isOpen */
function setDrawer(isOpen) {
  const toggle = /** @type {HTMLInputElement | null} */ (document.getElementById("__drawer"));
  if (toggle && toggle.checked !== isOpen) toggle.click();
}

/**
 * On a narrow or zoomed screen the menu is a drawer that no key opens, and Tab walks through it unseen.
 * @param {FocusEvent} event
 */
function showFocus({ target }) {
  const drawer = around(target, `${DRAWER} :focus-visible`)?.closest(DRAWER);
  if (!drawer) return around(target, DRAWER) || setDrawer(false);
  if (getComputedStyle(drawer).position !== "fixed") return;
  setDrawer(true);
  for (const toggle of /** @type {HTMLInputElement[]} */ (parts(drawer, ".md-nav__toggle"))) {
    toggle.checked = Boolean(toggle.parentElement?.querySelector(":scope > .md-nav :focus"));
  }
  requestAnimationFrame(() => {
    for (const box of parts(drawer, "div, nav, ul")) box.scrollLeft = 0;
  });
}

/** Measuring every table at once would lay out all of a long page. */
const tableSizes = new ResizeObserver((changes) => {
  for (const { target } of changes) {
    if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
  }
});

function reachWideTables() {
  for (const box of parts(document, ".md-typeset__scrollwrap")) tableSizes.observe(box);
}

/**
 * For its table of contents Material measures every heading, which would lay out all of a long page.
 * Given an offset of 0, it takes that of the element around: the entry, which has its place already.
 */
function spareUndrawnEntries() {
  const measure = Object.getOwnPropertyDescriptor(HTMLElement.prototype, "offsetTop")?.get;
  Object.defineProperty(HTMLElement.prototype, "offsetTop", {
    /** @this {HTMLElement} */
    get() {
      // compat: a browser without it lays out the whole page anyway.
      const isDrawn = this.checkVisibility?.({ contentVisibilityAuto: true }) ?? true;
      return isDrawn ? measure?.call(this) : 0;
    },
  });
}

export function patchTheme() {
  spareUndrawnEntries();
  addEventListener("focusin", showFocus);
  addEventListener("click", reachWideTables);
  addEventListener("keydown", ({ key }) => key === "Escape" && setDrawer(false));
  onPage(() => {
    tableSizes.disconnect();
    reachWideTables();
    for (const box of parts(document, ".task-list-item input")) {
      box.setAttribute("aria-label", box.closest("li")?.textContent ?? "");
    }
  });
}
