/** The glossary's filter, and the way from a split glossary's front page to an entry. */

import { announce, around, parts } from "../shared/dom.js";
import { wordsOf } from "../shared/site.js";

/** @param {HTMLSelectElement} select */
function filterGlossary(select) {
  let count = 0;
  for (const letter of parts(document, ".rb-letter")) {
    const entries = parts(letter, "[data-category]");
    for (const entry of entries)
      entry.hidden = Boolean(select.value) && entry.dataset.category !== select.value;
    const shown = entries.filter((entry) => !entry.hidden).length;
    letter.hidden = !shown;
    count += shown;
  }
  announce(wordsOf()("entries_shown", { count }));
}

/** Reaches the entry that the address names, if it is on another page or the filter hides it. */
export function reachEntry() {
  const id = new URLSearchParams(`id=${location.hash.slice(1).replaceAll("+", "%2B")}`).get("id");
  const target = document.getElementById(id ?? "");
  const link = around(target, ".rb-names li")?.querySelector("a");
  const select = /** @type {HTMLSelectElement | null} */ (document.querySelector("[data-filter]"));
  if (link) location.replace(link.href);
  else if (select && around(target, ".rb-glossary [hidden]")) {
    select.value = "";
    filterGlossary(select);
    target?.scrollIntoView();
  }
}

export function watchGlossary() {
  addEventListener("hashchange", reachEntry);
  // Instant navigation changes the address without a `hashchange`.
  addEventListener("click", (event) => around(event.target, "a[href*='#']") && setTimeout(reachEntry));
  addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement && target.matches("[data-filter]")) filterGlossary(target);
  });
}
