/** Orders listings by their words. search/by_text.py does the same, down to the order of its sums. */

import { tellingWords } from "./query.js";

/** @import { SearchIndex } from "./index.js" */
/** @import { QueryWord } from "./query.js" */

const LOOKED_AT_CLOSELY = 60;
/** What is added for a whole name in the query, and for its words within one sentence, by their rarity. */
const [ENTRY_NAME, OTHER_NAME, SAME_FORM, ONE_SENTENCE] = [750, 150, 1.2, 0.7];
/** An entry that the query names comes first if it has this share of the best score. */
const GOOD_ENOUGH = 0.7;
const NEAR_BOOK = 1.3;

/**
 * @param {SearchIndex} index
 * @param {QueryWord[]} words
 * @param {(at: number) => boolean | undefined} isNear Whether a listing is of the book in hand. Nothing leaves it out.
 * @returns {number[]} Best first.
 */
export function byText(index, words, isNear) {
  const sums = sumOfBest(
    words,
    (term) => index.term(term).weights,
    (word) => word.related,
  );
  const rough = [];
  for (const [at, sum] of sums) {
    const near = isNear(at);
    const nearness = near ? NEAR_BOOK : 1;
    if (near !== undefined) rough.push({ at, nearness, score: sum * index.listings[at].standing * nearness });
  }
  rough.sort(bestFirst);
  let whole = 0;
  for (const { readings } of words)
    whole += Math.max(0, ...[...readings].map(([term, trust]) => trust * index.term(term).rarity));
  const close = rough.slice(0, LOOKED_AT_CLOSELY).map(({ at, nearness, score }) => {
    const { kind, standing } = index.listings[at];
    const named = namedIn(index, at, words);
    const forName = named && ((kind === "entry" ? ENTRY_NAME : OTHER_NAME) * named * named) / whole;
    const forSentence = ONE_SENTENCE * standing * bestSentence(index, at, words)[1];
    return { at, score: score + (forName + forSentence) * nearness, isNamed: kind === "entry" && named > 0 };
  });
  close.sort(bestFirst);
  const first = close
    .filter((each) => each.isNamed && each.score >= GOOD_ENOUGH * close[0].score)
    .slice(0, 1);
  return [...new Set([...first, ...close, ...rough].map((each) => each.at))];
}

/**
 * @param {{at: number, score: number}} a
 * @param {{at: number, score: number}} b
 */
function bestFirst(a, b) {
  return b.score - a.score || a.at - b.at;
}

/**
 * Adds up what each word gives, where only its best reading counts.
 * @param {QueryWord[]} words
 * @param {(term: number) => Iterable<[number, number]>} valuesOf
 * @param {(word: QueryWord) => Iterable<[number, number]>} [besides]
 */
function sumOfBest(words, valuesOf, besides = () => []) {
  /** @type {Map<number, number>} */
  const sums = new Map();
  for (const word of words) {
    /** @type {Map<number, number>} */
    const best = new Map();
    for (const [term, trust] of word.readings)
      for (const [key, value] of valuesOf(term)) best.set(key, Math.max(best.get(key) ?? 0, trust * value));
    for (const values of [best, besides(word)])
      for (const [key, value] of values) sums.set(key, (sums.get(key) ?? 0) + value);
  }
  return sums;
}

/**
 * The rarity of the best of a listing's names and keywords that is in the query whole.
 * @param {SearchIndex} index
 * @param {number} at
 * @param {QueryWord[]} words
 */
function namedIn(index, at, words) {
  const { name, aliases, keywords } = index.listings[at];
  let best = 0;
  for (const each of [name, ...aliases, ...keywords]) {
    let total = 0;
    const isWhole = tellingWords(each, index).every((own) => {
      const term = index.numbers.get(own) ?? -1;
      const trust = Math.max(
        ...words.map((word) => (word.text === own ? SAME_FORM : (word.readings.get(term) ?? 0))),
      );
      if (trust) total += trust * index.term(term).rarity;
      return trust;
    });
    if (isWhole) best = Math.max(best, total);
  }
  return best;
}

/**
 * The first sentence that holds the most of the words, and their rarity. -1 if none holds any.
 * @param {SearchIndex} index
 * @param {number} at
 * @param {QueryWord[]} words
 */
export function bestSentence(index, at, words) {
  const sums = sumOfBest(words, (number) => {
    const term = index.term(number);
    return (term.sentences.get(at) ?? []).map((sentence) => [sentence, term.rarity]);
  });
  let best = [-1, 0];
  for (const each of sums) if (each[1] > best[1] || (each[1] === best[1] && each[0] < best[0])) best = each;
  return best;
}
