/** Bounds the planner's work, so that a game with too many ways to act is refused and never hangs the page. */

const MOST_STEPS = 200_000_000;

export class TooManyWays extends Error {}

export class StepLimit {
  left = MOST_STEPS;

  /** @param {number} steps One step is one look at a cell of the search's table. */
  spend(steps) {
    this.left -= steps;
    if (this.left < 0) throw new TooManyWays();
  }
}
