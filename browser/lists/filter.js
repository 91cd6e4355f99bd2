/** Filters and sorts a list, as model/filters.py does, and counts what each value would leave. */

import { numberOf, plain, valueId } from "./ids.js";

/** @import { Column, Item, Table } from "./table.js" */
/**
 * A cell must hold one of `wanted`, if there are any, and none of `unwanted`.
 * @typedef {{column: Column, wanted: string[], unwanted: string[]}} Clause
 */
/**
 * `mistakes` are values that their column can't have, which are left out.
 * @typedef {object} Query
 * @property {Clause[]} clauses
 * @property {string[]} words
 * @property {Column | undefined} sort
 * @property {boolean} isReversed
 * @property {{label: string, typed: string}[]} mistakes
 */

export const NOT = "not:";
const NUMBER = /^[-+]?(\d{1,15}\/0*[1-9]\d{0,14}|\d{1,15}(\.\d{1,15})?)$/;
/** From Thai on come the scripts that are written without spaces, where a word can start anywhere. */
const FIRST_UNSPACED = "\u0e00";
const TRUTHS = new Map(Object.entries({ yes: "yes", true: "yes", no: "no", false: "no" }));

/**
 * @param {Column} column
 * @param {string} typed
 * @returns Nothing, if the column can't have that.
 */
export function readTerm({ kind }, typed) {
  if (kind === "yes-no") return TRUTHS.get(valueId(typed));
  if (kind !== "number") return kind === "text" ? typed : valueId(typed);
  const ends = typed
    .replaceAll("−", "-")
    .split("..")
    .map((end) => end.trim());
  const isSound = ends.length <= 2 && ends.some(Boolean) && ends.every((end) => !end || NUMBER.test(end));
  return isSound ? ends.join("..") : undefined;
}

/**
 * Keys that the list doesn't know are passed over, since the page may have other things in its address.
 * @param {Table} table
 * @param {Iterable<[string, string]>} pairs
 */
export function readQuery(table, pairs) {
  /** @type {Query} */
  const query = { clauses: [], words: [], sort: undefined, isReversed: false, mistakes: [] };
  for (const [key, typed] of pairs) {
    const column = table.column(key);
    if (key === table.keys.text) query.words.push(...plain(typed).split("-").filter(Boolean));
    else if (key === table.keys.sort) {
      query.isReversed = typed.startsWith("-");
      query.sort = table.column(typed.replace(/^-/, ""));
    } else if (column) {
      /** @type {Clause} */
      const clause = { column, wanted: [], unwanted: [] };
      const items = (column.kind === "text" ? [typed] : typed.split(",")).map((item) => item.trim());
      for (const item of items.filter(Boolean)) {
        const isNot = item.startsWith(NOT);
        const term = readTerm(column, isNot ? item.slice(NOT.length) : item);
        if (term === undefined) query.mistakes.push({ label: column.label, typed: item });
        else if (term) clause[isNot ? "unwanted" : "wanted"].push(term);
      }
      if (clause.wanted.length || clause.unwanted.length) query.clauses.push(clause);
    }
  }
  return query;
}

/**
 * @param {Column} column
 * @param {string} term
 * @returns {(item: Item) => boolean}
 */
export function matcher({ kind }, term) {
  if (kind === "text") return phraseMatcher(plain(term));
  if (kind !== "number") return (item) => item.ids.includes(term);
  const [from, to = from] = term.split("..");
  const [low, high] = [from ? numberOf(from) : -Infinity, to ? numberOf(to) : Infinity];
  return (item) => low <= item.number && item.number <= high;
}

/**
 * From the start of a word, so that "60 feet" is not found in "160 feet".
 * @param {string} phrase
 * @returns {(item: Item) => boolean}
 */
function phraseMatcher(phrase) {
  const sought = phrase >= FIRST_UNSPACED ? phrase : `-${phrase}`;
  return (item) => item.plain.includes(sought);
}

/**
 * Each distinct value is tested once, and not once for each row.
 * @param {Column} column
 * @param {((item: Item) => boolean)[]} matchers
 * @returns {(row: number) => boolean}
 */
function holdsAny({ items, cells }, matchers) {
  const isMatch = items.map((item) => matchers.some((matches) => matches(item)));
  return (row) => cells[row]?.some((at) => isMatch[at]);
}

/**
 * @param {Table} table
 * @param {Pick<Query, "clauses" | "words">} query
 * @param {number[]} rows
 */
export function passing(table, { clauses, words }, rows) {
  let left = rows;
  for (const { column, wanted, unwanted } of clauses) {
    const [isWanted, isUnwanted] = [wanted, unwanted].map((terms) =>
      holdsAny(
        column,
        terms.map((term) => matcher(column, term)),
      ),
    );
    left = left.filter((row) => (!wanted.length || isWanted(row)) && !(unwanted.length && isUnwanted(row)));
  }
  const worded = table.columns.filter(
    ({ role, kind }) => role === "field" && !["number", "yes-no"].includes(kind),
  );
  for (const word of words) {
    const tests = worded.map((column) => holdsAny(column, [phraseMatcher(word)]));
    left = left.filter((row) => table.plainNames[row].includes(word) || tests.some((holds) => holds(row)));
  }
  return left;
}

/**
 * Rows without a value go last, and rows of one value stay from A to Z.
 * @param {number[]} rows From A to Z.
 * @param {Pick<Query, "sort" | "isReversed">} query
 */
export function sorted(rows, { sort, isReversed }) {
  if (!sort) return isReversed ? [...rows].reverse() : rows;
  const sign = isReversed ? -1 : 1;
  const ranks = sort.cells.map(([first]) =>
    first === undefined ? sort.items.length : sign * sort.items[first].rank,
  );
  return [...rows].sort((a, b) => ranks[a] - ranks[b]);
}

/**
 * How many of the rows have each value, by its id.
 * @param {Column} column
 * @param {number[]} rows
 */
export function countsOf({ items, cells }, rows) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  const lastRow = new Map();
  for (const row of rows) {
    for (const at of cells[row] ?? []) {
      const [id] = items[at].ids;
      if (lastRow.get(id) !== row) counts.set(id, (counts.get(id) ?? 0) + 1);
      lastRow.set(id, row);
    }
  }
  return counts;
}
