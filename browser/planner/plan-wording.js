/** A plan's parts in words. */

import { resultWords } from "../calculator/wording.js";

/** @import { Conflict } from "./conflicts.js" */
/** @import { PartyRules } from "./party-rules.js" */
/** @import { Assignment, Plan } from "./solver.js" */

const CONFLICTS_SHOWN = 4;

/**
 * "a, b and c".
 * @param {string[]} items
 * @param {Say} say
 */
export function listWords(items, say) {
  return items.length > 1 ? say("and", { a: items.slice(0, -1).join(", "), b: items.at(-1) }) : items.join();
}

/**
 * "Wind: Gale", or just "Strong Wind" where the value's label names the fact.
 * @param {Fact} fact
 * @param {FactValue | undefined} value
 * @param {Say} say
 */
export function settingWords(fact, value, say) {
  if (value === true) return fact.label;
  const words = resultWords(value ?? null, say, fact.labels);
  return words.includes(fact.label) ? words : say("fact_is", { label: fact.label, value: words });
}

/**
 * What goes with a task: the facts that its taker sets apart from the party, and the amounts that it gives.
 * @param {NonNullable<Assignment["task"]>} task
 * @param {Facts} usual The facts as they are for the rest of the party.
 * @param {PartyRules} rules
 * @param {Say} say
 */
export function taskNotes({ option, verdict, now }, usual, rules, say) {
  const apart = rules.ownFacts(option).filter(({ id }) => now.facts.get(id) !== usual.get(id));
  return [
    ...(verdict === "limited" ? [say("limited")] : []),
    ...apart.map((fact) => say("plan_own", { value: settingWords(fact, now.facts.get(fact.id), say) })),
    ...option.benefits.flatMap(({ when, amount, unit }) =>
      amount && unit && (!when || now.holds(when)) ? `${resultWords(now.resultOf(amount), say)} ${unit}` : [],
    ),
    ...option.penalties
      .filter(({ when }) => !when || now.holds(when))
      .map(({ text }) => say("fact_is", { label: say("penalty"), value: text })),
  ];
}

/**
 * Every wish that can't be had by itself, and the first few sets that can't be had together.
 * @param {Conflict[]} conflicts
 * @param {string[]} names The members'.
 * @param {PartyRules} rules
 * @param {Say} say
 */
export function conflictLines(conflicts, names, rules, say) {
  const unshown = conflicts
    .filter(({ wishes, cause }) => wishes.length > 1 && cause !== "too_few")
    .slice(CONFLICTS_SHOWN);
  const lines = conflicts
    .slice(0, conflicts.length - unshown.length)
    .map(({ cause, wishes, members, needs }) => {
      const [wished, who] = [wishes.map(({ name }) => name), members.map((at) => names[at])];
      return say(cause === "lacking" && who.length ? "plan_nearest" : `plan_${cause}`, {
        names: listWords(wished, say),
        who: listWords(who, say),
        needs: needs?.map((need) => need.replace(/\.$/, "")).join("; "),
        label: rules.scale?.label,
        wishes: wishes.length,
        members: names.length,
      });
    });
  return unshown.length ? [...lines, say("plan_more", { count: unshown.length })] : lines;
}

/**
 * @param {Plan} plan
 * @param {Say} say
 */
export function coverageWords({ assignments, leftOut }, say) {
  const covered = assignments.filter(({ task }) => task).length;
  if (!leftOut.length) return say("plan_all");
  return covered ? say("plan_some", { covered, wanted: covered + leftOut.length }) : say("plan_none");
}
