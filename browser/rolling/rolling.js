/** Rolls the dice of a tree once. engine/odds.py gives the chances of the same trees. */

import { Situation } from "../calculator/evaluator.js";
import { Fraction } from "../calculator/fractions.js";
import { keptOf, rollDie } from "../dice/dice.js";

/** @import { RolledDie } from "../dice/dice.js" */
/** @import { Result } from "../calculator/evaluator.js" */
/** @typedef {{value: number, dice: RolledDie[]}} PoolDie One die of a pool, which may be a small sum itself. */
/** @typedef {{result: Result, dice: RolledDie[], pool: PoolDie[]}} NamedRoll */

/** @type {(numbers: number[]) => Fraction} */
const total = (numbers) => Fraction.of(numbers.reduce((a, b) => a + b, 0));

export class Rolling extends Situation {
  /** @type {Map<string, NamedRoll>} */
  rolls = new Map();
  /** @type {RolledDie[]} */
  fallen = [];
  /** The die that a `tally` is looking at. */
  face = 0;

  /**
   * @param {Tree} tree
   * @returns {Result}
   */
  evaluate(tree) {
    const [op, first, second, third] = tree;
    switch (op) {
      case "dice":
        return total(Array.from({ length: first }, () => this.rollOne(second)));
      case "fate":
        return total([this.rollOne(0)]);
      case "explode":
        return total([this.rollOne(first, true)]);
      case "count":
        return total(this.times(first).map(() => Number(this.evaluate(second))));
      case "let": {
        const from = this.fallen.length;
        const pool = second[0] === "pool" ? this.pool(second) : [];
        const result = second[0] === "pool" ? total(pool.map(({ value }) => value)) : this.evaluate(second);
        this.rolls.set(first, { result, pool, dice: this.fallen.slice(from) });
        return this.evaluate(third);
      }
      case "roll":
        return /** @type {NamedRoll} */ (this.rolls.get(first)).result;
      case "face":
        return Fraction.of(this.face);
      case "pool":
      case "sum":
        return total(this.pool(op === "sum" ? first : tree).map(({ value }) => value));
      case "highest":
      case "lowest":
        return this.keep(first, this.times(second).length * (op === "highest" ? 1 : -1));
      case "matches": {
        const values = this.pool(first).map(({ value }) => value);
        return Fraction.of(Math.max(0, ...values.map((a) => values.filter((b) => a === b).length)));
      }
      case "tally":
        return this.tally(first, second);
      default:
        return super.evaluate(tree);
    }
  }

  /** @param {number} sides */
  rollOne(sides, explodes = false) {
    const die = rollDie(sides, explodes);
    this.fallen.push(die);
    return die.value;
  }

  /**
   * A list as long as a number of dice says. No pool has more than 100.
   * @param {Tree} tree
   */
  times(tree) {
    return Array.from({ length: Math.min(Number(this.evaluate(tree)), 100) });
  }

  /**
   * @param {Tree} tree
   * @returns {PoolDie[]}
   */
  pool([op, first, die]) {
    if (op === "roll") return /** @type {NamedRoll} */ (this.rolls.get(first)).pool;
    return this.times(first).map(() => {
      const from = this.fallen.length;
      return { value: Number(this.evaluate(die)), dice: this.fallen.slice(from) };
    });
  }

  /**
   * No die of a named pool is marked as dropped, since another question may count it.
   * @param {Tree} tree
   * @param {number} keep
   */
  keep(tree, keep) {
    const pool = this.pool(tree);
    const kept = keptOf(pool, keep);
    const dropped = tree[0] === "roll" ? [] : pool.filter((each) => !kept.includes(each));
    for (const die of dropped.flatMap(({ dice }) => dice)) die.kept = false;
    return total(kept.map(({ value }) => value));
  }

  /**
   * Each explosion adds a die to those that are counted.
   * @param {Tree} tree
   * @param {Tree} condition
   */
  tally(tree, condition) {
    const faces = this.pool(tree).flatMap(({ value, dice }) =>
      dice.length === 1 && dice[0].value === value ? dice[0].faces : [value],
    );
    const outer = this.face;
    const passed = faces.map((face) => {
      this.face = face;
      return Number(this.evaluate(condition));
    });
    this.face = outer;
    return total(passed);
  }
}
