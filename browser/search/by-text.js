/** Orders listings by their words. search/by_text.py does the same, down to the order of its sums. */

import { tellingWords } from "./query.js";

/** @import { SearchIndex } from "./index.js" */
/** @import { QueryWord } from "./query.js" */

/** Scores are in points. The rarest word, once in a text of the usual length, gives 40. */
const [FOR_ALL_WORDS, FOR_NEAR_BOOK] = [57, 42];
/** Of the terms that one word may stand for, the best counts in full and the others by this share. */
const OTHER_TERMS = 0.55;
const LOOKED_AT_CLOSELY = 60;
/** For a whole name in the query. A word counts for more if it was typed as the name has it. */
const [FOR_NAME, SAME_FORM] = [0.3, 1.2];
/**
 * An entry that the query names comes first if it is within so many points of the best. Of several, the rarer
 * name is favored.
 */
const [GOOD_ENOUGH, FOR_SPELLING_OUT] = [50, 2];

/**
 * @param {SearchIndex} index
 * @param {QueryWord[]} words
 * @param {(at: number) => boolean | undefined} isNear Whether a listing is of the book in hand. Nothing leaves it out.
 * @returns {number[]} Best first.
 */
export function byText(index, words, isNear) {
  let whole = 0;
  for (const { terms } of words)
    whole += Math.max(0, ...[...terms].map(([term, trust]) => trust * index.term(term).rarity));
  /** @type {Map<number, number>} */
  const sums = new Map();
  for (const word of words)
    for (const given of [pointsFor(index, word, whole), word.related])
      for (const [at, points] of given) sums.set(at, (sums.get(at) ?? 0) + points);
  const rough = [];
  for (const [at, points] of sums) {
    const near = isNear(at);
    if (near !== undefined)
      rough.push({ at, score: points + index.listings[at].standing + (near ? FOR_NEAR_BOOK : 0) });
  }
  rough.sort(bestFirst);
  const close = rough.slice(0, LOOKED_AT_CLOSELY).map(({ at, score }) => {
    const named = namedIn(index, at, words, "terms");
    return { at, score: score + (named && (FOR_NAME * named * named) / whole) };
  });
  close.sort(bestFirst);
  const spelledOut = close.flatMap(({ at, score }) => {
    const mayLead = index.listings[at].kind === "entry" && score >= close[0].score - GOOD_ENOUGH;
    const named = mayLead && namedIn(index, at, words, "readings");
    return named ? { at, score: score + FOR_SPELLING_OUT * named } : [];
  });
  const first = spelledOut.sort(bestFirst).slice(0, 1);
  return [...new Set([...first, ...close, ...rough].map((each) => each.at))];
}

/**
 * What one word gives each listing.
 * @param {SearchIndex} index
 * @param {QueryWord} word
 * @param {number} whole The rarity of all the query's words.
 * @returns {[at: number, points: number][]}
 */
function pointsFor(index, word, whole) {
  /** @type {Map<number, number[]>} */
  const found = new Map();
  for (const [number, trust] of word.terms) {
    const term = index.term(number);
    for (const [at, weight] of term.weights) {
      const [best, total, rarity] = found.get(at) ?? [0, 0, 0];
      const own = trust * weight;
      found.set(at, [Math.max(best, own), total + own, Math.max(rarity, trust * term.rarity)]);
    }
  }
  return [...found].map(([at, [best, total, rarity]]) => [
    at,
    best + OTHER_TERMS * (total - best) + (FOR_ALL_WORDS * rarity) / whole,
  ]);
}

/**
 * @param {{at: number, score: number}} a
 * @param {{at: number, score: number}} b
 */
function bestFirst(a, b) {
  return b.score - a.score || a.at - b.at;
}

/**
 * The rarity of the best of a listing's names and keywords that is in the query whole.
 * @param {SearchIndex} index
 * @param {number} at
 * @param {QueryWord[]} words
 * @param {"terms" | "readings"} by
 */
function namedIn(index, at, words, by) {
  const { name, aliases, keywords } = index.listings[at];
  let best = 0;
  for (const each of [name, ...aliases, ...keywords]) {
    let total = 0;
    const isWhole = tellingWords(each, index).every((own) => {
      const term = index.numbers.get(own) ?? -1;
      const trust = Math.max(
        ...words.map((word) => (word.text === own ? SAME_FORM : (word[by].get(term) ?? 0))),
      );
      if (trust) total += trust * index.term(term).rarity;
      return trust;
    });
    if (isWhole) best = Math.max(best, total);
  }
  return best;
}
