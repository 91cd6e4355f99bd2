/** Rolls on a table, by the marks of presentation/roll_tables/marking.py. rolling.py there does the same. */

import { element, part, parts } from "../shared/dom.js";
import { wordsOf } from "../shared/site.js";
import { rollNotation } from "./dice.js";
import { diceFaces } from "./faces.js";
import { linkedTables } from "./following.js";

/** @import { Step } from "./steps.js" */

/** @typedef {{cell: HTMLElement, holds: (total: number) => boolean, results: HTMLTableCellElement[]}} Row */
/**
 * Which of a table's dice to roll, and which of that die's columns to roll apart, if any. `titles` are theirs.
 * @typedef {{die: number, titles: string[], columns?: number[]}} Asked
 */

/** How many tables one roll may go through. */
const MOST_TABLES = 20;

/**
 * @param {HTMLTableElement} table
 * @param {number} die
 * @returns {Row[]} In the order of their columns.
 */
export function rowsOf(table, die) {
  const cells = [...table.rows].flatMap((row) => [...row.cells]);
  const numbered = cells.filter(({ dataset }) => dataset.range && Number(dataset.die ?? 0) === die);
  return numbered
    .sort((a, b) => a.cellIndex - b.cellIndex)
    .map((cell) => {
      const spans = String(cell.dataset.range).split(",").map(readSpan);
      const [start, end] = cell.dataset.cells?.split(",").map(Number) ?? [1];
      const results = table.hasAttribute("data-across")
        ? [table.rows[table.rows.length - 1].cells[cell.cellIndex]]
        : [.../** @type {HTMLTableRowElement} */ (cell.parentElement).cells].slice(start, end);
      return { cell, results, holds: (total) => spans.some(([low, high]) => low <= total && total <= high) };
    });
}

/** @param {string} span Such as `3`, `1..8`, `..6` or `10..`. */
function readSpan(span) {
  const [low, high = low] = span.split("..");
  return [Number(low || -Infinity), Number(high || Infinity)];
}

/**
 * @param {HTMLTableElement} table
 * @param {HTMLTableCellElement} cell
 */
function titleOf(table, cell) {
  const head = [...table.rows].find((row) => row.hasAttribute("data-head"));
  return head?.cells[cell.cellIndex]?.textContent?.trim() ?? "";
}

/**
 * What a tap means. One on the title of a column, among several, rolls that column alone.
 * @param {HTMLTableElement} table
 * @param {HTMLElement} tapped
 * @returns {Asked}
 */
export function askedOf(table, tapped) {
  const cell = tapped.closest("[data-head] > *, [data-range]");
  const at = cell instanceof HTMLTableCellElement ? cell.cellIndex : -1;
  const below = [...table.rows].map((row) => row.cells[at]).find((each) => each?.dataset.range);
  const die = Number((below ?? tapped).dataset.die ?? 0);
  const results = rowsOf(table, die)[0]?.results ?? [];
  const titles = results.map((each) => titleOf(table, each));
  if (tapped.hasAttribute("data-apart")) return { die, titles, columns: [...titles.keys()] };
  const column = results.findIndex((each) => each.cellIndex === at);
  return { die, titles, columns: !below && column >= 0 && titles.length > 1 ? [column] : undefined };
}

/**
 * Marks what came up, and gives it with all that it led to.
 * @param {HTMLTableElement} table
 * @param {Asked} asked
 * @param {string[]} path The keys of the tables that led here.
 * @param {{left: number}} allowance
 * @returns {Promise<Step[]>}
 */
export async function rollTable(table, asked, path = [], allowance = { left: MOST_TABLES - 1 }) {
  const say = wordsOf();
  const rows = rowsOf(table, asked.die);
  const notation = part(table, `button[data-die="${asked.die}"]`).dataset.dice ?? "";
  const passed = [...path, table.dataset.table ?? ""];
  unmark(table, rows, asked.columns);
  /** @type {Step[]} */
  const steps = [];
  for (const column of asked.columns ?? [undefined]) {
    const roll = rollNotation(notation);
    const row = rows.find(({ holds }) => holds(roll.total));
    const cells = (column === undefined ? row?.results : row?.results.slice(column, column + 1)) ?? [];
    for (const cell of row && column === undefined ? [row.cell, ...cells] : cells) cell.dataset.hit = "";
    cells[0]?.parentElement?.setAttribute("data-picked", "");
    const copies = cells
      .filter((cell) => cells.length === 1 || cell.textContent?.trim() || cell.firstElementChild)
      .map((cell) => rolledCopy(cell, cells.length > 1 ? titleOf(table, cell) : "", say));
    const title = column === undefined ? path.length > 0 && table.dataset.name : asked.titles[column];
    /** @type {string[]} */
    const notes = [];
    steps.push({ roll, title: title || undefined, cells: copies, notes });
    for (const { key, name, fetchTable } of await linkedTables(cells)) {
      if (passed.includes(key) || allowance.left <= 0) notes.push(say("table_refused", { name }));
      else {
        allowance.left--;
        const other = await fetchTable();
        if (other) steps.push(...(await rollTable(other, { die: 0, titles: [] }, passed, allowance)));
        else notes.push(`${name}: ${say("load_failed")}`);
      }
    }
  }
  return steps;
}

/**
 * A column that is rolled alone leaves the marks of others that were rolled apart.
 * @param {HTMLTableElement} table
 * @param {Row[]} rows
 * @param {number[]} [columns]
 */
function unmark(table, rows, columns) {
  const going =
    columns && !table.querySelector("[data-range][data-hit]")
      ? rows.flatMap(({ results }) => columns.map((at) => results[at]))
      : parts(table, "[data-hit]");
  for (const cell of going) delete cell.dataset.hit;
  for (const row of table.rows) row.toggleAttribute("data-picked", Boolean(row.querySelector("[data-hit]")));
}

/**
 * A cell's content, with the total beside each of its dice.
 * @param {HTMLElement} cell
 * @param {string} title
 * @param {Say} say
 */
function rolledCopy(cell, title, say) {
  const copy = element("p", {}, title && element("span", { class: "rb-tag" }, `${title}: `));
  copy.append(...cell.cloneNode(true).childNodes, " ");
  for (const each of parts(copy, "[id]")) each.removeAttribute("id");
  for (const typed of parts(copy, "[data-roll]")) {
    const { total, dice } = rollNotation(typed.dataset.roll ?? "");
    const rolled = [`${typed.textContent} → `, element("b", {}, String(total))];
    if (dice.length > 1) rolled.push(" ", diceFaces(dice, say));
    typed.replaceWith(element("span", { class: "rb-within" }, ...rolled));
  }
  return copy;
}
