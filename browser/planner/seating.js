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
/**
 * The ways to seat the first few members. A way's `state` is its set of wishes, with the state of each place in
 * the bits above. It follows from the way `earlier` of the round before, by the last member's `seat`.
 * @typedef {{count: number, state: Int32Array, cost: Float64Array, earlier: Int32Array, seat: Uint16Array}} Round
 */

/** Whether a seat needs its member to be alone in their place, or to have someone else there. */
export const COMPANY = { any: 0, alone: 1, wanted: 2 };

/** A place is empty, open to more, closed to more, or waiting for more. */
const [VACANT, OPEN, CLOSED, WAITING] = [0, 1, 2, 3];
const REFUSED = -1;
/** A place's next state, by the company that the newcomer needs and its present state. */
const AFTER = [
  [OPEN, OPEN, REFUSED, OPEN],
  [CLOSED, REFUSED, REFUSED, REFUSED],
  [WAITING, OPEN, REFUSED, OPEN],
];
/** Each way that is kept is charged extra steps, so that the step limit bounds the memory too. */
const STEPS_TO_A_WAY = 16;

/**
 * Where each place's state lies among a way's bits. It has none, and so stays vacant, unless an `only_with`
 * names it or it matters to some seat who else stands there.
 * @param {Seat[]} seats
 * @param {number[][]} supports
 * @param {number} firstBit
 */
function placeBits(seats, supports, firstBit) {
  const named = supports.flatMap((others, place) => (others.length ? [place, ...others] : []));
  const companyMatters = new Set(
    seats.filter((seat) => seat.company !== COMPANY.any).map((seat) => seat.place),
  );
  let end = firstBit;
  const places = supports.map((_, place) => {
    const width = companyMatters.has(place) ? 2 : Number(named.includes(place));
    end += width;
    return { shift: end - width, mask: (1 << width) - 1 };
  });
  return { places, states: 2 ** end };
}

/** @type {(room: number) => Round} */
const emptyRound = (room) => ({
  count: 0,
  state: new Int32Array(room),
  cost: new Float64Array(room),
  earlier: new Int32Array(room),
  seat: new Uint16Array(room),
});

/** @template {Seat} S */
export class Seating {
  /** @type {{shift: number, mask: number}[]} */
  places;

  /**
   * @param {S[][]} choices For each member.
   * @param {number} wishes How many there are.
   * @param {number[][]} supports For each place, those that must be taken if it is.
   * @param {StepLimit} stepLimit
   * @param {number} [least] Ways that can't come to this many wishes are dropped early, which is far quicker.
   */
  constructor(choices, wishes, supports, stepLimit, least = wishes) {
    const { places, states } = placeBits(choices.flat(), supports, wishes);
    stepLimit.spend(states);
    this.choices = choices;
    this.places = places;
    /** Each state's number among the ways of all rounds so far, from 1. */
    this.numbers = new Int32Array(states);
    this.rounds = [{ ...emptyRound(1), count: 1 }];
    /** How many wishes each set has. */
    this.sizes = new Uint8Array(1 << wishes);
    for (let set = 1; set < 1 << wishes; set++) this.sizes[set] = this.sizes[set >> 1] + (set & 1);
    for (const [at, seats] of choices.entries())
      this.rounds.push(this.seatOne(seats, least - (choices.length - 1 - at), stepLimit));
    /** The sets of wishes that can be covered, each with the way that costs least. */
    this.endings = /** @type {Map<number, {cost: number, way: number}>} */ (new Map());
    const { count, state, cost } = this.rounds[choices.length];
    /** @type {boolean[]} */
    const stands = [];
    for (let way = 0; way < count; way++) {
      const [layout, set] = [state[way] >> wishes, state[way] & ((1 << wishes) - 1)];
      stands[layout] ??= this.stands(state[way], supports);
      if (stands[layout] && cost[way] < (this.endings.get(set)?.cost ?? Infinity))
        this.endings.set(set, { cost: cost[way], way });
    }
  }

  /**
   * Whether nobody waits for company, and each place that is taken has its supports.
   * @param {number} state
   * @param {number[][]} supports
   */
  stands(state, supports) {
    const each = this.places.map(({ shift, mask }) => (state >> shift) & mask);
    return each.every(
      (own, place) => own === VACANT || (own !== WAITING && supports[place].every((o) => each[o] !== VACANT)),
    );
  }

  /**
   * @param {Seat[]} seats
   * @param {number} due How many wishes must be taken already for this member to stay free.
   * @param {StepLimit} stepLimit
   */
  seatOne(seats, due, stepLimit) {
    const { numbers, rounds, sizes } = this;
    const { count: ways, state: states, cost: costs } = rounds[rounds.length - 1];
    stepLimit.spend(ways * seats.length);
    const first = rounds.reduce((sum, round) => sum + round.count, 1);
    const { state, cost, earlier, seat } = emptyRound(Math.min(numbers.length, ways * seats.length));
    let count = 0;
    for (let at = 0; at < seats.length; at++) {
      const { wish, place, company, cost: price } = seats[at];
      const { shift, mask } = this.places[place];
      const following = AFTER[company];
      for (let way = 0; way < ways; way++) {
        const from = states[way];
        if (wish ? from & wish : sizes[from & (sizes.length - 1)] < due) continue;
        const next = following[(from >> shift) & mask];
        if (next === REFUSED) continue;
        const to = (from & ~(mask << shift)) | ((next & mask) << shift) | wish;
        let known = numbers[to] - first;
        if (known < 0) {
          known = count++;
          numbers[to] = first + known;
          state[known] = to;
        } else if (cost[known] <= costs[way] + price) continue;
        cost[known] = costs[way] + price;
        earlier[known] = way;
        seat[known] = at;
      }
    }
    stepLimit.spend(count * STEPS_TO_A_WAY);
    return {
      count,
      state: state.slice(0, count),
      cost: cost.slice(0, count),
      earlier: earlier.slice(0, count),
      seat: seat.slice(0, count),
    };
  }

  /**
   * Each member's seat, in the cheapest way to cover a set. There is none if it can't be covered.
   * @param {number} covered
   */
  seatsFor(covered) {
    let way = this.endings.get(covered)?.way;
    /** @type {S[]} */
    const taken = [];
    for (let member = this.choices.length; way !== undefined && member > 0; member--) {
      taken.unshift(this.choices[member - 1][this.rounds[member].seat[way]]);
      way = this.rounds[member].earlier[way];
    }
    return taken;
  }
}
