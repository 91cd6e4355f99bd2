"""Games and seeded parties for the planner's tests and its benchmark."""

import random

import yaml

HEIST = {
    "content/index.md": "# Home\n\n[The crew](heist/crew.md)",
    "content/heist/crew.md": "# Crew\n\n[[planner: jobs]]\n\n[[planner: exits]]",
    "content/heist/book.yml": """
        facts:
          noise: {range: [0, 9], best: lowest}
          night: {label: Night}
          nerve: {range: [-2, 5], whose: member}
          picks: {label: Lockpicks, whose: member}
          car: {label: Car, whose: member}
          trade:
            one_of: [baker, clerk, diver, guard, judge, miner, nurse, pilot, smith]
            whose: member
          loot: {range: [0, 100]}
        """,
    "content/heist/jobs.yml": """
        rules:
          - name: Job
            calculator:
              id: jobs
              values:
                share: loot // 4
                daring: nerve + noise
            rules:
              - name: Unlock
                requires: [picks, nerve >= 1]
              - name: Blast
                requires: [daring >= 6]
              - name: Sneak
                requires: [night, noise <= 2]
              - name: Bluff
                requires: [trade == guard]
          - name: Exit
            calculator: exits
            rules:
              - name: Drive
                requires: [car]
              - name: Climb
                requires: [nerve >= 2]
        """,
}
"""It has no places. `jobs` has a scale whose lowest value is best, and `exits` has no scale."""

HARVEST = {
    "content/harvest/book.yml": """
        facts:
          haste: {scale: [idle, brisk, frantic], best: highest}
          rain: {label: Rain}
          row: {one_of: [near, far], place: true}
          apart: {alone_in: row}
          brawn: {range: [0, 3], whose: member, fixed: true}
          scythe: {label: Scythe, whose: member}
        """,
    "content/harvest/chores.yml": """
        rules:
          - name: Chore
            calculator: chores
            rules:
              - name: Reap
                requires: [scythe, not rain or haste == idle]
                benefits:
                  - {text: You cut grain., amount: 1d4 + brawn, unit: sheaves}
                  - {text: You save straw., when: haste <= brisk, why: No frenzy}
              - name: Glean
                requires: [row == far]
                benefits:
                  - {text: You gather grain., amount: 3 if apart else brawn / 2, unit: sheaves}
                  - {text: You find a nest., when: not scythe, bonus: true}
              - name: Haul
                requires: [brawn >= 2, haste >= brisk]
                benefits:
                  - {text: You carry grain., amount: 2 * brawn, unit: loads}
              - name: Sing
                requires: [not apart, scythe or haste == frantic]
                penalties: [{text: You go hoarse., when: rain}]
        """,
}
"""Its benefits differ in size with who takes an option, and where."""

PLACES = ["p0", "p1", "p2", "p3", "p4", "none"]
KITS = ["k0", "k1", "k2"]


def random_game(seed, places=4, options=8, has_scale=True):
    """A book `g<seed>` whose options depend on where their taker stands, and on who else is there."""
    chance, names = random.Random(seed), PLACES[-places:]

    def condition():
        return chance.choice(
            [
                f"spot in [{', '.join(chance.sample(names, 2))}]",
                f"spot != {chance.choice(names)}",
                chance.choice(["solo", "not solo"]),
                f"{chance.choice(KITS)} or {chance.choice(['solo', 'not solo', *KITS])}",
                chance.choice(KITS),
                f"speed {chance.choice(['<=', '>=', '!='])} {chance.choice(['walk', 'trot'])}",
            ]
        )

    rules = [
        {
            "name": f"Task {at}",
            "requires": [f"spot != {names[at % places]}", condition(), condition()],
            "benefits": [{"text": "A gain.", "when": condition()}],
            "own": ["speed"] if chance.random() < 0.2 else [],
        }
        for at in range(options)
    ]
    facts = {
        "speed": {"scale": ["creep", "walk", "trot", "run"]}
        | ({"best": chance.choice(["highest", "lowest"])} if has_scale else {}),
        "spot": {"one_of": names, "place": True, "only_with": {names[1]: [names[0]]}},
        "solo": {"alone_in": "spot"},
    } | {kit: {"whose": "member"} for kit in KITS}
    return {
        f"content/g{seed}/book.yml": yaml.safe_dump({"facts": facts}, sort_keys=False),
        f"content/g{seed}/tasks.yml": yaml.safe_dump(
            {"rules": [{"name": "Task", "calculator": "tasks", "rules": rules}]}
        ),
    }


def random_party(calculator, chance, members, wishes):
    """In the form in which a party is saved."""

    def facts(of_member):
        return {
            fact.id: chance.random() < 0.6 if fact.kind == "yes_no" else chance.choice(fact.values)
            for fact in calculator.facts.values()
            if (fact.whose == "member") == of_member and not fact.alone_in
        }

    wished = chance.sample(list(calculator.options), min(wishes, len(calculator.options)))
    return {
        "format": 1,
        "book": calculator.entry.book,
        "facts": facts(False),
        "members": [{"name": f"M{at}", "facts": facts(True)} for at in range(members)],
        "wishes": {calculator.id: [id_ for id_ in calculator.options if id_ in wished]},
    }


def with_takers(party, calculator, chance):
    """The GM names takers for about a quarter of the wishes."""
    wishes = party["wishes"][calculator.id]
    for member, wish in zip(party["members"], chance.sample(wishes, len(wishes)), strict=False):
        if chance.random() < 0.25:
            member["takes"] = {calculator.id: wish}
    return party


FIND_PLANS = """async ([key, parties]) => {
    await self.rulebinder.modules["shared/features.js"].loadFeature("planner");
    const site = Object.assign({}, ...Object.values(self.rulebinder.modules));
    const markup = new DOMParser().parseFromString(await site.fetchData(`calculators/${key}`), "text/html");
    const model = JSON.parse(markup.querySelector("[data-model]").dataset.model);
    return parties.map((saved) => {
        const party = site.openParty(saved);
        const wishes = model.options.filter(({ id }) => party.wishes.get(key.split("/")[1]).includes(id));
        const plan = site.findPlan(new site.PartyRules(model), party, wishes);
        const { level, assignments } = plan;
        const conflicts = site.findConflicts(plan);
        site.explain(conflicts, plan);
        const ids = (options) => options.map(({ id }) => id);
        return {
            level: level ?? null,
            places: assignments.map(({ place }) => place),
            tasks: assignments.map(({ task }) => task?.option.id ?? null),
            verdicts: assignments.map(({ task }) => task?.verdict ?? null),
            conflicts: conflicts.map(({ kind, wishes, cause, mend }) => ({
                kind,
                wishes: ids(wishes),
                cause: cause?.kind ?? null,
                mend: mend && { ...mend, level: mend.level ?? null, reassigned: ids(mend.reassigned) },
            })),
        };
    });
}"""
"""Runs the planner's search in a page of a built site, without its form."""
