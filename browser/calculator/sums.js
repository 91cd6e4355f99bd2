/** The smallest changes that reach each total of some modifiers, as engine/sums.py finds them. */

/** @import { Situation } from "./evaluator.js" */
/** @typedef {{distance: number, places: number[], changes: [string, FactValue][]}} Way */

const KEPT_WAYS = 3;

/**
 * Few changes first, then near ones, then those early in the book.
 * @param {Way} a
 * @param {Way} b
 */
function byPreference(a, b) {
  const differing = a.places.findIndex((place, at) => place !== b.places[at]);
  const earlier = differing < 0 ? 0 : a.places[differing] - b.places[differing];
  return a.places.length - b.places.length || a.distance - b.distance || earlier;
}

/**
 * @param {Modifier} modifier
 * @param {Situation} now
 */
function movesOf([facts, places, steps, settings], now) {
  const start = facts.map((id, at) => settings.find(([values]) => values[at] === now.facts.get(id))?.[1][at]);
  return settings.map(([values, ranks, adds]) => {
    const moved = [...facts.keys()].filter((at) => ranks[at] !== start[at]);
    /** @type {Way} */
    const move = {
      distance: moved.reduce((far, at) => far + (steps[at] ? Math.abs(ranks[at] - Number(start[at])) : 1), 0),
      places: moved.map((at) => places[at]),
      changes: moved.map((at) => [facts[at], values[at]]),
    };
    return { adds, move };
  });
}

/**
 * For each total that can be reached without changing a fixed fact, the best ways, all of one size.
 * @param {Modifier[]} sum
 * @param {Situation} now
 */
export function waysToTotals(sum, now) {
  const fixed = new Set(now.model.facts.filter((fact) => fact.fixed).map((fact) => fact.id));
  /** @type {{total: number[], ways: Way[]}[]} */
  let best = [{ total: [], ways: [{ distance: 0, places: [], changes: [] }] }];
  for (const modifier of sum) {
    const moves = movesOf(modifier, now).filter(({ move }) => !move.changes.some(([id]) => fixed.has(id)));
    /** @type {Map<string, (typeof best)[0]>} */
    const further = new Map();
    for (const { total: soFar, ways } of best) {
      for (const { adds, move } of moves) {
        const total = adds.map((number, at) => number + (soFar[at] ?? 0));
        const reached = further.get(String(total)) ?? { total, ways: [] };
        further.set(String(total), reached);
        for (const way of ways) {
          reached.ways.push({
            distance: way.distance + move.distance,
            places: [...way.places, ...move.places].sort((a, b) => a - b),
            changes: [...way.changes, ...move.changes],
          });
        }
      }
    }
    best = [...further.values()].map(({ total, ways }) => {
      const first = ways.sort(byPreference).slice(0, KEPT_WAYS);
      return { total, ways: first.filter((way) => way.places.length === first[0].places.length) };
    });
  }
  return best.map(({ ways }) => ways).sort((a, b) => byPreference(a[0], b[0]));
}
