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

function reachWideTables() {
  for (const box of parts(document, ".md-typeset__scrollwrap")) {
    if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
  }
}

export function patchTheme() {
  addEventListener("focusin", showFocus);
  addEventListener("resize", reachWideTables);
  addEventListener("click", reachWideTables);
  addEventListener("keydown", ({ key }) => key === "Escape" && setDrawer(false));
  onPage(() => {
    reachWideTables();
    for (const box of parts(document, ".task-list-item input")) {
      box.setAttribute("aria-label", box.closest("li")?.textContent ?? "");
    }
  });
}
