/** Picks the sentence of a listing that answers a query. search/answering.py does the same. */

import { textWords } from "../catalog/folding.js";

/** @import { SearchIndex } from "./index.js" */

const TWO_CAPITALS = /\b([A-Z])[a-z]+ (?=([A-Z])[a-z])/g;

/**
 * The terms of each sentence, since a listing often stays among the results from key to key.
 * @type {Map<string[], Record<"held" | "opening", (number | undefined)[]>[]>}
 */
const read = new Map();

/**
 * The number of the first sentence that holds the most of the words, or -1 if none holds any.
 * The words of its name only say which listing is meant, so they don't count, even if typed in two halves.
 * Of equal sentences, one that has such a word first, or in its first cell, is about it.
 * "Hull Points" also holds the word "hp".
 * @param {SearchIndex} index
 * @param {number} at
 * @param {import("./query.js").QueryWord[]} words
 */
export function answering(index, at, words) {
  /** @param {string} text */
  const termsIn = (text) => {
    const initials = [...text.matchAll(TWO_CAPITALS)].map(([, a, b]) => (a + b).toLowerCase());
    const held = [...textWords(text), ...initials].map((word) => index.numbers.get(word));
    const isRow = text.includes(":\u00a0");
    return { held, opening: held.slice(0, isRow ? textWords(text.split(" · ")[0]).length : 1) };
  };
  const name = textWords(index.listings[at].name);
  const inName = new Set(name.map((word) => index.numbers.get(word)));
  const halves = words
    .slice(1)
    .flatMap(({ text }, before) =>
      name.includes(words[before].text + text) ? [words[before].text, text] : [],
    );
  const isInName = (/** @type {Map<number, number>} */ terms) =>
    [...terms.keys()].some((term) => inName.has(term));
  const others = words
    .filter((word) => !halves.includes(word.text) && !isInName(word.readings))
    .map((word) => (isInName(word.terms) ? word.readings : word.terms));
  const sentences = index.sentences(at);
  if (!sentences || !others.length) return -1;
  const terms = read.get(sentences) ?? sentences.map(termsIn);
  read.set(sentences, terms);
  let [best, most] = [-1, 0];
  for (const [number, { held, opening }] of terms.entries()) {
    let total = 0;
    for (const sought of others) {
      let rarest = 0;
      for (const [term, trust] of sought)
        if (held.includes(term))
          rarest = Math.max(rarest, trust * index.term(term).rarity + Number(opening.includes(term)));
      total += rarest;
    }
    if (total > most) [best, most] = [number, total];
  }
  return best;
}
