/** A calculator as the planner reads it: whose each fact is, and what an option gives whoever takes it. */

import { verdictOf } from "../calculator/answers.js";
import { branchesOf, countOfValues, indexOfValue, Situation, valuesOf } from "../calculator/evaluator.js";
import { valueIn } from "./party.js";

/** @import { StepLimit } from "./step-limit.js" */
/** @import { Party } from "./party.js" */
/** @typedef {{verdict: ReturnType<typeof verdictOf>, now: Situation}} Attempt */

const SHORTFALL = { allowed: 0, limited: 1, blocked: 2 };
export const STEPS_TO_JUDGE = 800;

/** @param {Fact} fact */
export function isMemberFact(fact) {
  return fact.whose === "member";
}

/**
 * What the planner shows of an option depends on these: its verdict, and the amounts that have a unit.
 * @param {RuleOption} option
 */
function treesOf({ requires, benefits, penalties }) {
  return [
    ...requires.map(({ tree }) => tree),
    ...[...benefits, ...penalties].flatMap((b) => [b.when, b.unit ? b.amount : null]),
  ];
}

/**
 * @param {Model} model
 * @param {(Tree | null)[]} trees
 */
function factsUsedBy(model, trees) {
  const names = new Set();
  /** @param {Tree | null | undefined} tree */
  const visit = (tree) => {
    if (!tree) return;
    const [op, ...rest] = tree;
    if (op === "table") {
      const { facts, totals } = model.tables[rest[0]];
      for (const id of [...facts, ...totals.map(([total]) => total)]) visit(["name", id]);
    } else if (op !== "name") branchesOf(tree).forEach(visit);
    else if (!names.has(rest[0])) {
      names.add(rest[0]);
      visit(model.values.find((value) => value.id === rest[0])?.tree);
    }
  };
  trees.forEach(visit);
  for (const { aloneIn, excludes } of model.facts.filter(({ id }) => names.has(id)))
    for (const id of [aloneIn, ...excludes]) names.add(id);
  return model.facts.filter((fact) => names.has(fact.id));
}

export class PartyRules {
  /** @type {WeakMap<RuleOption, Fact[]>} */
  optionFacts = new WeakMap();

  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    /** The calculator's id within its book. */
    this.id = model.key.split("/")[1];
    const settable = this.factsBehind(model.options.flatMap(treesOf)).filter((fact) => !fact.aloneIn);
    this.memberFacts = settable.filter(isMemberFact);
    this.partyFacts = settable.filter((fact) => !isMemberFact(fact));
    this.place = settable.find((fact) => fact.place);
    this.scale = settable.find((fact) => fact.best);
    /** In a game without places, everyone stands in one that has no name. */
    this.places = this.place ? valuesOf(this.place).map(String) : [""];
    /** For each place, the numbers of those that must be taken if it is. */
    this.supports = this.places.map((place) => this.supportsOf(place).map((id) => this.places.indexOf(id)));
  }

  /** @param {(Tree | null)[]} trees */
  factsBehind(trees) {
    return factsUsedBy(this.model, trees);
  }

  /** @param {RuleOption} option */
  factsOf(option) {
    const facts = this.optionFacts.get(option) ?? this.factsBehind(treesOf(option));
    this.optionFacts.set(option, facts);
    return facts;
  }

  /** @param {Fact} fact */
  isSetByPlace(fact) {
    return fact === this.place || fact.aloneIn === this.place?.id;
  }

  /**
   * Whether the reader sets a fact, and changing it for one member leaves the others as they are.
   * @param {Fact} fact
   */
  isSettable(fact) {
    const isCompared = this.model.facts.some(({ aloneIn }) => aloneIn === fact.id);
    return !fact.aloneIn && !isCompared && fact !== this.place && fact !== this.scale;
  }

  /**
   * The situation of someone who joins with nothing. Null if their joining could change a fact of the others
   * that the planner doesn't choose.
   * @param {Situation} member
   */
  newcomerTo(member) {
    if (this.model.facts.some((fact) => fact.aloneIn && !this.isSetByPlace(fact))) return null;
    return member.with(this.memberFacts.map((fact) => [fact.id, fact.default]));
  }

  /**
   * Each member's situation, as the party stands.
   * @param {Party} party
   */
  situations({ facts, members }) {
    const { model } = this;
    const all = members.map(
      (member) =>
        new Map(
          model.facts.map((fact) => [fact.id, valueIn(isMemberFact(fact) ? member.facts : facts, fact)]),
        ),
    );
    for (const { id, aloneIn } of model.facts) {
      if (!aloneIn) continue;
      for (const own of all)
        own.set(id, all.filter((other) => other.get(aloneIn) === own.get(aloneIn)).length === 1);
    }
    return all.map((each) => new Situation(model, each));
  }

  /** @param {Situation} now */
  placeIn(now) {
    return this.place ? String(now.facts.get(this.place.id)) : "";
  }

  /**
   * The places that must be taken for one to exist.
   * @param {string} place
   */
  supportsOf(place) {
    return new Map(this.place?.onlyWith).get(place) ?? [];
  }

  /**
   * @param {Situation} now
   * @param {string} place
   * @param {boolean} isAlone
   */
  moved(now, place, isAlone) {
    if (!this.place) return now;
    const { id } = this.place;
    const alone = this.model.facts.filter((fact) => fact.aloneIn === id);
    return now.with([[id, place]]).with(alone.map((fact) => [fact.id, isAlone]));
  }

  /**
   * @param {Situation} now
   * @param {FactValue | undefined} level
   */
  atLevel(now, level) {
    return this.scale && level !== undefined ? now.with([[this.scale.id, level]]) : now;
  }

  /** The values of the shared scale, best first. A game without one has one level, `undefined`. */
  levels() {
    if (!this.scale) return [undefined];
    return this.scale.best === "highest" ? valuesOf(this.scale).reverse() : valuesOf(this.scale);
  }

  /**
   * What the taker sets for themselves. Where they stand is never theirs alone to say.
   * @param {RuleOption} option
   */
  ownFacts(option) {
    const named = this.model.facts.filter((fact) => option.own.includes(fact.id));
    return named.filter((fact) => !fact.aloneIn && !fact.place);
  }

  /**
   * A situation for each way of setting an option's own facts, the least changed first.
   * @param {RuleOption} option
   * @param {Situation} now
   * @param {StepLimit} stepLimit
   */
  ownWays(option, now, stepLimit) {
    stepLimit.spend(STEPS_TO_JUDGE);
    if (!option.own.length) return [now];
    const own = this.ownFacts(option);
    stepLimit.spend(own.reduce((ways, fact) => ways * countOfValues(fact), STEPS_TO_JUDGE));
    let ways = [{ far: 0, now }];
    for (const fact of own) {
      const from = indexOfValue(fact, now.facts.get(fact.id));
      ways = ways.flatMap((way) =>
        valuesOf(fact).map((value, to) => ({
          far: way.far + Math.abs(to - from),
          now: to === from ? way.now : way.now.with([[fact.id, value]]),
        })),
      );
    }
    /** @param {Situation} way */
    const clashes = ({ facts }) =>
      own.some(({ id, excludes }) => facts.get(id) && excludes.some((e) => facts.get(e)));
    return ways
      .sort((a, b) => a.far - b.far)
      .map((way) => way.now)
      .filter((way) => !clashes(way));
  }

  /**
   * The best that a member can make of an option.
   * @param {RuleOption} option
   * @param {Situation} now
   * @param {StepLimit} stepLimit
   * @returns {Attempt}
   */
  attempt(option, now, stepLimit) {
    /** @type {Attempt} */
    let best = { verdict: "blocked", now };
    for (const way of this.ownWays(option, now, stepLimit)) {
      const verdict = verdictOf(option, way);
      if (SHORTFALL[verdict] < SHORTFALL[best.verdict]) best = { verdict, now: way };
      if (verdict === "allowed") break;
    }
    return best;
  }

  /**
   * What each member can do without anyone moving. A member whose place lacks its supports isn't really
   * there, and so can do only what can be done anywhere.
   * @param {Party} party
   * @param {StepLimit} stepLimit
   */
  abilities(party, stepLimit) {
    const all = this.situations(party);
    const taken = all.map((now) => this.placeIn(now));
    return all.map((now, at) => {
      const missing = this.supportsOf(taken[at]).filter((place) => !taken.includes(place));
      const elsewhere = missing.length ? this.places.map((place) => this.moved(now, place, false)) : [];
      const can = this.model.options
        .map((option) => ({ option, ...this.attempt(option, now, stepLimit) }))
        .filter(({ verdict }) => verdict !== "blocked")
        .filter(({ option }) =>
          elsewhere.every((e) => this.attempt(option, e, stepLimit).verdict !== "blocked"),
        );
      return { now, missing, can };
    });
  }

  /** @param {string} place */
  placeLabel(place) {
    return new Map(this.place?.labels).get(place) ?? "";
  }
}
