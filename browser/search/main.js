/** Entries in Material's search box, above its full-text results. */

import { awaitedRuns, fetchCatalog, loadDefinitions } from "../catalog/main.js";
import { readPins } from "../screen/store.js";
import { announce, around, button, element, onBack, part, parts } from "../shared/dom.js";
import { bookOf, pageBook, wordsOf } from "../shared/site.js";
import { watchSearchKeys } from "./keys.js";
import { namesOf, rank } from "./ranking.js";
import { addMechanics, offer, resultRow } from "./results.js";

/** @import { Listing } from "../catalog/main.js" */
/** @import { Hit, Name } from "./ranking.js" */

const FIRST_RESULTS = 6;
const MORE_RESULTS = 24;
/** A screen reader is told of the results once the typing has paused. */
const PAUSE_MS = 500;

const searchBox = /** @type {HTMLInputElement} */ (part(document, ".md-search__input"));
const searchToggle = /** @type {HTMLInputElement} */ (part(document, "[data-md-toggle=search]"));
const scroller = part(document, ".md-search__scrollwrap");
const [bookChoice, categoryChoice] = [element("select"), element("select")];
const resultList = element("ol");
const remark = element("p", { class: "rb-remark", hidden: true });
const moreButton = button("", showMore, { class: "rb-button rb-more", hidden: true });
const narrowing = element(
  "div",
  { class: "rb-narrowing rb-select", hidden: true },
  bookChoice,
  categoryChoice,
);
const panel = element("div", { class: "rb-entries md-typeset" }, narrowing, resultList, remark, moreButton);

/** @type {Listing[]} */
let catalog = [];
/** @type {Name[] | undefined} */
let allNames;
/** @type {Hit[]} */
let shownHits = [];
/** @type {Promise<void> | undefined} */
let loadingNames;
/** The books nearest to the reader, nearest first. @type {string[]} */
let nearBooks = [];
let shownQuery = "";
let wantedCount = FIRST_RESULTS;
let announcing = 0;
let isScrolled = false;
/** @type {(() => void) | undefined} */
let unwatchBack;

/** Called whenever the box gains focus. What failed to load is then tried again. */
export function startSearch() {
  // On the GM screen or the home page, the game in play is the one that was pinned from last.
  const book = pageBook().shards ? pageBook() : bookOf(readPins().at(-1)?.key ?? "");
  nearBooks = book ? [book.id, ...book.uses] : [];
  loadingNames ??= Promise.all([fetchCatalog(), loadDefinitions(0).catch(() => {})]).then(
    ([listings]) => {
      [catalog, allNames] = [listings, namesOf(listings)];
    },
    () => {
      loadingNames = undefined;
    },
  );
  showResults();
  return loadingNames.then(() => {
    offerChoices();
    showResults();
    fetchTheRest();
  });
}

async function fetchTheRest() {
  for (const run of awaitedRuns()) {
    try {
      await loadDefinitions(run);
    } catch {
      return;
    }
    if (searchToggle.checked && shownHits.length < wantedCount) showResults();
  }
}

function offerChoices() {
  const say = wordsOf();
  /** @type {Set<string>[]} */
  const [books, categories] = [new Set(), new Set()];
  for (const { book, category } of catalog) {
    books.add(book);
    if (category && (!bookChoice.value || book === bookChoice.value)) categories.add(category);
  }
  /** @type {[string, string][]} */
  const titles = [...books].map((id) => [id, bookOf(id)?.title ?? id]);
  const sorted = [...categories].sort((a, b) => a.localeCompare(b));
  offer(bookChoice, say("book"), say("all_books"), titles.length > 1 ? titles : []);
  offer(
    categoryChoice,
    say("category"),
    say("all_categories"),
    sorted.map((category) => [category, category]),
  );
  narrowing.hidden = bookChoice.hidden && categoryChoice.hidden;
  resultList.setAttribute("aria-label", say("entries"));
  moreButton.textContent = say("more_entries");
}

function showResults() {
  const say = wordsOf();
  const [book, category] = [bookChoice.value, categoryChoice.value];
  /** @param {Listing} listing */
  const placeOf = (listing) => {
    if ((book && listing.book !== book) || (category && listing.category !== category)) return -1;
    const at = nearBooks.indexOf(listing.book);
    return at < 0 ? nearBooks.length : at;
  };
  shownQuery = searchBox.value;
  const isAsked = Boolean(shownQuery.trim() || book || category);
  const hits = isAsked && allNames ? rank(allNames, shownQuery, placeOf, wantedCount + 1) : [];
  moreButton.hidden = hits.length <= wantedCount;
  showRows(hits.slice(0, wantedCount), say);
  remark.hidden = !isAsked || hits.length > 0;
  remark.textContent = say(allNames ? "no_entries" : loadingNames ? "loading" : "load_failed");
  clearTimeout(announcing);
  const best = hits[0]?.listing;
  if (!isAsked || !searchToggle.checked) return;
  announcing = setTimeout(
    () => announce(best ? `${best.name}: ${best.definition ?? ""}` : (remark.textContent ?? "")),
    PAUSE_MS,
  );
}

/**
 * Rows that stay as they were are left alone, since one of them may have the focus or a finger on it.
 * @param {Hit[]} hits
 * @param {Say} say
 */
function showRows(hits, say) {
  const kept = hits.findIndex(
    (hit, at) => hit.listing !== shownHits[at]?.listing || hit.text !== shownHits[at].text,
  );
  const from = kept < 0 ? hits.length : kept;
  for (const row of [...resultList.children].slice(from)) row.remove();
  for (const [at, hit] of [...hits.entries()].slice(from)) {
    const { listing } = hit;
    const row = resultList.appendChild(resultRow(hit, say));
    if (listing.definition === undefined) {
      loadDefinitions(listing.run).then(
        () => part(row, ".rb-gist").append(listing.definition ?? ""),
        () => {},
      );
    }
    // A large book's cards are in many files, which aren't worth fetching for each name typed past.
    if (!at)
      setTimeout(
        () => row.isConnected && addMechanics(row),
        bookOf(listing.book)?.shards === 1 ? 0 : PAUSE_MS,
      );
  }
  shownHits = hits;
}

function showMore() {
  const first = wantedCount;
  wantedCount += MORE_RESULTS;
  showResults();
  parts(resultList, "[data-result] > a")[first]?.focus();
}

function startOver() {
  wantedCount = FIRST_RESULTS;
  // Scrolling forces a layout, which is too dear to spend on every key.
  if (isScrolled) scroller.scrollTop = 0;
  showResults();
}

function watchBack() {
  unwatchBack?.();
  const isFullScreen = searchToggle.checked && matchMedia("(pointer: coarse)").matches;
  unwatchBack = isFullScreen ? onBack(() => searchToggle.click()) : undefined;
}

function openFirst() {
  if (!allNames && loadingNames && searchBox.value.trim()) {
    const typed = searchBox.value;
    loadingNames.then(() => {
      if (searchBox.value !== typed || !searchToggle.checked) return;
      showResults();
      searchBox.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    });
    return true;
  }
  resultList.querySelector("a")?.click();
  return shownHits.length > 0;
}

part(document, ".md-search-result").before(panel);
watchSearchKeys(searchBox, searchToggle, openFirst);
scroller.addEventListener("scroll", () => {
  isScrolled = scroller.scrollTop > 0;
});
searchBox.addEventListener("input", () => {
  startOver();
  // Material asks its index only when a key comes up, so it would miss what is pasted or dictated.
  searchBox.dispatchEvent(new KeyboardEvent("keyup"));
});
// Material's suggestions and the form's reset change the text without an `input`.
searchBox.addEventListener("keyup", () => searchBox.value !== shownQuery && startOver());
searchBox.form?.addEventListener("reset", () => setTimeout(startOver));
narrowing.addEventListener("change", ({ target }) => {
  if (target === bookChoice) offerChoices();
  startOver();
});
// Material misses a focus that comes right after a close. The wait lets a tap on the icon open it first.
searchBox.addEventListener("focus", () =>
  setTimeout(() => document.activeElement === searchBox && !searchToggle.checked && searchToggle.click()),
);
// As after "/", the last search is typed over.
part(document, ".md-header [for=__search]").addEventListener("click", () => searchBox.select());
watchBack();
searchToggle.addEventListener("change", () => {
  watchBack();
  if (searchToggle.checked) return;
  // A narrowing that is forgotten would hide the next answer, and a box that keeps the focus would swallow "/".
  bookChoice.value = categoryChoice.value = "";
  clearTimeout(announcing);
  around(document.activeElement, ".md-search :focus")?.blur();
});
