/** What a calculator shows: the facts of a query, over those of the chosen character, over the defaults. */

import { chosenCharacter } from "../store/characters.js";
import { overruledBy, readFact, stateIn } from "./address.js";
import { spell } from "./wording.js";

/** @param {Model} model */
export function bookIdOf(model) {
  return model.key.split("/")[0];
}

/** A shared screen shows what its sender saw, and so nothing of the reader's. */
export function isOnSharedScreen() {
  return Boolean(document.querySelector("[data-screen][data-guest]"));
}

/** @param {Model} model */
export function characterFactsOf(model) {
  return model.facts.filter(({ id }) => model.characterFacts.includes(id));
}

/**
 * @param {Model} model
 * @param {URLSearchParams} [query] Without one, it is the situation that the calculator opens with.
 */
export function stateOf(model, query = new URLSearchParams()) {
  const character = isOnSharedScreen() ? undefined : chosenCharacter(bookIdOf(model));
  const filled = new URLSearchParams(query);
  for (const fact of characterFactsOf(model)) {
    const value = character?.facts.get(fact.id);
    const isOverridden =
      readFact(fact, query.get(fact.id) ?? "") !== undefined ||
      overruledBy(fact, (id) => query.get(id) ?? "");
    if (value !== undefined && !isOverridden) filled.set(fact.id, spell(value));
  }
  return stateIn(model, filled);
}

/**
 * @param {Model} model
 * @param {URLSearchParams} query
 */
export function isUnset(model, query) {
  const [{ facts, picks }, usual] = [stateOf(model, query), stateOf(model).facts];
  return !picks.length && [...facts].every(([id, value]) => value === usual.get(id));
}

/**
 * A query that sets each of a calculator's facts, and so gives the same situation in any browser.
 * @param {Model} model
 * @param {URLSearchParams} query
 */
export function wholeQuery(model, query) {
  const whole = new URLSearchParams(
    [...stateOf(model, query).facts].map(([id, value]) => [id, spell(value)]),
  );
  if (model.budget) whole.set("picks", query.getAll("picks").join(","));
  return whole;
}

/**
 * A query for someone else, who hasn't the reader's character.
 * @param {Model[]} models
 * @param {URLSearchParams} query
 */
export function sharedQuery(models, query) {
  const shared = new URLSearchParams(query);
  for (const model of models.filter((each) => chosenCharacter(bookIdOf(each)))) {
    const { facts } = stateOf(model, query);
    for (const { id } of characterFactsOf(model)) shared.set(id, spell(facts.get(id)));
  }
  return shared;
}
