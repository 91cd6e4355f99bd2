/** A list's rows and columns, unpacked from its data. A row is its number, counted from A to Z. */

import { fetchData, siteRoot } from "../shared/site.js";
import { numberOf, plain, valueId, withoutRemark } from "./ids.js";

/**
 * One distinct value of a column. A filter finds it by any of `ids`, and offers it under the first.
 * @typedef {{words: string, ids: string[], number: number, plain: string, rank: number}} Item
 */

export class Column {
  /** @param {ColumnData} data */
  constructor({ key, label, kind, role, file, items = [], cells = [], dice }) {
    this.key = key;
    this.label = label;
    this.kind = kind;
    this.role = role;
    /** Set until its content has come. */
    this.file = file;
    /** @type {Item[]} */
    this.items = [];
    /** @type {number[][]} */
    this.cells = [];
    /** @type {Map<string, [text: string, notation: string][]>} */
    this.dice = new Map();
    this.fill({ items, cells, dice });
  }

  /** @param {ColumnContent} content */
  fill({ items, cells, dice }) {
    this.dice = new Map(dice);
    const isNumber = this.kind === "number";
    const ranks = new Map();
    this.items = items.map((item, at) => {
      const [value, words] = typeof item === "string" ? [item, item] : item;
      if (!ranks.has(value)) ranks.set(value, at);
      const rank = ranks.get(value);
      if (isNumber) return { words, rank, ids: [value], number: numberOf(value), plain: "" };
      const ids = this.kind === "text" ? [] : [valueId(withoutRemark(value)), valueId(value)];
      return { words, rank, ids, number: Number.NaN, plain: `-${plain(value)}` };
    });
    this.cells = cells.map((cell) => (typeof cell === "number" ? [cell] : cell));
  }

  /** Rejects if the network fails. */
  async load() {
    const content = this.file && (await fetchData(this.file));
    if (!content || !this.file) return;
    this.fill(/** @type {ColumnContent} */ (content));
    this.file = undefined;
  }

  /** @param {number} row */
  wordsOf(row) {
    return (this.cells[row] ?? []).map((at) => this.items[at].words);
  }
}

export class Table {
  /** @param {ListData} data */
  constructor(data) {
    this.data = data;
    this.keys = data.keys;
    this.names = data.names;
    this.rows = [...data.names.keys()];
    this.columns = data.columns.map((column) => new Column(column));
    this.plainNames = data.names.map((name, row) =>
      [name, ...(data.aliases[row] ?? [])].map(plain).join(" "),
    );
  }

  /** @param {string} key */
  column(key) {
    return this.columns.find((column) => column.key === key);
  }

  /** @param {number} row */
  entry(row) {
    const { names, ids, anchors, homes, places } = this.data;
    const id = ids[row] ?? valueId(names[row]);
    const [book, page] = homes[places[row]];
    return { id, key: `${book}/${id}`, name: names[row], url: `${siteRoot}${page}#${anchors[row] ?? id}` };
  }
}
