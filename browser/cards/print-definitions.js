/** Adds the definitions of a page's terms while it is printed. */

import { whenSaved } from "../offline/register.js";
import { element, parts } from "../shared/dom.js";
import { bookOf, dataAtOnce, fetchData, pageBook, wordsOf } from "../shared/site.js";
import { onPage } from "../theme/page.js";
import { cardBody, cardFile, cardIn } from "./card.js";

/** How long a print may wait for the network. */
const PATIENCE_MS = 10000;

/** @type {HTMLElement | null} */
let appendix = null;

/** The entries that the page uses and does not define, each with a link to it. */
function termsToDefine() {
  const article = document.querySelector("[data-book]");
  if (!article || article.querySelector(".rb-screen")) return new Map();
  const terms = parts(article, "a[data-term]").filter((term) => !term.closest("[hidden], .rb-uses"));
  const used = new Map(terms.map((term) => [term.dataset.term ?? "", term]));
  for (const { dataset } of parts(article, ":is([data-entry], [data-listed]):not([hidden])"))
    used.delete(dataset.entry ?? dataset.listed ?? "");
  return used;
}

/** @param {import("./card.js").Card} card */
function definitionOf(card) {
  const text = element("dd", {}, cardBody(card));
  for (const link of parts(text, "a")) link.replaceWith(...link.childNodes);
  const category = card.category && element("span", { class: "rb-tag" }, card.category);
  const name = element("dt", {}, card.name, category && " ", category);
  return element("div", { lang: bookOf(card.key)?.language }, name, text);
}

/** `beforeprint` can't wait, and a large book's cards are too many to fetch ahead, so this blocks for them. */
function addDefinitions() {
  if (appendix?.isConnected) return;
  const [say, until] = [wordsOf(), Date.now() + PATIENCE_MS];
  const cards = [];
  const missing = [];
  for (const [key, term] of termsToDefine()) {
    const card = cardIn(/** @type {CardRow[]} */ (dataAtOnce(cardFile(key), Date.now() < until) ?? []), key);
    if (!card) missing.push(term.textContent);
    else if (card.html) cards.push(card);
  }
  if (!cards.length && !missing.length) return;
  const { compare } = new Intl.Collator(document.documentElement.lang.slice(0, 2) || "en", { numeric: true });
  cards.sort((a, b) => compare(a.name, b.name));
  appendix = element(
    "section",
    { class: "rb-definitions", lang: pageBook().language },
    element("h2", {}, say("terms_on_page")),
    element("dl", {}, ...cards.map(definitionOf)),
    missing.length > 0 && element("p", {}, say("terms_not_loaded", { names: missing.join(", ") })),
  );
  document.querySelector("[data-book]")?.append(appendix);
}

function filesToDefine() {
  return [...new Set([...termsToDefine().keys()].map(cardFile))];
}

/** A blocking request reaches neither `file://` nor the saved site, and reading those costs no download. */
async function readAhead() {
  for (const file of filesToDefine()) await fetchData(file).catch(() => {});
}

export function watchPrinting() {
  addEventListener("beforeprint", addDefinitions);
  addEventListener("afterprint", () => appendix?.remove());
  // Safari on a phone tells of a print only through the media query. Chrome flips that query while
  // it counts the sheets, so taking the definitions back on it would cut them short.
  matchMedia("print").addEventListener("change", ({ matches }) => matches && addDefinitions());
  // The keys give warning of a print, and then the files can come side by side.
  addEventListener("keydown", async (event) => {
    if (event.key !== "p" || !(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey) return;
    if (pageBook().shards < 2) return;
    event.preventDefault();
    const fetched = Promise.allSettled(filesToDefine().map(fetchData));
    await Promise.race([fetched, new Promise((done) => setTimeout(done, PATIENCE_MS))]);
    print();
  });
  if (location.protocol === "file:") onPage(readAhead);
  else whenSaved.then(() => onPage(readAhead));
}
