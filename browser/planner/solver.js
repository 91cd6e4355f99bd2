/** Finds who stands where and does what. docs/planner.md says which plan is the best. */

import { findConflicts, membersOfSet } from "./conflicts.js";
import { MOST_MEMBERS } from "./party.js";
import { SHORTFALL } from "./party-rules.js";
import { COMPANY, Seating } from "./seating.js";
import { StepLimit } from "./step-limit.js";

/** @import { Situation } from "../calculator/evaluator.js" */
/** @import { Party } from "./party.js" */
/** @import { Attempt, PartyRules } from "./party-rules.js" */
/** @import { Seat } from "./seating.js" */

/** @typedef {{from: string, place: string, task?: Attempt & {option: RuleOption}}} Assignment */
/** @typedef {{choices: Seat[][], covers: Set<number>}} Trial What could be done at one level of the scale. */
/** @typedef {ReturnType<typeof findPlan>} Plan */

export const MOST_WISHES = 12;
/** The value of a place fact that means standing in no place. */
const NO_PLACE = "none";
/** Each cost is more than a whole party's total of the next, so they rank plans in this order. */
const COSTS = { limited: (MOST_MEMBERS + 1) ** 2, leaving: MOST_MEMBERS + 1, moving: 1 };

/**
 * All that one member could do.
 * @param {PartyRules} rules
 * @param {Situation} now
 * @param {RuleOption[]} wishes
 * @param {StepLimit} stepLimit
 */
function seatsOf(rules, now, wishes, stepLimit) {
  /** @type {Seat[][]} */
  const [free, busy] = [[], []];
  for (const [place, id] of rules.places.entries()) {
    const walk = id === rules.placeIn(now) ? 0 : COSTS.moving + (id === NO_PLACE ? COSTS.leaving : 0);
    free.push({ wish: 0, place, company: COMPANY.any, cost: walk });
    const both = [true, false].map((isAlone) => rules.moved(now, id, isAlone));
    for (const [at, option] of wishes.entries()) {
      const [alone, joined = alone] = both
        .slice(0, rules.dependsOnCompany.has(option) ? 2 : 1)
        .map((there) => SHORTFALL[rules.attempt(option, there, stepLimit).verdict]);
      /** @type {(company: number, shortfall: number) => void} */
      const offer = (company, shortfall) => {
        if (shortfall !== SHORTFALL.blocked)
          busy.push({ wish: 1 << at, place, company, cost: walk + shortfall * COSTS.limited });
      };
      offer(COMPANY.any, Math.max(alone, joined));
      if (alone !== joined) offer(alone < joined ? COMPANY.alone : COMPANY.wanted, Math.min(alone, joined));
    }
  }
  return [...free, ...busy];
}

/**
 * @param {PartyRules} rules
 * @param {Party} party
 * @param {RuleOption[]} wishes
 * @throws {import("./step-limit.js").TooManyWays}
 */
export function findPlan(rules, party, wishes) {
  const stepLimit = new StepLimit();
  const standing = rules.situations(party);
  const supports = rules.places.map((place) => rules.supportsOf(place).map((id) => rules.places.indexOf(id)));
  /** Neighbouring levels of a long scale mostly offer the same seats, and those are tried once. */
  const trials = /** @type {Map<string, Trial>} */ (new Map());
  /** @type {{count: number, level?: FactValue, seats: Seat[]}} */
  const best = { count: 0, seats: [] };
  for (const level of rules.levels()) {
    const choices = standing.map((now) => seatsOf(rules, rules.atLevel(now, level), wishes, stepLimit));
    const key = JSON.stringify(choices);
    if (trials.has(key)) continue;
    const seating = new Seating(choices, wishes.length, supports, stepLimit);
    trials.set(key, { choices, covers: new Set(seating.endings.keys()) });
    const [most] = [...seating.endings]
      .map(([set, { cost }]) => ({ set, cost, count: membersOfSet(set, wishes).length }))
      .sort((a, b) => b.count - a.count || a.cost - b.cost || a.set - b.set);
    if (most?.count > best.count)
      Object.assign(best, { count: most.count, level, seats: seating.seatsFor(most.set) });
    if (best.count === wishes.length) break;
  }
  /** @type {Assignment[]} */
  const assignments = best.seats.map((seat, member) => {
    const place = rules.places[seat.place];
    const isAlone = best.seats.filter((other) => other.place === seat.place).length === 1;
    const there = rules.moved(rules.atLevel(standing[member], best.level), place, isAlone);
    const [option] = membersOfSet(seat.wish, wishes);
    const task = option && { option, ...rules.attempt(option, there, stepLimit) };
    return { from: rules.placeIn(standing[member]), place, task };
  });
  const leftOut = wishes.filter((wish) => !assignments.some(({ task }) => task?.option === wish));
  const conflicts = leftOut.length ? findConflicts(rules, standing, wishes, [...trials.values()]) : [];
  return { level: best.level, assignments, leftOut, conflicts };
}
