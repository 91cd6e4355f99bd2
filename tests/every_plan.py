"""Every plan that a party has, found by trying them all and judged by the Python engine."""

from functools import cache
from itertools import combinations, product

from rulebinder.engine.evaluator import Situation, Spread, holds, result_of


class BruteForce:
    def __init__(self, calculator, party, wishes=None):
        self.calculator, self.party = calculator, party
        self.wishes = wishes or party["wishes"][calculator.id]
        self.takers = {m["takes"][calculator.id]: at for at, m in enumerate(party["members"]) if "takes" in m}
        facts = calculator.facts.values()
        self.place = next((fact for fact in facts if fact.is_place), None)
        self.scale = next((fact for fact in facts if fact.best), None)
        self.levels = list(self.scale.values) if self.scale else [None]
        if self.scale and self.scale.best == "lowest":
            self.levels.reverse()
        self.attempt = cache(self._attempt)

    def _attempt(self, member, level, place, is_alone, wish):
        """The verdict, and the situation in which it is reached."""
        calculator, option = self.calculator, self.calculator.options[wish]
        if self.takers.get(wish, member) != member:
            return "blocked", None
        facts = self.party["facts"] | self.party["members"][member]["facts"]
        facts |= {self.scale.id: level} if self.scale else {}
        facts |= {self.place.id: place} if self.place else {}
        facts |= {fact.id: is_alone for fact in calculator.facts.values() if fact.alone_in}
        own = [calculator.facts[id_] for id_ in option.own if id_ in calculator.facts]
        ways = product(*([(fact.id, value) for value in fact.values] for fact in own))
        situations = [Situation(facts | dict(way), calculator.scope.values) for way in ways]
        open_in = [now for now in situations if all(holds(each.tree, now) for each in option.requires)]
        needs = [condition.tree for condition in option.limits]
        for now in open_in:
            if all(holds(tree, now) for tree in needs):
                return "allowed", now
        return ("limited", open_in[0]) if open_in else ("blocked", None)

    def attempts(self, level, places, tasks):
        return [
            self.attempt(member, level, place, places.count(place) == 1, task) if task else (None, None)
            for member, (place, task) in enumerate(zip(places, tasks, strict=True))
        ]

    def verdicts(self, *plan):
        return [verdict for verdict, _ in self.attempts(*plan)]

    def stands(self, places):
        return not self.place or all(set(self.place.only_with.get(p, ())) <= set(places) for p in places)

    def gains(self, level, places, tasks):
        """How many benefits are missed, and the total of the amounts."""
        missed = total = 0
        for task, (_, now) in zip(tasks, self.attempts(level, places, tasks), strict=True):
            for penalty in self.calculator.options[task].penalties if task else []:
                missed += bool(penalty.when and holds(penalty.when.tree, now))
            for benefit in self.calculator.options[task].benefits if task else []:
                if benefit.when and not holds(benefit.when.tree, now):
                    missed += 1
                elif benefit.amount and benefit.unit:
                    amount = result_of(benefit.amount.tree, now)
                    total += sum(a * b for a, b in amount.chances) if isinstance(amount, Spread) else amount
        return missed, total

    def score(self, level, places, tasks):
        """Higher is better."""
        was = [member["facts"][self.place.id] if self.place else "" for member in self.party["members"]]
        moves = [place for place, old in zip(places, was, strict=True) if place != old]
        missed, total = self.gains(level, places, tasks)
        return (
            sum(map(bool, tasks)),
            sum(task in self.takers for task in tasks),
            self.levels.index(level),
            -self.verdicts(level, places, tasks).count("limited"),
            -moves.count("none"),
            -missed,
            total,
            -len(moves),
        )

    def plans(self, verdicts=("allowed", "limited"), *, supports=True, company=True):
        """Without `supports` or `company`, those rules are set aside."""
        size = len(self.party["members"])
        layouts = product(self.place.values if self.place else [""], repeat=size)
        for places, level in product(filter(self.stands, layouts) if supports else layouts, self.levels):
            open_to = []
            for at, place in enumerate(places):
                ways = [places.count(place) == 1] if company else [True, False]
                judged = {w: [self.attempt(at, level, place, way, w)[0] for way in ways] for w in self.wishes}
                open_to.append([None, *(w for w in self.wishes if set(judged[w]) & set(verdicts))])
            for tasks in product(*open_to):
                taken = [task for task in tasks if task]
                if taken and len(taken) == len(set(taken)):
                    yield level, places, tasks

    def does_all(self, verdicts, **rules):
        return any(sum(map(bool, tasks)) == len(self.wishes) for *_, tasks in self.plans(verdicts, **rules))

    def clashes(self, plans):
        covered = {frozenset(), *(frozenset(filter(None, tasks)) for _, _, tasks in plans)}
        return sorted(
            list(wishes)
            for size in range(1, len(self.party["members"]) + 1)
            for wishes in combinations(self.wishes, size)
            if frozenset(wishes) not in covered and all(frozenset(wishes) - {w} in covered for w in wishes)
        )

    def cause(self, verdicts):
        """The first kind of rule that stands in the way of doing all the wishes."""
        places = self.place.values if self.place else [""]
        tries = product(range(len(self.party["members"])), self.levels, places, [True, False], self.wishes)
        able = [each for each in tries if self.attempt(*each)[0] in verdicts]
        if {wish for *_, wish in able} != set(self.wishes):
            return "lacking"
        if len({member for member, *_ in able}) < len(self.wishes):
            return "same_hands"
        if all({w for _, at, *_, w in able if at == level} != set(self.wishes) for level in self.levels):
            return "scale"
        if not self.does_all(verdicts, supports=False, company=False):
            return "hands_at_scale"
        if not self.does_all(verdicts, supports=False):
            return "company"
        return None if self.does_all(verdicts) else "supports"
