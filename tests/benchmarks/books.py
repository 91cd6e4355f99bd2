"""A seeded, made-up book: 20 rules to a chapter, each of 120 words with 8 mentions, emphasis and a list."""

import random
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import yaml

RULES_TO_A_CHAPTER = 20
WORDS, MENTIONS = 120, 8
CATEGORIES = ["Action", "Condition", "Hazard", "Item", "Skill", "Spell", "Stat", "Trait"]
_STARTS = "b br c ch cl d dr f fl g gr h j k l m n p pr r s sh st t th tr v w z".split()  # noqa: SIM905
_VOWELS = ["a", "e", "i", "o", "u", "ai", "ou", "ea"]
_ENDS = ["", "", "n", "r", "l", "m", "k", "t", "nd"]


class Term(NamedTuple):
    name: str
    definition: str
    category: str
    aliases: list


class Rule(NamedTuple):
    name: str
    text: str


class Made(NamedTuple):
    terms: list
    chapters: list


def make_book(entries, seed=1):
    """So many terms, and as many rules. Plain words follow Zipf's law, as a language's do."""
    rng = random.Random(seed)

    def word(syllables):
        return "".join(rng.choice(_STARTS) + rng.choice(_VOWELS) for _ in range(syllables)) + rng.choice(
            _ENDS
        )

    plain = [word(1 + (at > 60) + (at > 1500)) for at in range(3000)]
    weights = list(accumulate(1 / rank for rank in range(1, len(plain) + 1)))
    names = {}
    while len(names) < 3 * entries:
        names[" ".join(word(rng.choice([2, 2, 3])).title() for _ in range(rng.choice([1, 2, 2])))] = None
    names = list(names)
    term_names, rule_names, aliases = (names[at::3] for at in range(3))

    def words(count, mentions):
        found = rng.choices(plain, cum_weights=weights, k=count)
        for at in rng.sample(range(2, count - 1, 3), mentions):
            found[at] = rng.choice(term_names)
        return found

    def sentence(found):
        return " ".join([found[0].capitalize(), *found[1:]]) + "."

    def text():
        found = words(WORDS, MENTIONS)
        found[4], found[22] = f"**{found[4]}**", f"*{found[22]}*"
        prose = [sentence(found[at : at + 15]) for at in range(0, 90, 15)]
        items = [f"- {sentence(found[at : at + 10])}" for at in range(90, WORDS, 10)]
        return f"{' '.join(prose[:3])}\n\n{' '.join(prose[3:])}\n\n" + "\n".join(items) + "\n"

    terms = [
        Term(name, sentence(words(18, 1)), rng.choice(CATEGORIES), [aliases[at]] if at % 5 == 0 else [])
        for at, name in enumerate(term_names)
    ]
    rules = [Rule(name, text()) for name in rule_names]
    return Made(terms, [rules[at : at + RULES_TO_A_CHAPTER] for at in range(0, entries, RULES_TO_A_CHAPTER)])


def write(folder, files):
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, "utf-8")


def config(**more):
    return yaml.safe_dump(
        {"site_name": "Bench", "docs_dir": "content", "theme": {"name": "material"}, **more}
    )


def write_book(folder: Path, entries: int, seed=1):
    """A whole Rulebinder site whose one book is `bench`. Gives what is in it."""
    made = make_book(entries, seed)
    files = {
        "mkdocs.yml": config(plugins=["search", "rulebinder"]),
        "content/index.md": "# Bench\n",
        "content/bench/book.yml": "title: Bench\n",
        "glossary/bench.yml": "".join(
            f"- name: {term.name}\n  definition: {term.definition}\n  category: {term.category}\n"
            + "".join(f"  aliases: [{alias}]\n" for alias in term.aliases)
            for term in made.terms
        ),
    }
    for number, rules in enumerate(made.chapters, 1):
        files[f"content/bench/chapter-{number:04}.yml"] = f"title: Chapter {number}\nrules:\n" + "".join(
            f"  - name: {rule.name}\n    text: |\n"
            + "".join(f"      {line}\n" for line in rule.text.splitlines())
            for rule in rules
        )
    write(folder, files)
    return made
