"""A seeded, made-up book: 20 rules to a chapter, each with 8 mentions, in markup that varies."""

import random
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import yaml

RULES_TO_A_CHAPTER = 20
MENTIONS = 8
CATEGORIES = ["Action", "Condition", "Hazard", "Item", "Skill", "Spell", "Stat", "Trait"]
_STARTS = "b br c ch cl d dr f fl g gr h j k l m n p pr r s sh st t th tr v w z".split()  # noqa: SIM905
_VOWELS = ["a", "e", "i", "o", "u", "ai", "ou", "ea"]
_ENDS = ["", "", "n", "r", "l", "m", "k", "t", "nd"]

_INLINE = [
    "**{word}**",
    "*{word}*",
    "{word},",
    "{word};",
    "({word})",
    "“{word}”",
    "{word} {number}",
    "{number}d6",
]
_BLOCKS = [
    "| {} | {} |\n|---|--:|\n| {} | +{number} |\n| *{}* | {number}/100 |",
    "1. {}\n    - {}\n    - **{}**\n2. {}",
    "#### {}\n\n{}: {} & {}.",
    "{} [{}](../index.md), {} [{}](https://example.org/{number}).",
    '<div class="aside">{} <b>{}</b><br>{} <span title="{number}">{}</span></div>',
    "> {} `{}`: {} — {}?",
]


class Term(NamedTuple):
    name: str
    definition: str
    category: str
    aliases: list


class Rule(NamedTuple):
    """`text` is paragraphs and a list. `blocks` follow it: tables, nested lists, headings, links, quotes, HTML."""

    name: str
    text: str
    blocks: str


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
        return " ".join([found[0][0].upper() + found[0][1:], *found[1:]]) + "."

    def text():
        found = words(rng.randrange(60, 140), MENTIONS)
        for at in rng.sample(range(1, len(found), 2), rng.randrange(4, 12)):
            found[at] = rng.choice(_INLINE).format(word=found[at], number=rng.randrange(1, 20))
        length, items = rng.randrange(8, 16), rng.randrange(3)
        prose = [sentence(found[at : at + length]) for at in range(0, len(found), length)]
        listed = "".join(f"\n- {prose.pop()}" for _ in range(items))
        return f"{prose[0]}\n\n{' '.join(prose[1:])}\n{listed}"

    def blocks():
        return "\n\n".join(
            block.format(
                *(" ".join(words(rng.randrange(2, 6), 0)) for _ in range(4)), number=rng.randrange(100)
            )
            for block in rng.sample(_BLOCKS, rng.randrange(4))
        )

    terms = [
        Term(name, sentence(words(18, 1)), rng.choice(CATEGORIES), [aliases[at]] if at % 5 == 0 else [])
        for at, name in enumerate(term_names)
    ]
    rules = [Rule(name, text(), blocks()) for name in rule_names]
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
            + "".join(f"      {line}\n" for line in [*rule.text.splitlines(), "", *rule.blocks.splitlines()])
            for rule in rules
        )
    write(folder, files)
    return made
