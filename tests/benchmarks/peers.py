"""The same made-up text, as the other tools want it."""

import re
from itertools import groupby

from tests.benchmarks.books import config, make_book, write


def _pages(made, term, text=lambda text: text):
    """Chapters as Markdown, and a glossary page for each letter, as Rulebinder splits its own."""
    files = {"content/index.md": "# Bench\n"}
    for number, rules in enumerate(made.chapters, 1):
        body = "".join(f"\n## {rule.name}\n\n{text(rule.text)}" for rule in rules)
        files[f"content/bench/chapter-{number:04}.md"] = f"# Chapter {number}\n{body}"
    for letter, terms in groupby(
        sorted(made.terms), lambda each: each.name[0] if len(made.terms) > 400 else "all"
    ):
        files[f"content/bench/glossary/{letter.lower()}.md"] = f"# {letter}\n" + "".join(map(term, terms))
    return files


def _section(term):
    return f"\n## {term.name}\n\n{term.definition}\n"


def write_bare(folder, entries):
    write(folder, _pages(make_book(entries), _section) | {"mkdocs.yml": config(plugins=["search"])})


def write_abbr(folder, entries):
    made = make_book(entries)
    abbr = {"abbr": {"glossary": {term.name: term.definition for term in made.terms}}}
    write(
        folder,
        _pages(made, _section) | {"mkdocs.yml": config(plugins=["search"], markdown_extensions=[abbr])},
    )


def write_ezglossary(folder, entries):
    """It links only what the author marks, so every mention is marked."""
    made = make_book(entries)
    names = {term.name for term in made.terms}

    def marked(text):
        return re.sub(r"[A-Z]\w+(?: [A-Z]\w+)?", lambda m: f"<term:{m[0]}>" if m[0] in names else m[0], text)

    files = _pages(made, lambda term: f"\nterm:{term.name}\n:   {marked(term.definition)}\n", marked)
    plugins = ["search", {"ezglossary": {"tooltip": "full", "inline_refs": "short"}}]
    write(folder, files | {"mkdocs.yml": config(plugins=plugins, markdown_extensions=["def_list"])})
