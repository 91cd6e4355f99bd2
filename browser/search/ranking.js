/** Which entries answer what was typed, best first. */

import { foldedWords, withoutAnds, wordStart } from "../catalog/folding.js";
import { lacksMoreThan, letterBits, slips, slipsForgiven } from "./typos.js";

/** @import { Listing } from "../catalog/main.js" */

/**
 * A name, an alias, or what was typed.
 * @typedef {object} Label
 * @property {string} text
 * @property {string} letters Its words but "and", run together.
 * @property {string} spaced Its words, each after a space.
 * @property {number} bits
 *
 * @typedef {Label & {listing: Listing}} Name
 * @typedef {Label & {words: string[], starts: string[]}} Typed
 *
 * Hits are ordered by kind, then by book, then by `distance`.
 * @typedef {{listing: Listing, text: string, kind: number, book: number, distance: number}} Hit
 */

const [EXACT, PREFIX, TYPO, TYPO_IN_A_WORD, TWO_TYPOS, INFLECTED, INITIALS, DEFINITION, NAMED] =
  Array(9).keys();
/** After a name that is spelled right, a near name or two may be what was meant. More are noise. */
const FEW_NEIGHBORS = 2;
const LONGEST_ENDING = 3;
const LONGEST_QUERY = 200;

/**
 * @param {Listing[]} listings
 * @returns {Name[]}
 */
export function namesOf(listings) {
  return listings.flatMap((listing) =>
    [listing.name, ...listing.aliases].map((text) => {
      const words = foldedWords(text);
      const spaced = ` ${words.join(" ")}`;
      return {
        listing,
        text,
        spaced,
        letters: withoutAnds(words).join(""),
        bits: letterBits(words.join("")),
      };
    }),
  );
}

/**
 * @param {Name[]} names
 * @param {string} query If it is empty, every entry answers.
 * @param {(listing: Listing) => number} place How far an entry's book is from the reader: -1 leaves it out.
 * @param {number} wanted
 * @returns {Hit[]} At most as many as are wanted.
 */
export function rank(names, query, place, wanted) {
  const text = query.trim().slice(0, LONGEST_QUERY);
  const words = withoutAnds(foldedWords(text));
  const letters = words.join("");
  const spaced = ` ${words.join(" ")}`;
  const typed = { text, words, letters, spaced, starts: words.map(wordStart), bits: letterBits(letters) };
  /** @type {Hit[]} */
  let hits = [];
  /** @param {(typed: Typed, name: Name) => [kind: number, distance: number] | undefined} match */
  const gather = (match) => {
    for (const name of names) {
      const found = match(typed, name);
      const book = found ? place(name.listing) : -1;
      if (!found || book < 0) continue;
      const { listing, text } = name;
      const distance = found[1] + (text === listing.name ? 0 : 0.5);
      keepBest(hits, { listing, text, kind: found[0], book, distance }, wanted);
    }
  };
  gather(byStart);
  if (hits.length < wanted && hits[0]?.kind === EXACT) {
    const sure = [...hits];
    let neighbors = 0;
    gather((typed, name) => {
      const found = byTypo(typed, name);
      if (found?.[0] !== TYPO || sure.some((hit) => hit.listing === name.listing)) return undefined;
      neighbors++;
      return found;
    });
    if (neighbors > FEW_NEIGHBORS) hits = sure;
  } else if (hits.length < wanted) gather(byTypo);
  if (hits.length < wanted && letters) gather(byDefinition);
  if (!hits.length && words.length > 1) gather(byBeingNamed);
  return hits;
}

/**
 * Sorting every hit would be too slow for one letter typed in a large book.
 * @param {Hit[]} hits In order, and one to an entry.
 * @param {Hit} hit
 * @param {number} wanted
 */
function keepBest(hits, hit, wanted) {
  let at = hits.length;
  while (at && compareHits(hit, hits[at - 1]) < 0) at--;
  if (at >= wanted) return;
  const known = hits.findIndex((each) => each.listing === hit.listing);
  if (known >= 0 && known < at) return;
  if (known >= 0) hits.splice(known, 1);
  hits.splice(at, 0, hit);
  hits.splice(wanted);
}

const alphabet = new Intl.Collator(undefined, { numeric: true });

/**
 * @param {Hit} a
 * @param {Hit} b
 */
function compareHits(a, b) {
  return a.kind - b.kind || a.book - b.book || a.distance - b.distance || alphabet.compare(a.text, b.text);
}

/**
 * @param {Typed} typed
 * @param {Name} name
 * @returns {[number, number] | undefined}
 */
function byStart(typed, name) {
  if (typed.bits & ~name.bits) return undefined;
  if (!typed.letters) return name.text === name.listing.name ? [PREFIX, 0] : undefined;
  if (name.letters === typed.letters) {
    // "Grip +1" and "Grip -1" fold alike, and each must still find itself.
    return [
      EXACT,
      name.text === typed.text ? 0 : name.text.toLowerCase() === typed.text.toLowerCase() ? 1 : 2,
    ];
  }
  const isWhole = `${name.spaced} `.includes(`${typed.spaced} `);
  const length = name.letters.length;
  if (name.spaced.startsWith(typed.spaced)) return [PREFIX, length + (isWhole ? 0 : 100)];
  if (startsWords(typed, name)) return [PREFIX, length + (isWhole ? 50 : 200)];
  return name.letters.startsWith(typed.letters) ? [PREFIX, length + 300] : undefined;
}

/**
 * Whether each typed word starts a word of its own in the name.
 * @param {Typed} typed
 * @param {Name} name
 */
function startsWords(typed, name) {
  if (!typed.starts.every((start) => name.spaced.includes(start))) return false;
  let rest = name.spaced;
  return [...typed.starts]
    .sort((a, b) => b.length - a.length)
    .every((start) => {
      const isThere = rest.includes(start);
      rest = rest.replace(start, "-");
      return isThere;
    });
}

/**
 * @param {Typed} typed
 * @param {Name} name
 * @returns {[number, number] | undefined}
 */
function byTypo(typed, name) {
  const { letters } = typed;
  const over = letters.length - name.letters.length;
  const most = slipsForgiven(letters);
  if (!lacksMoreThan(typed.bits, name.bits, most)) {
    // A slip in the word "and" keeps it from being dropped.
    const whole = Math.min(slips(letters, name.letters, most), slips(typed.spaced, name.spaced, most));
    if (whole <= 1) return [TYPO, oddness(typed, name)];
    const inWords = slipsInWords(typed, name, most);
    if (inWords <= 1) return [TYPO_IN_A_WORD, Math.abs(over)];
    if (Math.min(whole, inWords) <= most) return [TWO_TYPOS, Math.abs(over) + (whole > most ? 100 : 0)];
  }
  if (over > 0 && over <= LONGEST_ENDING && name.letters.length > 2 && letters.startsWith(name.letters))
    return [INFLECTED, over];
  const mayBeInitials = letters.length > 1 && over < 0 && name.letters[0] === letters[0];
  return mayBeInitials && name.spaced.replace(/ (\S)\S*/gu, "$1") === letters ? [INITIALS, 0] : undefined;
}

/**
 * Of two names that are one slip away, the likelier has the same first letter and the same letters.
 * @param {Typed} typed
 * @param {Name} name
 */
function oddness(typed, name) {
  return Number(typed.letters[0] !== name.letters[0]) + Number(typed.bits !== name.bits);
}

/**
 * The slips it takes for each typed word to start a word of the name. A short typed word is
 * within one slip of the start of too many words, so it is compared with whole words.
 * @param {Typed} typed
 * @param {Name} name
 * @param {number} most
 */
function slipsInWords(typed, name, most) {
  if (typed.letters.length - most >= name.spaced.length) return Infinity;
  const own = name.spaced.slice(1).split(" ");
  let total = 0;
  for (const [at, word] of typed.words.entries()) {
    if (name.spaced.includes(typed.starts[at])) continue;
    const forgiven = word.length > 3 ? slipsForgiven(word) : 0;
    let least = Infinity;
    for (const each of own) least = Math.min(least, slips(word, each, forgiven, word.length > 4));
    total += least;
    if (total > most) break;
  }
  return total;
}

/**
 * @param {Typed} typed
 * @param {Name} name
 * @returns {[number, number] | undefined}
 */
function byDefinition(typed, { listing, text }) {
  const { words } = listing;
  // Spaces are so frequent that a word is ruled out several times faster without the one before it.
  if (text !== listing.name || !words.includes(typed.words[0])) return undefined;
  if (!typed.starts.every((start) => words.includes(start))) return undefined;
  const phrase = words.indexOf(`${typed.spaced} `);
  return [DEFINITION, phrase < 0 ? Number.MAX_SAFE_INTEGER : phrase];
}

/**
 * For a question or a phrase, such as "how does falling damage work": the names in it, longest first.
 * @param {Typed} typed
 * @param {Name} name
 * @returns {[number, number] | undefined}
 */
function byBeingNamed(typed, name) {
  const isNamed = name.letters && `${typed.spaced} `.includes(`${name.spaced} `);
  return isNamed ? [NAMED, -name.letters.length] : undefined;
}
