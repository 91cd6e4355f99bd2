/** The glossary's filter, and the way from a split glossary's front page to an entry. */

import { announce, around, element, part, parts } from "../shared/dom.js";
import { changeFilters, onFilters } from "../shared/filters.js";
import { addressed } from "../shared/place.js";
import { wordsOf } from "../shared/site.js";

const CATEGORY = "rb-category";

const filterMenu = () =>
  /** @type {HTMLSelectElement | null} */ (document.querySelector(".rb-glossary [data-filter]"));

/**
 * What the address names is shown whatever its category, so no link has to take the filter off.
 * @param {URLSearchParams} query
 */
function filterGlossary(query) {
  const select = filterMenu();
  if (!select) return;
  select.value = query.get(CATEGORY) ?? "";
  if (select.selectedIndex < 0) select.value = "";
  const category = select.value;
  const target = addressed();
  const letters = parts(document, ".rb-letter");
  for (const letter of letters) {
    const entries = parts(letter, "[data-category]");
    for (const entry of entries)
      entry.hidden = Boolean(category) && entry.dataset.category !== category && !entry.contains(target);
    const isEmpty = entries.every((entry) => entry.hidden);
    letter.hidden = isEmpty && !letter.contains(target) && letters.length > 1;
    letter.querySelector(":scope > .rb-notice")?.remove();
    if (isEmpty) letter.append(element("p", { class: "rb-notice" }, wordsOf()("letter_empty", { category })));
    const { id } = part(letter, "h2");
    if (id) document.querySelector(`.rb-letters [href$="#${id}"]`)?.classList.toggle("rb-empty", isEmpty);
  }
  // The other pages of a split glossary are filtered alike.
  for (const link of parts(document, ".rb-letters a, .rb-runs a, .rb-letter > h2 > a:not([class])")) {
    if (link instanceof HTMLAnchorElement && !link.hash)
      link.search = category && String(new URLSearchParams({ [CATEGORY]: category }));
  }
}

function forwardToEntry() {
  const link = around(addressed(), ".rb-names li")?.querySelector("a");
  if (link) location.replace(link.href);
}

function followMenu() {
  const category = filterMenu()?.value;
  changeFilters({ [CATEGORY]: category ? [category] : [] });
  const count = parts(document, ".rb-letter [data-category]:not([hidden])").length;
  announce(wordsOf()("entries_shown", { count }));
}

onFilters(forwardToEntry);
onFilters(filterGlossary);
addEventListener("change", ({ target }) => target === filterMenu() && followMenu());

forwardToEntry();
const query = new URLSearchParams(location.search);
// The reader may have chosen while this script was on its way.
if (filterMenu()?.value && filterMenu()?.value !== query.get(CATEGORY)) followMenu();
else filterGlossary(query);
