/** Finds the smallest changes that unblock an option, as engine/fixes.py does. */

import { factOf, indexOfValue, valuesOf } from "./evaluator.js";
import { Fraction } from "./fractions.js";

/** @import { Situation } from "./evaluator.js" */
/** @typedef {[string, FactValue][]} Fix */
/** @typedef {[distance: number, fix: Fix]} Found */

const FIXES_SHOWN = 3;
const MOST_TRIES = 20000;
const REACH = [500, 20, 6, 3];

/**
 * @param {RuleOption} option
 * @param {Situation} now
 */
export function findFixes(option, now) {
  /** @type {Found[]} */
  let fixes = [[0, []]];
  for (const [movable, trees] of option.tangles) {
    if (trees.every((tree) => now.holds(tree))) continue;
    const found = mend(
      movable.map((id) => factOf(now.model, id)),
      trees,
      now,
    );
    fixes = nearest(
      fixes.flatMap(([far, fix]) => found.map(([further, more]) => joined(far + further, fix, more))),
    );
  }
  /** @param {Fix[0]} change */
  const order = (change) => now.model.facts.findIndex((fact) => fact.id === change[0]);
  return fixes.map(([, fix]) => fix.sort((a, b) => order(a) - order(b))).filter((fix) => fix.length);
}

/** @type {(distance: number, a: Fix, b: Fix) => Found} */
const joined = (distance, a, b) => [distance, [...a, ...b]];

/** @param {Found[]} found */
function nearest(found) {
  return found.sort((a, b) => a[0] - b[0]).slice(0, FIXES_SHOWN);
}

/**
 * @param {Fact[]} movable
 * @param {Tree[]} trees
 * @param {Situation} now
 */
function mend(movable, trees, now) {
  const marks = landmarks(trees, now);
  /** @type {Found[]} */
  const found = [];
  let tries = 0;
  for (let size = 1; size <= movable.length && !found.length; size++) {
    const reach = REACH[Math.min(size, REACH.length) - 1];
    const changes = movable.map((fact) => changesOf(fact, now.facts.get(fact.id), reach, marks));
    for (const chosen of combinations(changes, size)) {
      for (const tried of product(chosen)) {
        if (++tries > MOST_TRIES) return nearest(found);
        const then = now.with(tried[1]);
        if (trees.every((tree) => then.holds(tree))) found.push(tried);
      }
    }
  }
  return nearest(found);
}

/**
 * @template T
 * @param {T[]} items
 * @param {number} size
 * @returns {Generator<T[]>}
 */
function* combinations(items, size) {
  if (!size) yield [];
  for (let at = 0; size && at + size <= items.length; at++) {
    for (const rest of combinations(items.slice(at + 1), size - 1)) yield [items[at], ...rest];
  }
}

/**
 * @param {Found[][]} lists
 * @returns {Generator<Found>}
 */
function* product([first, ...rest]) {
  if (!first) yield [0, []];
  for (const [far, fix] of first ?? []) {
    for (const [further, more] of product(rest)) yield joined(far + further, fix, more);
  }
}

/**
 * @param {Tree[]} trees
 * @param {Situation} now
 * @returns {number[]}
 */
function landmarks(trees, now) {
  return trees.flatMap(([op, ...rest]) => {
    const skipped = op === "compare" || op === "order" ? 1 : 0;
    const branches = /** @type {Tree[]} */ (rest.slice(skipped).filter(Array.isArray));
    const compared = op === "compare" || op === "in" ? branches.map((branch) => now.resultOf(branch)) : [];
    const numbers = compared.flatMap((each) => (each instanceof Fraction ? Number(each.floor().top) : []));
    return [...numbers.flatMap((number) => [number - 1, number, number + 1]), ...landmarks(branches, now)];
  });
}

/**
 * @param {Fact} fact
 * @param {FactValue | undefined} value
 * @param {number} reach
 * @param {number[]} marks
 * @returns {Found[]}
 */
function changesOf(fact, value, reach, marks) {
  const near = Array.from({ length: 2 * reach + 1 }, (_, step) => Number(value) + step - reach);
  const others =
    fact.kind === "range"
      ? [...new Set([...near, ...marks, fact.low, fact.high])]
          .filter((number) => fact.low <= number && number <= fact.high)
          .sort((a, b) => a - b)
      : valuesOf(fact);
  const from = indexOfValue(fact, value);
  return others
    .filter((other) => other !== value)
    .map((to) =>
      joined(fact.kind === "one_of" ? 1 : Math.abs(indexOfValue(fact, to) - from), [[fact.id, to]], []),
    )
    .sort((a, b) => a[0] - b[0]);
}
