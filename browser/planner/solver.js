/** Finds who stands where and does what. docs/planner.md says which plan is the best. */

import { Fraction } from "../calculator/fractions.js";
import { meanOf } from "../calculator/wording.js";
import { takersIn } from "./party.js";
import { Seating } from "./seating.js";
import { itemsOfSet, mayTake, Survey, seatsOf, wishesIn } from "./seats.js";
import { StepLimit } from "./step-limit.js";

/** @import { Situation } from "../calculator/evaluator.js" */
/** @import { Party } from "./party.js" */
/** @import { Attempt, PartyRules } from "./party-rules.js" */
/** @import { Seat } from "./seating.js" */
/** @import { Takers } from "./seats.js" */

/** @typedef {{from: string, place: string, task?: Attempt & {option: RuleOption}}} Assignment */
/** @typedef {{rules: PartyRules, standing: Situation[], wishes: RuleOption[], takers: Takers}} Request */
/** @typedef {ReturnType<typeof findPlan>} Plan */

export const MOST_WISHES = 12;
/** The value of a place fact that means standing in no place. */
const NO_PLACE = "none";
/** Each cost is more than a whole party's total of the next, so they rank plans in this order. */
const COSTS = { limited: 2 ** 49, leaving: 2 ** 45, missedBenefit: 2 ** 38, amountStep: 2 ** 4, moving: 1 };
/** Within these bounds the costs keep their order, and their sums are exact. */
const [MOST_MISSED, LARGEST_AMOUNT, STEPS_TO_ONE] = [10, 5_000_000, 120];

/**
 * What a plan is charged for the benefits of one task. Amounts count in its favor.
 * @param {RuleOption} option
 * @param {Attempt} attempt
 */
function costOfTask(option, { verdict, now }) {
  const benefits = option.benefits.filter(({ risk }) => !risk);
  const given = benefits.filter(({ when }) => !when || now.holds(when));
  const total = given.reduce((sum, { amount, unit }) => {
    const result = amount && unit ? now.resultOf(amount) : null;
    const number = Array.isArray(result) ? meanOf(result) : result;
    return sum + (number instanceof Fraction ? number.approximate() : 0);
  }, 0);
  const steps = Math.round(STEPS_TO_ONE * Math.max(-LARGEST_AMOUNT, Math.min(total, LARGEST_AMOUNT)));
  const suffered = option.penalties.filter(({ when }) => when && now.holds(when));
  const missed = Math.min(benefits.length - given.length + suffered.length, MOST_MISSED);
  return (
    (verdict === "limited" ? COSTS.limited : 0) + missed * COSTS.missedBenefit - steps * COSTS.amountStep
  );
}

/**
 * What members can take as they are, and at what cost to the plan.
 * @param {PartyRules} rules
 * @param {StepLimit} stepLimit
 */
export function surveyOffers(rules, stepLimit) {
  return new Survey(rules, (option, now) => {
    const attempt = rules.attempt(option, now, stepLimit);
    return attempt.verdict === "blocked" ? null : { cost: costOfTask(option, attempt) };
  });
}

/**
 * Each member's seats at one level of the scale.
 * @param {Request} request
 * @param {FactValue | undefined} level
 * @param {ReturnType<typeof surveyOffers>} offers
 */
export function choicesAt({ rules, standing, wishes, takers }, level, offers) {
  return standing.map((now, member) =>
    seatsOf(offers, rules.atLevel(now, level), wishes, (place, option) => {
      if (option && !mayTake(takers, option, member)) return Infinity;
      return place === rules.placeIn(now) ? 0 : COSTS.moving + (place === NO_PLACE ? COSTS.leaving : 0);
    }),
  );
}

/**
 * The best seats, and every set of wishes that some plan covers.
 * @param {Request} request
 * @param {StepLimit} stepLimit
 */
function search(request, stepLimit) {
  const { rules, standing, wishes, takers } = request;
  const offers = surveyOffers(rules, stepLimit);
  /** A wish counts for one, and for a little more if the GM has named its taker. */
  const worths = wishes.map(({ id }) => MOST_WISHES + 1 + Number(takers.has(id)));
  const coverable = new Set([0]);
  /** @type {{worth: number, level?: FactValue, seats: Seat[]}} */
  let best = { worth: 0, seats: [] };
  /** The wishes that someone has a seat for, at the levels tried so far. */
  let open = 0;

  /** @param {number} goal Only plans that cover this set are looked at. */
  const tryLevels = (goal) => {
    const least = itemsOfSet(goal, wishes).length;
    /** Neighboring levels of a long scale mostly offer the same seats, and those are tried once. */
    const tried = new Set();
    for (const level of rules.levels()) {
      const choices = choicesAt(request, level, offers);
      const [key, here] = [JSON.stringify(choices), wishesIn(choices.flat())];
      open |= here;
      if (tried.has(key) || goal & ~here || least > standing.length) continue;
      tried.add(key);
      const seating = new Seating(choices, wishes.length, rules.supports, stepLimit, least);
      for (const set of seating.endings.keys()) coverable.add(set);
      const [most] = [...seating.endings]
        .map(([set, { cost }]) => ({ set, cost, worth: itemsOfSet(set, worths).reduce((a, b) => a + b, 0) }))
        .sort((a, b) => b.worth - a.worth || a.cost - b.cost || a.set - b.set);
      if (most?.worth > best.worth) best = { worth: most.worth, level, seats: seating.seatsFor(most.set) };
      if (goal && most) return true;
    }
    return false;
  };

  // Mostly all the wishes can be covered, or all that anyone can take, and that is much quicker to find.
  const all = 2 ** wishes.length - 1;
  if (tryLevels(all) || (open !== all && tryLevels(open))) {
    for (let set = open; set; set = (set - 1) & open) coverable.add(set);
  } else tryLevels(0);
  return { ...best, coverable };
}

/**
 * @param {PartyRules} rules
 * @param {Party} party
 * @param {RuleOption[]} wishes
 * @throws {import("./step-limit.js").TooManyWays}
 */
export function findPlan(rules, party, wishes) {
  const stepLimit = new StepLimit();
  const [standing, takers] = [rules.situations(party), takersIn(party, rules.id)];
  const request = { rules, standing, wishes, takers };
  const best = search(request, stepLimit);
  /** @type {Assignment[]} */
  const assignments = best.seats.map((seat, member) => {
    const place = rules.places[seat.place];
    const isAlone = best.seats.filter((other) => other.place === seat.place).length === 1;
    const there = rules.moved(rules.atLevel(standing[member], best.level), place, isAlone);
    const [option] = itemsOfSet(seat.wish, wishes);
    const task = option && { option, ...rules.attempt(option, there, stepLimit) };
    return { from: rules.placeIn(standing[member]), place, task };
  });
  const leftOut = wishes.filter((wish) => !assignments.some(({ task }) => task?.option === wish));
  return { request, level: best.level, assignments, leftOut, coverable: best.coverable };
}
