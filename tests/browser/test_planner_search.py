"""The browser's plans against every plan there is, as the Python engine judges them."""

import random
from functools import cache
from itertools import combinations, product

import pytest

from rulebinder.engine.evaluator import Situation, holds
from tests.parties import FIND_PLANS, HEIST, random_party, tangled_game
from tests.servers import Server
from tests.sites import Folder

TANGLED = {f"g{seed}/tasks": tangled_game(seed, 3 + seed % 2, 5, has_scale=seed != 3) for seed in range(5)}


class BruteForce:
    def __init__(self, calculator, party):
        self.calculator, self.party = calculator, party
        self.wishes = party["wishes"][calculator.id]
        facts = calculator.facts.values()
        self.place = next((fact for fact in facts if fact.is_place), None)
        self.scale = next((fact for fact in facts if fact.best), None)
        self.levels = list(self.scale.values) if self.scale else [None]
        if self.scale and self.scale.best == "lowest":
            self.levels.reverse()
        self.verdict = cache(self._verdict)

    def _verdict(self, member, level, place, is_alone, wish):
        calculator, option = self.calculator, self.calculator.options[wish]
        facts = self.party["facts"] | self.party["members"][member]["facts"]
        facts |= {self.scale.id: level} if self.scale else {}
        facts |= {self.place.id: place} if self.place else {}
        facts |= {fact.id: is_alone for fact in calculator.facts.values() if fact.alone_in}
        own = [calculator.facts[id_] for id_ in option.own if id_ in calculator.facts]
        ways = product(*([(fact.id, value) for value in fact.values] for fact in own))
        situations = [Situation(facts | dict(way), calculator.scope.values) for way in ways]
        open_in = [now for now in situations if all(holds(each.tree, now) for each in option.requires)]
        needs = [benefit.when.tree for benefit in option.benefits if benefit.when and not benefit.bonus]
        if any(all(holds(tree, now) for tree in needs) for now in open_in):
            return "allowed"
        return "limited" if open_in else "blocked"

    def verdicts(self, level, places, tasks):
        return [
            task and self.verdict(member, level, place, places.count(place) == 1, task)
            for member, (place, task) in enumerate(zip(places, tasks, strict=True))
        ]

    def stands(self, places):
        return not self.place or all(set(self.place.only_with.get(p, ())) <= set(places) for p in places)

    def score(self, level, places, tasks):
        """Higher is better."""
        was = [member["facts"][self.place.id] if self.place else "" for member in self.party["members"]]
        moves = [place for place, old in zip(places, was, strict=True) if place != old]
        limited = self.verdicts(level, places, tasks).count("limited")
        covered = sum(map(bool, tasks))
        return covered, self.levels.index(level), -limited, -moves.count("none"), -len(moves)

    def plans(self):
        size = len(self.party["members"])
        layouts = filter(self.stands, product(self.place.values if self.place else [""], repeat=size))
        for places, level in product(layouts, self.levels):
            open_to = [
                [
                    None,
                    *(
                        w
                        for w in self.wishes
                        if self.verdict(at, level, p, places.count(p) == 1, w) != "blocked"
                    ),
                ]
                for at, p in enumerate(places)
            ]
            for tasks in product(*open_to):
                taken = [task for task in tasks if task]
                if taken and len(taken) == len(set(taken)):
                    yield level, places, tasks

    def conflicts(self, plans):
        covered = {frozenset(), *(frozenset(filter(None, tasks)) for _, _, tasks in plans)}
        return sorted(
            list(wishes)
            for size in range(1, len(self.party["members"]) + 1)
            for wishes in combinations(self.wishes, size)
            if frozenset(wishes) not in covered and all(frozenset(wishes) - {w} in covered for w in wishes)
        )


def assert_optimal(page, calculator, count):
    chance = random.Random(calculator.key)
    parties = [random_party(calculator, chance, 1 + at % 4, chance.randint(1, 5)) for at in range(count)]
    found = page.evaluate(FIND_PLANS, [calculator.key, parties])
    for party, plan in zip(parties, found, strict=True):
        brute = BruteForce(calculator, party)
        plans = list(brute.plans())
        assert sorted(plan["conflicts"]) == brute.conflicts(plans), party
        if not plans:
            assert plan["tasks"] == [], party
            continue
        chosen = (plan["level"], tuple(plan["places"]), tuple(plan["tasks"]))
        assert chosen in plans, party
        assert plan["verdicts"] == brute.verdicts(*chosen), party
        assert brute.score(*chosen) == max(brute.score(*each) for each in plans), party
    assert any(plan["conflicts"] for plan in found)
    assert any(plan["tasks"] and not plan["conflicts"] for plan in found)


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    folder = Folder(tmp_path_factory.mktemp("games")).configure().write(HEIST)
    for files in TANGLED.values():
        folder.write(files)
    server = Server(folder.build().output)
    yield folder.bind(), server.url
    server.stop()


def test_delvings_plans_are_the_best_there_are(visit, sample_site):
    assert_optimal(visit(sample_site.url), sample_site.bind().calculator("delving/activities"), 80)


@pytest.mark.parametrize("key", ["heist/jobs", "heist/exits", *TANGLED])
def test_other_games_plans_are_the_best_there_are(visit, games, key):
    binder, url = games
    assert_optimal(visit(url), binder.calculator(key), 32)
