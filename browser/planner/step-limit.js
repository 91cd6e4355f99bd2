/** Bounds the planner's work, so that a game with too many ways to act is refused and never hangs the page. */

const MOST_STEPS = 200_000_000;

export class TooManyWays extends Error {}

export class StepLimit {
  constructor(steps = MOST_STEPS) {
    this.left = steps;
  }

  /** @param {number} steps One step is one try of a seat after one way to seat the others. */
  spend(steps) {
    this.left -= steps;
    if (this.left < 0) throw new TooManyWays();
  }
}
