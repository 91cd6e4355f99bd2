/** Reads a query such as "size 3 wooden" as the filters of a list. search/by_field.py does the same. */

import { foldedWords } from "../catalog/folding.js";
import { termOf } from "./query.js";

/** @import { SearchIndex } from "./index.js" */

/** A number or a range, which may have an ordinal's ending. */
const NUMBER = String.raw`\d{1,9}(?:/[1-9]\d{0,8}|\.\d{1,9})?`;
const RANGE = String.raw`${NUMBER}(?:(?:-|–|\.\.)${NUMBER})?`;
const NUMBERS = new RegExp(String.raw`(?:^|[\s:=,(])(${RANGE})(?:st|nd|rd|th)?(?![^\s,.?)-])`);
const ONLY_A_NUMBER = new RegExp(`^${RANGE}$`);

/**
 * Nothing, unless each word is filler or a cue, and some entry passes.
 * @param {SearchIndex} index
 * @param {string} query
 * @param {Lexicon["lists"][number]} list
 */
export function filtered(index, query, [listing, cues]) {
  const words = query
    .split(NUMBERS)
    .flatMap((piece, at) => (at % 2 ? piece : foldedWords(piece)))
    .filter((word) => /^[\p{L}\p{N}]/u.test(word));
  const terms = words.map((word) => termOf(word, index) ?? -1);
  /** @param {number} at */
  const cueAt = (at) =>
    cues.find(([own]) =>
      own.every(
        (word, step) => word === words[at + step] || (index.numbers.get(word) ?? -2) === terms[at + step],
      ),
    );
  /** @type {Map<string, string[]>} */
  const picks = new Map();
  const wording = [];
  let isCued = false;
  for (let at = 0; at < words.length; ) {
    let number = !cueAt(at) && ONLY_A_NUMBER.test(words[at]) ? words[at++] : "";
    const cue = cueAt(at);
    const [own, key, label, value, isNumber] = cue ?? [[""], "", "", "", false];
    if (number ? !isNumber : !cue && !index.filler.has(words[at])) return undefined;
    at += own.length;
    if (isNumber && !number) {
      number = words[at++] ?? "";
      if (!ONLY_A_NUMBER.test(number)) return undefined;
    }
    if (number || value) {
      picks.set(key, [...(picks.get(key) ?? []), number.replace(/[-–]/, "..") || value]);
      wording.push(`${label} ${number}`.trim());
    }
    isCued ||= Boolean(number || value || (cue && !key));
  }
  const cells = /** @type {ListCells[] | undefined} */ (isCued ? index.piece(`search/lists/${listing}`) : []);
  const rows = cells?.filter((own) => [...picks].every(([key, values]) => holds(own[key], values))).length;
  const address = [...picks].map(([key, values]) => `${key}=${values}`).join("&");
  return rows ? { query: address, wording: wording.join(", "), rows } : undefined;
}

/**
 * @param {(string | number)[]} cell
 * @param {string[]} wanted
 */
function holds(cell, wanted) {
  return cell.some((value) =>
    wanted.some((one) => {
      if (typeof value === "string") return value === one;
      const [low, high = low] = one.split("..").map((end) =>
        end
          .split("/")
          .map(Number)
          .reduce((a, b) => a / b),
      );
      return low <= value && value <= high;
    }),
  );
}
