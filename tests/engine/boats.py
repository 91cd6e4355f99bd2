"""A small book of facts, and calculators written on top of it."""

import json

import rulebinder
from tests.sites import Folder

FACTS = {
    "wind": {"scale": {"calm": "Calm", "breeze": "Breeze", "gale": "Gale", "storm": "Storm"}},
    "post": {"one_of": {"helm": "Helm", "rigging": "Rigging", "hold": "Hold"}},
    "rope": {},
    "lamp": {},
    "grit": {"range": [-3, 5], "fixed": True},
    "crew": {"range": [0, 4]},
}


def folder(root, calculator=None, options=(), facts=FACTS, others=()):
    """A site whose calculator is `main/c`. The YAML is JSON, so that any expression can go in unquoted."""
    rules = [{"name": "Duty", "calculator": {"id": "c", **(calculator or {})}, "rules": options}, *others]
    files = {"content/book.yml": {"facts": facts}, "content/c.yml": {"title": "Duties", "rules": rules}}
    (root / "content").mkdir(exist_ok=True)
    written = {path: json.dumps(tree, indent=1, ensure_ascii=False) for path, tree in files.items()}
    return Folder(root).write(written | {"mkdocs.yml": "docs_dir: content"})


def asker(*arguments, **named):
    book: rulebinder.Book = folder(*arguments, **named).load()["main"]
    return lambda **facts: book.ask("c", facts)


def refusal(*arguments, **named):
    """The one problem of loading, without its place."""
    (problem,) = folder(*arguments, **named).problems()
    return problem.split(": ", 1)[1]
