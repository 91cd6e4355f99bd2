/**
 * Seats members one at a time, and keeps the cheapest way to each layout and set of wishes. It is exact,
 * because all that later members need to know of earlier ones is which wishes are taken and the state
 * of each place. It knows nothing of facts or options.
 */

/** @import { StepLimit } from "./step-limit.js" */

/**
 * One thing that a member could do. `wish` is one bit of a set of wishes, or 0 for staying free.
 * @typedef {{wish: number, place: number, company: number, cost: number}} Seat
 */

/** Whether a seat needs its member to be alone in their place, or to have someone else there. */
export const COMPANY = { any: 0, alone: 1, wanted: 2 };
const KINDS = 3;

/** A layout holds two bits for each place: it is empty, open to more, closed to more, or waiting for more. */
const [VACANT, OPEN, CLOSED, WAITING] = [0, 1, 2, 3];
const REFUSED = -1;
/** A place's next state, by its present state and the company that the newcomer needs. */
const AFTER = [
  [OPEN, CLOSED, WAITING],
  [OPEN, REFUSED, OPEN],
  [REFUSED, REFUSED, REFUSED],
  [OPEN, REFUSED, OPEN],
];
const UNREACHED = 0xffff;
/** Each cell is charged extra steps, so that the step limit bounds the memory too. */
const STEPS_TO_A_CELL = 8;

/** @type {(layout: number, place: number) => number} */
const stateOf = (layout, place) => (layout >> (2 * place)) & 3;
/** @type {(seat: Seat) => number} */
const kindOf = (seat) => seat.place * KINDS + seat.company;

/**
 * The layouts that can come about, and which follows each for each kind of seat. A place counts as vacant
 * in them all, unless an `only_with` names it or it matters to some seat who else stands there.
 * @param {Seat[]} seats
 * @param {number[][]} supports
 */
function chartLayouts(seats, supports) {
  const kinds = new Map(seats.map((seat) => [kindOf(seat), seat]));
  const watched = new Set([
    ...supports.flatMap((others, place) => (others.length ? [place, ...others] : [])),
    ...seats.filter((seat) => seat.company !== COMPANY.any).map((seat) => seat.place),
  ]);
  const numbers = new Map([[0, 0]]);
  const following = [];
  for (const layout of numbers.keys()) {
    const row = new Int16Array(supports.length * KINDS).fill(REFUSED);
    for (const [kind, { place, company }] of kinds) {
      const state = watched.has(place) ? AFTER[stateOf(layout, place)][company] : VACANT;
      if (state === REFUSED) continue;
      const next = (layout & ~(3 << (2 * place))) | (state << (2 * place));
      row[kind] = numbers.get(next) ?? numbers.size;
      numbers.set(next, row[kind]);
    }
    following.push(row);
  }
  const stands = [...numbers.keys()].map((layout) =>
    supports.every((others, place) => {
      const state = stateOf(layout, place);
      return state === VACANT || (state !== WAITING && others.every((o) => stateOf(layout, o) !== VACANT));
    }),
  );
  return { following, stands };
}

export class Seating {
  /**
   * @param {Seat[][]} choices For each member. A plan's costs must add up to less than 65,535.
   * @param {number} wishes How many there are.
   * @param {number[][]} supports For each place, those that must be taken if it is.
   * @param {StepLimit} stepLimit
   */
  constructor(choices, wishes, supports, stepLimit) {
    const { following, stands } = chartLayouts(choices.flat(), supports);
    this.choices = choices;
    this.following = following;
    this.sets = 1 << wishes;
    const cells = following.length * this.sets;
    stepLimit.spend(cells * (choices.length + 1) * STEPS_TO_A_CELL);
    /** Costs by layout and set of wishes: before anyone is seated, and after each member. */
    this.tables = [new Uint16Array(cells).fill(UNREACHED).fill(0, 0, 1)];
    for (const [at, seats] of choices.entries())
      this.tables.push(this.seatOne(this.tables[at], seats, stepLimit));
    /** The sets of wishes that can be covered, each with the final layout that costs least. */
    this.endings = /** @type {Map<number, {cost: number, layout: number}>} */ (new Map());
    const last = this.tables[choices.length];
    for (let layout = 0; layout < stands.length; layout++) {
      for (let set = 0; stands[layout] && set < this.sets; set++) {
        const cost = last[layout * this.sets + set];
        if (cost !== UNREACHED && cost < (this.endings.get(set)?.cost ?? UNREACHED))
          this.endings.set(set, { cost, layout });
      }
    }
  }

  /**
   * @param {Uint16Array} before
   * @param {Seat[]} seats
   * @param {StepLimit} stepLimit
   */
  seatOne(before, seats, stepLimit) {
    const { sets, following } = this;
    const after = new Uint16Array(before.length).fill(UNREACHED);
    const reached = new Uint16Array(sets);
    for (let layout = 0; layout < following.length; layout++) {
      const from = layout * sets;
      let count = 0;
      for (let set = 0; set < sets; set++) if (before[from + set] !== UNREACHED) reached[count++] = set;
      if (!count) continue;
      stepLimit.spend(count * seats.length);
      for (const seat of seats) {
        const { wish, cost } = seat;
        const to = following[layout][kindOf(seat)] * sets + wish;
        for (let at = 0; to >= 0 && at < count; at++) {
          const set = reached[at];
          const total = before[from + set] + cost;
          if (!(set & wish) && total < after[to + set]) after[to + set] = total;
        }
      }
    }
    return after;
  }

  /**
   * Each member's seat, in the cheapest way to cover a set that `endings` has.
   * @param {number} covered
   */
  seatsFor(covered) {
    let { cost, layout } = /** @type {{cost: number, layout: number}} */ (this.endings.get(covered));
    let set = covered;
    const taken = [];
    for (let member = this.choices.length - 1; member >= 0; member--) {
      for (const seat of this.choices[member].filter(({ wish }) => (set & wish) === wish)) {
        const earlier = this.following.findIndex(
          (row, at) =>
            row[kindOf(seat)] === layout &&
            this.tables[member][at * this.sets + set - seat.wish] === cost - seat.cost,
        );
        if (earlier < 0) continue;
        taken.unshift(seat);
        [layout, set, cost] = [earlier, set - seat.wish, cost - seat.cost];
        break;
      }
    }
    return taken;
  }
}
