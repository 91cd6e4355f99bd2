/** Turns what a game's rules say of each member, wish and place into the seats that the search chooses among. */

import { COMPANY } from "./seating.js";

/** @import { Situation } from "../calculator/evaluator.js" */
/** @import { Fix } from "../calculator/fixes.js" */
/** @import { PartyRules } from "./party-rules.js" */
/** @import { Seat } from "./seating.js" */

/** @typedef {{cost: number, fix?: Fix}} Offer What it costs to take a wish, and the facts that must change first. */
/** @typedef {Seat & Offer} OfferedSeat */
/** @typedef {Map<string, number>} Takers The member whom the GM has named, by the option's id. */

/**
 * Asks one question of an option in every place. Members who are alike in all that bears on it share the answers.
 * @template T
 */
export class Survey {
  /** @type {Map<string, [alone: T, joined: T][]>} */
  known = new Map();

  /**
   * @param {PartyRules} rules
   * @param {(option: RuleOption, now: Situation) => T} ask
   */
  constructor(rules, ask) {
    this.rules = rules;
    this.ask = ask;
  }

  /**
   * For each place, the answers for someone who stands there alone, and in company.
   * @param {RuleOption} option
   * @param {Situation} now
   */
  of(option, now) {
    const { rules } = this;
    const facts = rules.factsOf(option);
    const sameEverywhere = facts.filter((fact) => !rules.isSetByPlace(fact));
    const key = [option.id, ...sameEverywhere.map(({ id }) => now.facts.get(id))].join("\n");
    const answers =
      this.known.get(key) ??
      rules.places.map((place) => {
        const alone = this.ask(option, rules.moved(now, place, true));
        const companyMatters = facts.some((fact) => fact.aloneIn);
        const joined = companyMatters ? this.ask(option, rules.moved(now, place, false)) : alone;
        return /** @type {[T, T]} */ ([alone, joined]);
      });
    this.known.set(key, answers);
    return answers;
  }
}

/**
 * @param {Takers} takers
 * @param {RuleOption} option
 * @param {number} member
 */
export function mayTake(takers, option, member) {
  return (takers.get(option.id) ?? member) === member;
}

/**
 * All that one member could do.
 * @param {Survey<Offer | null>} offers
 * @param {Situation} now
 * @param {RuleOption[]} wishes
 * @param {(place: string, option?: RuleOption) => number} extraCost Infinity rules a seat out.
 */
export function seatsOf(offers, now, wishes, extraCost) {
  const { places } = offers.rules;
  /** @type {OfferedSeat[]} */
  const seats = places.map((id, place) => ({ wish: 0, place, company: COMPANY.any, cost: extraCost(id) }));
  for (const [at, option] of wishes.entries()) {
    for (const [place, [alone, joined]] of offers.of(option, now).entries()) {
      const extra = extraCost(places[place], option);
      // Each place where company matters multiplies the search, so a seat that suits both is offered for any.
      const suitsBoth = alone && joined && String(alone.fix) === String(joined.fix);
      const either = suitsBoth ? (alone.cost > joined.cost ? alone : joined) : null;
      /** @type {(company: number, offer: Offer | null) => void} */
      const add = (company, offer) => {
        if (offer && extra < Infinity)
          seats.push({ wish: 1 << at, place, company, cost: extra + offer.cost, fix: offer.fix });
      };
      add(COMPANY.any, either);
      if (alone?.cost !== either?.cost) add(COMPANY.alone, alone);
      if (joined?.cost !== either?.cost) add(COMPANY.wanted, joined);
    }
  }
  return seats;
}

/**
 * @template T
 * @param {number} set A bit for each item.
 * @param {T[]} items
 */
export function itemsOfSet(set, items) {
  return items.filter((_, at) => set & (1 << at));
}

/**
 * The wishes that some of these seats are for, as a set.
 * @param {Seat[]} seats
 */
export function wishesIn(seats) {
  return seats.reduce((set, { wish }) => set | wish, 0);
}
