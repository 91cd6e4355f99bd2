"""Gives a book's entries their ids, and joins each term to the rule of the same name."""

from typing import Any

from rulebinder.model import limits
from rulebinder.model.books import is_markdown
from rulebinder.model.entries import Entry, Text
from rulebinder.model.names import BAD_IN_ID, fold, make_id
from rulebinder.model.problems import Problems

_SINGLE = ("id", "definition", "text", "category", "link")
_JOINED = ("aliases", "tags", "was", "rulings", "gaps")


def merge(
    book: str, rules: list[Entry], sections: list[Entry], terms: list[Entry], problems: Problems
) -> list[Entry]:
    """`rules` and `sections` live on their pages; `terms` go to the glossary unless they join one of those."""
    entries = list(rules)
    unjoined = {(fold(rule.name), rule.id or make_id(rule.name)): at for at, rule in enumerate(rules)}
    for section in sections:
        at = unjoined.pop((fold(section.name), section.id or make_id(section.name)), None)
        if at is None:
            entries.append(section)
        else:
            entries[at] = _joined(entries[at], section, problems)
    waiting: dict[str, list[int]] = {}
    for index, entry in enumerate(entries):
        waiting.setdefault(fold(entry.name), []).append(index)
    for term in terms:
        if namesakes := waiting.get(fold(term.name)):
            index = next((at for at in namesakes if entries[at].id == term.id), namesakes[0])
            namesakes.remove(index)
            entries[index] = _joined(entries[index], term, problems)
        else:
            entries.append(term)
    owners: dict[str, Entry] = {}
    for entry in entries:
        entry = entry._replace(id=entry.id or make_id(entry.name), book=book)
        if problem := _id_problem(entry, owners.get(entry.id)):
            problems.error(entry.place, problem)
        else:
            # A name alone is a whole entry, and must build under --strict without a warning.
            owners[entry.id] = entry
    _check_former_ids(owners, problems)
    return list(owners.values())


def _joined(rule: Entry, term: Entry, problems: Problems) -> Entry:
    fields: dict[str, Any] = {}
    for name in _SINGLE:
        ours, theirs = getattr(rule, name), getattr(term, name)
        if name == "text" and ours and theirs and is_markdown(term.place.path):
            # An entry of a Markdown glossary has no separate definition: its text is one.
            fields["definition"] = rule.definition or theirs
            ours, name = rule.definition, "definition"
        if ours and theirs and _plain(ours) != _plain(theirs):
            problems.error(
                term.place,
                f'The {name} of "{term.name}" here disagrees with the one at {rule.place}. '
                "A term and a rule of one name are one entry, so keep it in one place.",
            )
        elif theirs and not ours:
            fields[name] = theirs
    for name in _JOINED:
        fields[name] = tuple(
            {_plain(item): item for item in (*getattr(term, name), *getattr(rule, name))}.values()
        )
    return rule._replace(**fields)


def _plain(value: str | Text) -> str:
    return " ".join((value.source if isinstance(value, Text) else value).split())


def _id_problem(entry: Entry, owner: Entry | None) -> str | None:
    if not entry.name:
        return "This entry's name is empty. Give it one."
    if len(entry.name) > limits.NAME_LENGTH:
        return f"This name is past the limit of {limits.NAME_LENGTH} characters. Shorten it."
    an_id = (
        'its heading an id, as in "{#my-id}"' if is_markdown(entry.place.path) else 'it an "id" of its own'
    )
    if not entry.id:
        return f'"{entry.name}" has no letter or digit to make an id of. Give {an_id}.'
    if BAD_IN_ID.search(entry.id):
        return f'"{entry.id}" can\'t be an id, as it goes into addresses. Write "{make_id(entry.id)}".'
    if owner:
        return (
            f'"{entry.name}" has the id "{entry.id}", and so has "{owner.name}" at {owner.place}. '
            f"Remove or rename one, or give {an_id}."
        )
    return None


def _check_former_ids(entries: dict[str, Entry], problems: Problems) -> None:
    owners = dict(entries)
    for entry in entries.values():
        for former in entry.was:
            owner = owners.setdefault(former, entry)
            if owner is not entry:
                problems.error(
                    entry.place,
                    f'"{entry.name}" was "{former}", but that id belongs to "{owner.name}" at {owner.place}. '
                    'Take it out of "was".',
                )
