/** The form in which names are compared: case, accents, apostrophes, hyphens and "&" or "and" don't count. search/words.py has the same. */

import { outline } from "../shared/site.js";

/** Accents, and the vowel points of Hebrew and Arabic. Other marks, as in Hindi or Thai, tell words apart. */
const ACCENTS = /[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u064b-\u065f\u0670]|\p{Cf}|\p{VS}/gu;
/** Letters that Unicode doesn't take apart. */
const PLAIN = new Map(
  Object.entries({ ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i", ς: "σ" }),
);
const KATAKANA_TO_HIRAGANA = -0x60;
/** Chinese, Japanese, Korean, Thai, Lao, Khmer and Burmese, in which a word can start anywhere. */
const UNSPACED =
  /([\u0e00-\u0eff\u1000-\u109f\u1100-\u11ff\u1780-\u17ff\u3005\u3040-\u30ff\u3400-\u9fff\u{20000}-\u{3ffff}]+)/u;

/**
 * A text's words. One that has only signs, such as "★", is its own word.
 * @param {string} text
 */
export function foldedWords(text) {
  const bare = text.replace(/['’ʼ‘`´]/g, "").replaceAll("&", " and ");
  const isAscii = !/[^ -~]/.test(bare);
  const words = isAscii ? bare.toLowerCase().match(/[a-z\d]+/g) : plain(bare).match(/[\p{L}\p{M}\p{N}]+/gu);
  return words ?? plain(text).match(/\S+/g) ?? [];
}

/**
 * The folded words. In a script without spaces, each two letters that follow each other count as one.
 * @param {string} text
 */
export function textWords(text) {
  return foldedWords(text).flatMap((word) =>
    isUnspaced(word) ? word.split(UNSPACED).flatMap(inPairs) : word,
  );
}

/** @param {string} run */
function inPairs(run) {
  const letters = [...run];
  if (!isUnspaced(run) || letters.length < 2) return run || [];
  return letters.slice(1).map((letter, at) => letters[at] + letter);
}

/** @param {string} word */
export function isUnspaced(word) {
  return UNSPACED.test(word);
}

/** @param {string} text */
function plain(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(ACCENTS, "")
    .replace(
      /[ßæœøłđðþıςァ-ヶ]/g,
      (letter) => PLAIN.get(letter) ?? String.fromCharCode(letter.charCodeAt(0) + KATAKANA_TO_HIRAGANA),
    );
}

/** "And" in each of the site's languages. */
const ANDS = new Set([
  "and",
  ...outline.words.flatMap((words) => foldedWords(words.and.replace(/\{\w+\}/g, " "))),
]);

/** @param {string[]} words */
export function withoutAnds(words) {
  const rest = words.filter((word) => !ANDS.has(word));
  return rest.length ? rest : words;
}

/**
 * A name as one run of letters, so that "off-guard", "off guard" and "offguard" are the same.
 * @param {string} text
 */
export function squeezed(text) {
  return withoutAnds(foldedWords(text)).join("");
}

/**
 * What a text's words, each after a space, hold if one of them starts with this word. In a script that
 * is written without spaces, a word can start anywhere.
 * @param {string} word
 */
export function wordStart(word) {
  return isUnspaced(word) ? word : ` ${word}`;
}
