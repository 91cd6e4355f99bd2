/** What every page runs. The other bundles are fetched only by a page that needs them. */

import { part, parts } from "./dom.js";
import { reachEntry, watchGlossary } from "./glossary.js";
import { watchTerms } from "./pointing.js";
import { closeFrom } from "./popups.js";
import "./sharing.js";
import { loadScript, onPage, pageBook, wordsOf } from "./site.js";

/** Starts each calculator that isn't running yet. */
export async function wakeCalculators() {
  const calculators = parts(document, "[data-calculator]");
  if (!calculators.length) return;
  try {
    await loadScript("calculator");
  } catch {
    for (const calculator of calculators) {
      Object.assign(part(calculator, "[role=alert]"), {
        hidden: false,
        textContent: wordsOf()("load_failed"),
      });
    }
    return;
  }
  self.rulebinder.startCalculators();
}

/** On bad wifi the first tap shouldn't wait, so a book whose cards are one file is fetched ahead. */
function fetchCardsAhead() {
  const book = pageBook();
  if (book.shards === 1) loadScript(`cards/${book.id}/0`).catch(() => {});
}

watchTerms();
watchGlossary();
onPage(() => {
  closeFrom(0);
  reachEntry();
  wakeCalculators();
  fetchCardsAhead();
});
