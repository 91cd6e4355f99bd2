/** Finds why some wishes can't all be done, by setting the game's rules aside one kind at a time until they can. */

import { COMPANY, Seating } from "./seating.js";
import { mayTake, Survey, wishesIn } from "./seats.js";
import { choicesAt, surveyOffers } from "./solver.js";

/** @import { Seat } from "./seating.js" */
/** @import { Request } from "./solver.js" */
/** @import { StepLimit } from "./step-limit.js" */

/**
 * - `lacking`: nobody who may take a wish meets its `needs`. `members` has the one who comes nearest, unless all
 *   lack the same.
 * - `same_hands`: too few members can take the wishes.
 * - `scale`: no one value of the party's scale suits them all.
 * - `supports`: they need `places` that exist only while others are taken.
 * - `company`: their takers can't all be alone, or in company, as they must.
 * - `hands_at_scale`: where the scale suits them all, too few members can take them.
 * @typedef {object} Cause
 * @property {"lacking" | "same_hands" | "scale" | "supports" | "company" | "hands_at_scale"} kind
 * @property {number[]} members Those who could take one of the wishes, but for `lacking`.
 * @property {string[]} [places]
 * @property {[RuleOption, string[]][]} [needs] The words of the requirements at fault.
 */

/** @type {(lists: string[][]) => string[]} */
const shortest = (lists) => lists.reduce((a, b) => (b.length < a.length ? b : a));

/**
 * The fewest requirements that stay unmet, wherever a member stands and whatever the scale is at.
 * @param {Request} request
 * @param {RuleOption} option
 * @param {StepLimit} stepLimit
 * @returns {Cause}
 */
function whatIsLacking({ rules, standing, takers }, option, stepLimit) {
  const unmet = new Survey(rules, (_, there) =>
    shortest(
      rules
        .ownWays(option, there, stepLimit)
        .map((now) => option.requires.filter(({ tree }) => !now.holds(tree)).map(({ text }) => text)),
    ),
  );
  const members = [...standing.keys()].filter((member) => mayTake(takers, option, member));
  const each = members.map((member) =>
    shortest(
      rules.levels().flatMap((level) => unmet.of(option, rules.atLevel(standing[member], level)).flat()),
    ),
  );
  const needs = shortest(each);
  const isEveryones =
    !takers.has(option.id) && each.every((own) => needs.every((need) => own.includes(need)));
  return {
    kind: "lacking",
    members: isEveryones ? [] : [members[each.indexOf(needs)]],
    needs: [[option, needs]],
  };
}

/**
 * Each wish's requirements that depend on some kind of fact.
 * @param {Request} request
 * @param {(fact: Fact) => unknown} isOfKind
 * @returns {[RuleOption, string[]][]}
 */
function requirementsOn({ rules, wishes }, isOfKind) {
  return wishes.flatMap((option) => {
    const own = rules.ownFacts(option);
    const needs = option.requires
      .filter(({ tree }) => rules.factsBehind([tree]).some((fact) => isOfKind(fact) && !own.includes(fact)))
      .map(({ text }) => text);
    return needs.length ? [[option, needs]] : [];
  });
}

/**
 * Null if the wishes can all be done after all.
 * @param {Request} request
 * @param {StepLimit} stepLimit
 * @returns {Cause | null}
 */
export function findCause(request, stepLimit) {
  const { rules, standing, wishes } = request;
  const all = 2 ** wishes.length - 1;
  const offers = surveyOffers(rules, stepLimit);
  const levels = rules.levels().map((level) => choicesAt(request, level, offers));
  const open = wishesIn(levels.flat(2));
  const closed = wishes.find((_, at) => !(open & (1 << at)));
  if (closed) return whatIsLacking(request, closed, stepLimit);
  const members = [...standing.keys()].filter((at) => levels.some((choices) => wishesIn(choices[at])));
  if (members.length < wishes.length) return { kind: "same_hands", members };
  const suiting = levels.filter((choices) => wishesIn(choices.flat()) === all);
  if (!suiting.length)
    return { kind: "scale", members, needs: requirementsOn(request, (fact) => fact === rules.scale) };
  /** @type {(supports: number[][], ease?: (seat: Seat) => Seat) => Seat[] | undefined} */
  const seatAll = (supports, ease = (seat) => seat) => {
    for (const choices of suiting) {
      const eased = choices.map((seats) => seats.map(ease));
      const seats = new Seating(eased, wishes.length, supports, stepLimit).seatsFor(all);
      if (seats.length) return seats;
    }
  };
  const none = rules.supports.map(() => []);
  if (!seatAll(none, (seat) => ({ ...seat, company: COMPANY.any })))
    return { kind: "hands_at_scale", members };
  const seats = seatAll(none);
  if (!seats) return { kind: "company", members, needs: requirementsOn(request, (fact) => fact.aloneIn) };
  if (seatAll(rules.supports)) return null;
  const taken = seats.map(({ place }) => place);
  const unsupported = rules.places.filter(
    (_, place) => taken.includes(place) && rules.supports[place].some((other) => !taken.includes(other)),
  );
  return { kind: "supports", members, places: unsupported };
}
