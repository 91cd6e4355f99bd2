/** The filters that the reader's chosen character sets. An address overrides one, and `key=` takes it off. */

import { chosenCharacter } from "../store/characters.js";

/**
 * @param {import("./list.js").List} list
 * @returns Nothing for a list that its author has filtered, or that a calculator judges.
 */
export function characterFilters({ root, table, preset }) {
  const { byCharacter } = table.data;
  const book = root.dataset.list?.split("/")[0] ?? "";
  const character = byCharacter.length && !preset.clauses.length ? chosenCharacter(book) : undefined;
  /** @type {[key: string, term: string][]} */
  const pairs = [];
  for (const { key, fact, default: usual, terms } of character ? byCharacter : []) {
    const term = new Map(terms).get(String(character?.facts.get(fact) ?? usual));
    if (term) pairs.push([key, term]);
  }
  return { name: character?.name, pairs };
}
