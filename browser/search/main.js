/** Entries in the theme's search box, above its full-text results. */

import { awaitedRuns, fetchCatalog, loadDefinitions } from "../catalog/main.js";
import { announce, button, element, onBack, parts } from "../shared/dom.js";
import { bookOf, pageBook, wordsOf } from "../shared/site.js";
import { readPins } from "../store/pins.js";
import { PROSE, searchBox } from "../theme/page.js";
import { closeSearch, isSearchOpen, joinSearch, scrollToTop } from "../theme/search-dialog.js";
import { watchSearchKeys } from "./keys.js";
import { namesOf, rank } from "./ranking.js";
import { addCard, offer, resultRow } from "./results.js";

/** @import { Listing } from "../catalog/main.js" */
/** @import { Hit, Name } from "./ranking.js" */

const FIRST_RESULTS = 6;
const MORE_RESULTS = 24;
/** A screen reader is told of the results once the typing has paused. */
const PAUSE_MS = 500;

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
const panel = element("div", { class: `rb-entries ${PROSE}` }, narrowing, resultList, remark, moreButton);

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
    if (isSearchOpen() && shownHits.length < wantedCount) showResults();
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
  if (!isAsked || !isSearchOpen()) return;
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
        () => row.querySelector(".rb-gist")?.append(listing.definition ?? ""),
        () => {},
      );
    }
    // A large book's cards are in many files, which aren't worth fetching for each name typed past.
    if (!at)
      setTimeout(() => row.isConnected && addCard(row), bookOf(listing.book)?.shards === 1 ? 0 : PAUSE_MS);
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
  scrollToTop();
  showResults();
}

function watchBack() {
  unwatchBack?.();
  const isFullScreen = isSearchOpen() && matchMedia("(pointer: coarse)").matches;
  unwatchBack = isFullScreen ? onBack(closeSearch) : undefined;
}

function openFirst() {
  if (!allNames && loadingNames && searchBox.value.trim()) {
    const typed = searchBox.value;
    loadingNames.then(() => {
      if (searchBox.value !== typed || !isSearchOpen()) return;
      showResults();
      searchBox.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    });
    return true;
  }
  resultList.querySelector("a")?.click();
  return shownHits.length > 0;
}

joinSearch(
  panel,
  () => searchBox.value !== shownQuery && startOver(),
  () => {
    watchBack();
    if (isSearchOpen()) return;
    // A book or category that stayed chosen would hide the next search's answer.
    bookChoice.value = categoryChoice.value = "";
    clearTimeout(announcing);
  },
);
watchSearchKeys(openFirst);
watchBack();
narrowing.addEventListener("change", ({ target }) => {
  if (target === bookChoice) offerChoices();
  startOver();
});
