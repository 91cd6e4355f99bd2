/** The form in which names are compared: case, accents, apostrophes, hyphens and "&" or "and" don't count. */

import { outline } from "../shared/site.js";

/** Accents, and the vowel points of Hebrew and Arabic. Other marks, as in Hindi or Thai, tell words apart. */
const ACCENTS = /[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u064b-\u065f\u0670]|\p{Cf}|\p{VS}/gu;
/** Letters that Unicode doesn't take apart. */
const PLAIN = new Map(
  Object.entries({ ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i", ς: "σ" }),
);
const KATAKANA_TO_HIRAGANA = -0x60;
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]/u;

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
  return UNSPACED.test(word) ? word : ` ${word}`;
}
