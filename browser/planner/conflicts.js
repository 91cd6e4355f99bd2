/** Says why a party can't have all its wishes: each smallest set of them that no plan covers, and its cause. */

import { StepLimit } from "./step-limit.js";

/** @import { Situation } from "../calculator/evaluator.js" */
/** @import { PartyRules } from "./party-rules.js" */
/** @import { Trial } from "./solver.js" */

/**
 * `members` are those who could take one of the wishes; for `lacking`, the one who comes nearest, if the
 * others don't all lack the same `needs`.
 * @typedef {object} Conflict
 * @property {"lacking" | "no_room" | "too_few" | "same_hands" | "scale" | "conflict"} cause
 * @property {RuleOption[]} wishes
 * @property {number[]} members
 * @property {string[]} [needs]
 */

/**
 * @template T
 * @param {number} set A bit for each item.
 * @param {T[]} items
 */
export function membersOfSet(set, items) {
  return items.filter((_, at) => set & (1 << at));
}

/**
 * The fewest requirements that stay unmet, wherever a member stands and whatever the scale is at.
 * @param {PartyRules} rules
 * @param {Situation[]} standing
 * @param {RuleOption} option
 * @param {StepLimit} stepLimit
 * @returns {Conflict}
 */
function whatIsLacking(rules, standing, option, stepLimit) {
  /** @type {(lists: string[][]) => string[]} */
  const shortest = (lists) => lists.reduce((a, b) => (b.length < a.length ? b : a));
  const each = standing.map((member) =>
    shortest(
      rules
        .levels()
        .map((level) => rules.atLevel(member, level))
        .flatMap((now) => rules.places.flatMap((at) => [true, false].map((is) => rules.moved(now, at, is))))
        .flatMap((now) => rules.ownWays(option, now, stepLimit))
        .map((now) => option.requires.filter(({ tree }) => !now.holds(tree)).map(({ text }) => text)),
    ),
  );
  const needs = shortest(each);
  const isEveryones = each.every((unmet) => needs.every((need) => unmet.includes(need)));
  return { cause: "lacking", wishes: [option], members: isEveryones ? [] : [each.indexOf(needs)], needs };
}

/**
 * For wishes that no plan covers, smallest first. Sets with more wishes than members stand as one `too_few`.
 * @param {PartyRules} rules
 * @param {Situation[]} standing
 * @param {RuleOption[]} all
 * @param {Trial[]} trials
 * @returns {Conflict[]}
 */
export function findConflicts(rules, standing, all, trials) {
  const stepLimit = new StepLimit();
  const bits = all.map((_, at) => 1 << at);
  const covered = new Set([0, ...trials.flatMap(({ covers }) => [...covers])]);
  /** For each member, the wishes that they have a seat for. */
  const within = standing.map((_, member) =>
    trials.flatMap(({ choices }) => choices[member]).reduce((set, { wish }) => set | wish, 0),
  );
  /** @type {Conflict[]} */
  const found = [];
  for (let set = 1; set < 1 << all.length; set++) {
    const own = membersOfSet(set, bits);
    if (covered.has(set) || own.length > standing.length || own.some((bit) => !covered.has(set - bit)))
      continue;
    const wishes = membersOfSet(set, all);
    const members = [...within.keys()].filter((member) => within[member] & set);
    if (!members.length) found.push(whatIsLacking(rules, standing, wishes[0], stepLimit));
    else if (own.length === 1) found.push({ cause: "no_room", wishes, members });
    else if (members.length < own.length) found.push({ cause: "same_hands", wishes, members });
    else {
      const sharesLevel = trials.some(({ covers }) => own.every((bit) => covers.has(bit)));
      found.push({ cause: sharesLevel ? "conflict" : "scale", wishes, members });
    }
  }
  found.sort((a, b) => a.wishes.length - b.wishes.length);
  const isAllHands = [...covered].some((set) => membersOfSet(set, bits).length === standing.length);
  return isAllHands ? [{ cause: "too_few", wishes: all, members: [] }, ...found] : found;
}
