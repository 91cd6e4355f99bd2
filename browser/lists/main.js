/** Turns each plain table of a list into one that can be filtered, once its data has come. */

import { element, parts } from "../shared/dom.js";
import { onFilters } from "../shared/filters.js";
import { fetchData, wordsOf } from "../shared/site.js";
import { List } from "./list.js";
import { Table } from "./table.js";

/** @import { Extension } from "./list.js" */

/** @type {List[]} */
let lists = [];
const started = new WeakSet();

/**
 * Where the data doesn't come, the plain table stays.
 * @param {HTMLElement} root
 * @param {(table: Table) => Extension} [extend]
 */
export async function startList(root, extend) {
  if (started.has(root)) return undefined;
  started.add(root);
  let table;
  try {
    table = new Table(/** @type {ListData} */ (await fetchData(`lists/${root.dataset.list}`)));
    const preset = new URLSearchParams(root.dataset.where);
    await Promise.all(table.columns.map((column) => preset.has(column.key) && column.load()));
  } catch {
    root.prepend(element("p", { class: "rb-notice" }, wordsOf()("load_failed")));
    return undefined;
  }
  const list = new List(root, table, extend?.(table));
  lists.push(list);
  list.show(new URLSearchParams(location.search));
  return list;
}

export function startLists() {
  for (const root of parts(document, "[data-list]:not([data-calculator] *)")) startList(root);
}

onFilters((query) => {
  lists = lists.filter((list) => list.root.isConnected);
  for (const list of lists) list.show(query);
});
addEventListener("beforeprint", () => {
  for (const { view, rows } of lists) view.draw(rows.length);
});
