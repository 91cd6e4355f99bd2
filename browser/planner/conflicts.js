/** Says what keeps a plan from doing all that is wished: each conflict, with its cause and its mend. */

import { findCause } from "./causes.js";
import { findMend } from "./mends.js";
import { itemsOfSet } from "./seats.js";
import { StepLimit, TooManyWays } from "./step-limit.js";

/** @import { Cause } from "./causes.js" */
/** @import { Mend } from "./mends.js" */
/** @import { Plan } from "./solver.js" */

/**
 * A `clash` is a smallest set of wishes that no plan covers. All that have more wishes than there are members
 * stand as one `too_few`. For `limited`, the wishes are those of the plan, each required to be unlimited.
 * A cause or mend is null where there is none, and undefined where it hasn't been looked for.
 * @typedef {object} Conflict
 * @property {"too_few" | "clash" | "limited"} kind
 * @property {RuleOption[]} wishes
 * @property {Cause | null} [cause]
 * @property {Mend | null} [mend]
 */

/**
 * @param {RuleOption} option
 * @returns {RuleOption}
 */
function inFull(option) {
  const needs = option.benefits.flatMap(({ when, bonus, why }) =>
    when && !bonus ? { tree: when, text: why } : [],
  );
  const avoided = option.penalties.flatMap(({ when, avoidedBy }) =>
    when ? { tree: /** @type {Tree} */ (["not", when]), text: avoidedBy } : [],
  );
  return { ...option, requires: [...option.requires, ...needs, ...avoided], benefits: [], penalties: [] };
}

/**
 * Those that cost a wish come first, the smallest at their head.
 * @param {Plan} plan
 */
export function findConflicts({ request, assignments, leftOut, coverable }) {
  const { wishes, standing } = request;
  const bits = wishes.map((_, at) => 1 << at);
  /** @type {Conflict[]} */
  const found = [];
  for (let set = 1; leftOut.length && set < 1 << wishes.length; set++) {
    const own = itemsOfSet(set, bits);
    if (!coverable.has(set) && own.length <= standing.length && own.every((bit) => coverable.has(set - bit)))
      found.push({ kind: "clash", wishes: itemsOfSet(set, wishes) });
  }
  found.sort((a, b) => a.wishes.length - b.wishes.length);
  const covered = wishes.filter((wish) => !leftOut.includes(wish));
  if (leftOut.length && covered.length === standing.length) found.unshift({ kind: "too_few", wishes });
  if (assignments.some(({ task }) => task?.verdict === "limited"))
    found.push({ kind: "limited", wishes: covered.map(inFull) });
  return found;
}

/**
 * Fills in causes and then mends, for as long as the steps last.
 * @param {Conflict[]} conflicts
 * @param {Plan} plan
 * @param {number} [steps]
 */
export function explain(conflicts, { request, assignments }, steps) {
  const stepLimit = new StepLimit(steps);
  const isBusy = request.standing.map((_, at) => Boolean(assignments[at]?.task));
  try {
    for (const each of conflicts.filter(({ cause }) => cause === undefined))
      each.cause = each.kind === "too_few" ? null : findCause({ ...request, wishes: each.wishes }, stepLimit);
    for (const each of conflicts.filter(({ mend }) => mend === undefined))
      each.mend = findMend({ ...request, wishes: each.wishes }, isBusy, stepLimit);
  } catch (error) {
    if (!(error instanceof TooManyWays)) throw error;
  }
}
