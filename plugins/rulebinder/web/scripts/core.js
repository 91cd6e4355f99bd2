/** What every page runs. The other bundles are fetched only by a page that needs them. */

import { part, parts } from "./dom.js";
import { reachEntry, watchGlossary } from "./glossary.js";
import { mendMaterial } from "./material.js";
import { watchOffline } from "./offline.js";
import "./planner-frames.js";
import { showPins, watchPins } from "./pins.js";
import { watchTerms } from "./pointing.js";
import { closeFrom } from "./popups.js";
import { watchPrinting } from "./printing.js";
import "./sharing.js";
import { loadScript, onPage, outline, pageBook, wordsOf } from "./site.js";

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

function wakeScreen() {
  const root = document.querySelector("[data-screen]");
  if (!root) return;
  loadScript("screen").then(
    () => self.rulebinder.startScreen(root),
    () => root.replaceChildren(wordsOf()("load_failed")),
  );
}

/** Without it, Material's own search still works. */
function watchSearch() {
  const box = document.querySelector(".md-search__input");
  if (!box || !outline.screen) return;
  const wake = () => {
    for (const name of ["search/names", "search/definitions/0"]) loadScript(name).catch(() => {});
    loadScript("search").then(
      () => self.rulebinder.wakeSearch(),
      () => {},
    );
  };
  box.addEventListener("focus", wake);
  if (document.activeElement === box) wake();
}

/** On bad wifi the first tap shouldn't wait, so a book whose cards are one file is fetched ahead. */
function fetchCardsAhead() {
  const book = pageBook();
  if (book.shards === 1) loadScript(`cards/${book.id}/0`).catch(() => {});
}

watchTerms();
watchPins();
watchSearch();
watchGlossary();
mendMaterial();
watchPrinting();
watchOffline();
onPage(() => {
  closeFrom(0);
  reachEntry();
  wakeCalculators();
  wakeScreen();
  showPins();
  fetchCardsAhead();
});
