/** A reader's characters. They are the members of their party for a book, and one of them may be chosen. */

import { loadFeature } from "../shared/features.js";
import { wordsOf } from "../shared/site.js";
import { keptParty } from "./parties.js";

/**
 * A book's characters in order. One without a name is called by its number.
 * @param {string} book
 */
export function charactersOf(book) {
  const { members } = keptParty(book).read();
  const chosenAt = members.findIndex(({ chosen }) => chosen);
  return members.map(({ name, facts }, at) => ({
    name: name.trim() || wordsOf(book)("new_member", { number: at + 1 }),
    /** @type {Facts} A value may be one that the book no longer has. */
    facts: new Map(Object.entries(facts ?? {})),
    isChosen: at === chosenAt,
  }));
}

/** @param {string} book */
export function chosenCharacter(book) {
  return charactersOf(book).find(({ isChosen }) => isChosen);
}

/**
 * Fetches the `CharacterBar` for a place that holds its one button, once the book has characters or the reader
 * presses it.
 * @param {HTMLElement} place
 * @param {string} book
 * @param {() => void} onChosen Drops whatever overrides the character's facts.
 * @param {(bar: import("./character-bar.js").CharacterBar) => void} onReady
 */
export function offerCharacters(place, book, onChosen, onReady) {
  const load = async (/** @type {boolean} */ isAsked) => {
    const say = wordsOf(book);
    const store = await loadFeature("store").catch(() => {
      const chosen = chosenCharacter(book);
      place.textContent = `${chosen ? `${say("character_used", chosen)}. ` : ""}${say("load_failed")}`;
    });
    if (!store || place.querySelector("select")) return;
    const bar = new store.CharacterBar(place, book, onChosen);
    onReady(bar);
    if (isAsked) bar.addCharacter();
  };
  place.querySelector("button")?.addEventListener("click", () => load(true));
  const loadIfAny = () => place.isConnected && charactersOf(book).length && load(false);
  keptParty(book).watch(loadIfAny);
  loadIfAny();
}
