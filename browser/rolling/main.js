/** A calculator's Roll button. It is fetched at the first press, to keep the page within its budget. */

import { branchesOf } from "../calculator/evaluator.js";
import { Fraction } from "../calculator/fractions.js";
import { resultWords } from "../calculator/wording.js";
import { diceFaces } from "../dice/faces.js";
import { logRoll } from "../dice/log.js";
import { announce, element, part, parts } from "../shared/dom.js";
import { Rolling } from "./rolling.js";

/** @import { Situation } from "../calculator/evaluator.js" */

/**
 * Rolls the present situation, and shows each die and the outcome.
 * @param {HTMLElement} cell
 * @param {Situation} now
 * @param {Say} say
 */
export function rollOutcomes(cell, now, say) {
  const value = /** @type {Value} */ (now.model.values.find(({ id }) => id === cell.dataset.value));
  const { tree, labels, outcomes } = /** @type {OutcomeRoll} */ (value.roll);
  const rolling = new Rolling(now.model, now.facts);
  const picked = Number(rolling.evaluate(tree));
  const steps = [...rolling.rolls].flatMap(([id, { result, dice, pool }]) => {
    // The total of a pool is seldom what counts, and a yes or no shows in the outcome.
    const isPlain = dice.length === 1 && dice[0].faces.length === 1 && dice[0].value === Number(result);
    const isTold = result instanceof Fraction && !isPlain && !(pool.length && isQuestioned(tree, id));
    if (!dice.length && !isTold) return [];
    const told = isTold && element("b", {}, `${dice.length ? "→ " : ""}${resultWords(result, say)} `);
    const label = `${new Map(labels).get(id)} `;
    return element("span", {}, label, dice.length > 0 && diceFaces(dice, say), told);
  });
  const output = part(cell, ".rb-roll-result");
  output.replaceChildren(element("b", { class: "rb-roll-outcome" }, `${outcomes[picked]} `), ...steps);
  for (const [at, line] of parts(cell, "[data-outcome]").entries())
    line.toggleAttribute("data-picked", at === picked);
  announce(output.textContent ?? "");
  logRoll(value.label, outcomes[picked]);
}

/**
 * Whether something other than its total is asked of a named pool.
 * @param {Tree} tree
 * @param {string} id
 * @returns {boolean}
 */
function isQuestioned(tree, id) {
  const isQuestion = ["highest", "lowest", "matches", "tally"].includes(tree[0]);
  if (isQuestion && tree[1][0] === "roll" && tree[1][1] === id) return true;
  return branchesOf(tree).some((branch) => isQuestioned(branch, id));
}
