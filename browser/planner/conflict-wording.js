/** A conflict in words: what can't be done, why not, and what would do it. */

import { factOf } from "../calculator/evaluator.js";
import { changeWords } from "../calculator/wording.js";
import { clause, listWords, settingWords } from "./plan-wording.js";

/** @import { Situation } from "../calculator/evaluator.js" */
/** @import { Fix } from "../calculator/fixes.js" */
/** @import { Cause } from "./causes.js" */
/** @import { Conflict } from "./conflicts.js" */
/** @import { Mend } from "./mends.js" */
/** @import { Plan } from "./solver.js" */

export class ConflictWording {
  /**
   * @param {Plan} plan
   * @param {string[]} names The members'.
   * @param {Say} say
   */
  constructor(plan, names, say) {
    this.plan = plan;
    this.rules = plan.request.rules;
    this.names = names;
    this.say = say;
  }

  /**
   * What can't be done, and why not.
   * @param {Conflict} conflict
   */
  problem({ kind, wishes, cause }) {
    const { say, plan } = this;
    if (kind === "too_few") return say("plan_too_few", { wishes: wishes.length, members: this.names.length });
    const limited = plan.assignments.flatMap(({ task }) => (task?.verdict === "limited" ? task.option : []));
    const names = listWords(
      (kind === "limited" ? limited : wishes).map(({ name }) => name),
      say,
    );
    const who = listWords(cause?.members.map((at) => this.names[at]) ?? [], say);
    const blanks = { names, who, label: this.rules.scale?.label, members: this.names.length };
    /** @type {(problem: string) => string} */
    const withReason = (problem) =>
      cause ? `${say("fact_is", { label: clause(problem), value: this.reason(cause) })}.` : problem;
    if (kind === "limited") return withReason(say("plan_not_in_full", blanks));
    if (cause?.kind === "lacking") {
      const needs = cause.needs?.[0][1].map(clause).join("; ");
      const isNamed = plan.request.takers.has(wishes[0].id);
      return say(isNamed ? "plan_not_theirs" : who ? "plan_nearest" : "plan_lacking", { ...blanks, needs });
    }
    if (cause?.kind === "same_hands") return say("plan_same_hands", blanks);
    if (cause?.kind === "scale") return `${clause(say("plan_scale", blanks))} (${this.needs(cause)}).`;
    if (wishes.length > 1) return withReason(say("plan_conflict", blanks));
    return cause ? withReason(say("plan_no_room", blanks)) : say("plan_left_out", blanks);
  }

  /** @param {Cause} cause */
  needs({ needs = [] }) {
    const each = needs.map(([{ name }, texts]) =>
      this.say("fact_is", { label: name, value: [...new Set(texts)].map(clause).join(", ") }),
    );
    return each.join("; ");
  }

  /** @param {Cause} cause */
  reason(cause) {
    const { say, rules } = this;
    const { kind, places = [] } = cause;
    if (kind === "supports") {
      const each = places.map((place) => {
        const others = listWords(
          rules.supportsOf(place).map((other) => rules.placeLabel(other)),
          say,
        );
        return say("cause_supports", { place: rules.placeLabel(place), others });
      });
      return each.join("; ");
    }
    const word = kind === "hands_at_scale" ? "same_hands" : kind;
    return say(`cause_${word}`, { label: rules.scale?.label, needs: this.needs(cause) });
  }

  /**
   * What would do it. Empty until that has been looked for.
   * @param {Conflict} conflict
   */
  mend({ kind, wishes, mend }) {
    const { say, rules } = this;
    if (mend === undefined) return "";
    if (!mend) return say(kind !== "limited" && wishes.length > 1 ? "mend_leave_out" : "mend_none");
    const changes = this.changes(mend);
    const joining = this.newcomers(mend.newcomers);
    const isSlower = kind === "limited" && mend.level !== this.plan.level;
    if (rules.scale && isSlower) changes.push(settingWords(rules.scale, mend.level, say));
    if (changes.length) return say("mend_changes", { changes: [...changes, ...joining].join("; ") });
    const sentence = say("mend_newcomers", { who: listWords(joining, say) });
    return sentence[0].toUpperCase() + sentence.slice(1);
  }

  /** @param {Mend} mend */
  changes({ party, members, reassigned }) {
    const { say, rules } = this;
    const { standing } = this.plan.request;
    /** @type {(fix: Fix, now: Situation) => string[]} */
    const steps = (fix, { facts }) =>
      fix.map(([id, to]) => changeWords(factOf(rules.model, id), facts.get(id), to, say));
    return [
      ...steps(party, standing[0]),
      ...members.flatMap((fix, at) =>
        fix.length
          ? say("mend_member", { who: this.names[at], changes: steps(fix, standing[at]).join(" + ") })
          : [],
      ),
      ...reassigned.map(({ name }) => say("mend_reassign", { name })),
    ];
  }

  /**
   * Those who need something are named one by one, and the rest are counted.
   * @param {Fix[]} newcomers
   */
  newcomers(newcomers) {
    const { say, rules } = this;
    const anyone = newcomers.filter((fix) => !fix.length).length;
    const named = (anyone > 1 ? newcomers.slice(0, -anyone) : newcomers).map((fix, at) => {
      const who = say("mend_member_number", { nth: say("ordinals").split(", ")[this.names.length + at] });
      const facts = fix.map(([id, value]) => settingWords(factOf(rules.model, id), value, say));
      return fix.length ? `${who} (${facts.join(", ")})` : who;
    });
    return anyone > 1 ? [...named, say("mend_more_members", { count: anyone })] : named;
  }
}
