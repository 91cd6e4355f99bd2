/** The exact distribution of dice notation, by counting the ways to each total. */

/** @import { Dice, Term } from "../dice/dice.js" */
/** @typedef {Map<number, bigint>} Ways */

/** As RAREST_SHOWN in model/limits.py. */
const RAREST_SHOWN = 10_000;
const MOST_STEPS = 3_000_000;
const MOST_TOTALS = 2_000;

/** Counts the work, so that huge dice are refused before they hold up the page. */
let steps = 0;

/**
 * Adds each of some totals, moved and weighted, to others.
 * @param {Ways} into
 * @param {Ways} ways
 * @param {number} by
 * @param {bigint} times
 */
function addMoved(into, ways, by, times) {
  steps += ways.size + 1;
  if (steps > MOST_STEPS) throw new RangeError("too many steps");
  for (const [total, count] of ways) into.set(total + by, (into.get(total + by) ?? 0n) + count * times);
}

/**
 * @param {Ways} a
 * @param {Ways} b
 */
function sum(a, b, factor = 1) {
  /** @type {Ways} */
  const both = new Map();
  for (const [total, count] of b) addMoved(both, a, factor * total, count);
  return both;
}

/**
 * The last face of an exploding die stands for all that are higher.
 * @param {Dice} dice
 * @returns {Ways}
 */
function oneDie({ sides, explodes, keep }) {
  /** @param {number} length */
  const upTo = (length) => Array.from({ length }, (_, at) => at + 1);
  if (!explodes) {
    const d66 = upTo(6).flatMap((tens) => upTo(6).map((units) => 10 * tens + units));
    return new Map((sides === 66 ? d66 : sides ? upTo(sides) : [-1, 0, 1]).map((face) => [face, 1n]));
  }
  const depth = Math.ceil(Math.log(RAREST_SHOWN) / Math.log(sides)) + Math.abs(keep);
  const faces = upTo(depth * sides).filter((face) => face % sides);
  const ways = new Map(faces.map((face) => [face, BigInt(sides) ** BigInt(depth - Math.ceil(face / sides))]));
  return ways.set(depth * sides + 1, 1n);
}

/**
 * Goes through the faces from the best, and tries each number of dice that may show it.
 * @param {Ways} die
 * @param {Dice} dice
 */
function pool(die, { number, keep }) {
  /** @type {Ways} */
  const none = new Map([[0, 1n]]);
  const kept = Math.abs(keep);
  if (kept === number) return Array.from({ length: number }, () => die).reduce((a, b) => sum(a, b), none);
  /** The ways to each total, by how many dice have a face so far. */
  let placed = [none];
  for (const [face, weight] of [...die].sort(([a], [b]) => (b - a) * keep)) {
    const next = Array.from({ length: number + 1 }, () => new Map());
    for (const [used, ways] of placed.entries()) {
      let times = 1n;
      for (let more = 0; used + more <= number; more++) {
        addMoved(next[used + more], ways, face * Math.max(Math.min(more, kept - used), 0), times);
        times = (times * weight * BigInt(number - used - more)) / BigInt(more + 1);
      }
    }
    placed = next;
  }
  return placed[number];
}

/**
 * With exploding dice, the last total stands for all higher ones, and the mean is off by under a hundredth.
 * @param {Term[]} terms
 * @returns {{ways: [number, bigint][], all: bigint, mean: number, isCut: boolean} | undefined} Lowest first.
 *   Nothing, for dice that are too many, or explode and are subtracted.
 */
export function distribution(terms) {
  steps = 0;
  /** @type {Ways} */
  let totals = new Map([[0, 1n]]);
  /** How far above the lowest total every count is still exact. */
  let exactFor = Infinity;
  try {
    for (const { factor, dice } of terms) {
      if (dice?.explodes && factor <= 0) return undefined;
      const die = dice ? oneDie(dice) : new Map([[1, 1n]]);
      if (dice?.explodes) exactFor = Math.min(exactFor, factor * (Math.max(...die.keys()) - 1));
      totals = sum(totals, dice ? pool(die, dice) : die, factor);
    }
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
  const ways = [...totals].sort(([a], [b]) => a - b);
  const all = ways.reduce((count, [, each]) => count + each, 0n);
  const millionths = ways.reduce((sofar, [total, count]) => sofar + BigInt(total) * count, 0n) * 1_000_000n;
  const isCut = exactFor < Infinity;
  const isRare = (/** @type {bigint} */ count) => count * BigInt(RAREST_SHOWN) < all;
  while (isCut && ways.length > 1) {
    const [below, last] = ways.slice(-2);
    if (last[0] <= ways[0][0] + exactFor && !isRare(last[1])) break;
    ways.splice(-2, 2, [below[0], below[1] + last[1]]);
  }
  return ways.length > MOST_TOTALS ? undefined : { ways, all, isCut, mean: Number(millionths / all) / 1e6 };
}
