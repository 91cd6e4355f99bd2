"""Chooses and lays out what goes on a reference sheet, on cards or in a table."""

import re
from collections.abc import Iterator, Sequence

from rulebinder.engine.calculators import Calculator, Table
from rulebinder.engine.tables import tables_for_print
from rulebinder.model.books import Book
from rulebinder.model.entries import Entry, Text
from rulebinder.model.filters import NOT, checked_query
from rulebinder.model.names import fold, sort_key, suggest_and_list
from rulebinder.model.problems import BookError, Problem, QuestionError
from rulebinder.pdf.entries import EntryPrinter, badges
from rulebinder.pdf.inlines import breakable
from rulebinder.pdf.keep_together import kept_together
from rulebinder.pdf.nodes import Inline, Node, node, size_of
from rulebinder.pdf.run_in import dotted, run_in
from rulebinder.presentation.lists import ListTable, ListWording

Choice = Entry | tuple[Calculator, Table]
Filters = Sequence[tuple[str, str]]
_KIND = re.compile(r"(category|tag|entry|table|calculator)\s*:\s*(.+)", re.I)
_LETTERS_TO_A_PIECE = 250
_ROWS_TO_A_PIECE = 6
_LONGEST_SUBJECT = 40


def table_parts(book: Book, printer: EntryPrinter, only: Sequence[str], where: Filters) -> Node:
    """`subject` heads each page. Where that has too little room, the table's caption says it in full."""
    lists = [_filtered(name, book, printer, where) for name in only]
    titles = [" · ".join([wording.title, *_filters_in_words(wording, where)]) for wording, _ in lists]
    tables = [printer.list_table(*each) for each in lists]
    subject = ", ".join(titles)
    for table, title in zip(tables, titles, strict=True):
        table["caption"] = [breakable(title)] if tables[1:] or len(subject) > _LONGEST_SUBJECT else []
    return {"blocks": kept_together(tables), "subject": subject}


def _filters_in_words(wording: ListWording, where: Filters) -> Iterator[str]:
    for key, typed in where:
        query = checked_query(wording.listing, [(key, typed)])
        if query.clauses:
            value = re.sub(r"(?<=\d)\.\.(?=\d)", "–", typed)
            value = re.sub(r", *", ", ", value).replace(NOT, "≠ ")
            yield wording.words("fact_is", label=wording.label(query.clauses[0].column), value=value)
        elif query.words:
            yield f"“{typed}”"


def _filtered(typed: str, book: Book, printer: EntryPrinter, where: Filters) -> tuple[ListWording, ListTable]:
    category = _find(typed, book, printer)[0] or typed
    wording = ListWording(printer.binder.listing(f"{book.id}/{category}"), printer.reading)
    table = wording.table(checked_query(wording.listing, where))
    if not table.rows:
        raise QuestionError(f"No entry of {category} passes these filters. Leave one out, or widen it.")
    return wording, table


def sheet_parts(book: Book, printer: EntryPrinter, only: Sequence[str], where: Filters) -> Node:
    """With nothing chosen, a sheet has every derived table and every definition."""
    blocks: list[Node] = []
    chosen = _chosen(book, printer, only, where, book.print.sheet)
    for title, choices in chosen or _everything(book, printer):
        blocks += [node("heading", [breakable(title)], level=1)] if title else []
        for choice in choices:
            if not isinstance(choice, Entry):
                blocks.append(printer.table(*choice))
                continue
            blocks += _gist(
                choice, printer.brief(choice) if choice.definition and not chosen else printer.card(choice)
            )
    return {"blocks": kept_together(blocks)}


def _gist(entry: Entry, body: list[Node]) -> list[Node]:
    """An entry in compact form, unbroken if it is short. Its name and its lists' labels open their paragraphs."""
    blocks: list[Node] = []
    for block in (inner for top in body for inner in (top["c"] if top["t"] == "lead" else [top])):
        if block.get("part") == "requires":
            blocks[-1:] = run_in(blocks[-1]["c"], dotted([item["c"] for item in block["c"]]))
        elif block.get("part") and len(block["c"]) == 1:
            blocks[-1:] = run_in(blocks[-1]["c"], block["c"][0]["c"])
        else:
            blocks.append(block)
    blocks = run_in([node("name", [breakable(entry.name)])], blocks)
    is_short = size_of(blocks) < 4 * _LETTERS_TO_A_PIECE and all(block["t"] != "table" for block in blocks)
    return [node("gist", blocks)] if is_short else [node("entry", blocks[:1]), *blocks[1:]]


def card_parts(book: Book, printer: EntryPrinter, only: Sequence[str], where: Filters) -> Node:
    """With nothing chosen, every entry gets a card."""
    chosen = _chosen(book, printer, only, where, book.print.cards) or [("", list(book.entries.values()))]
    cards = []
    for choice in (choice for _, choices in chosen for choice in choices):
        if isinstance(choice, Entry):
            entry, name, marks, blocks = (
                choice,
                choice.name,
                badges(choice),
                printer.card(choice),
            )
        else:
            table = printer.table(*choice)
            entry, name, marks, blocks = choice[0].entry, table["caption"][0], [], [table | {"caption": []}]
        id_ = printer.context.id_at(entry.place)
        pieces = [piece for block in blocks for piece in _pieces(block)]
        cards.append(node("card", blocks, pieces=pieces, name=breakable(name), badges=marks, id=id_))
    return {"cards": cards}


def _everything(book: Book, printer: EntryPrinter) -> list[tuple[str, list[Choice]]]:
    calculators = printer.binder.mechanics[book.id].calculators.values()
    groups: dict[str, list[Choice]] = {}
    for entry in sorted(
        book.entries.values(), key=lambda e: (not e.category, sort_key(e.category or ""), sort_key(e.name))
    ):
        if entry.definition or entry.text:
            groups.setdefault(entry.category or printer.words("glossary"), []).append(entry)
    tables: list[Choice] = [(each, table) for each in calculators for table in tables_for_print(each)]
    return [("", tables), *groups.items()]


def _chosen(
    book: Book, printer: EntryPrinter, only: Sequence[str], where: Filters, listed: Sequence[Text]
) -> list[tuple[str, list[Choice]]]:
    """Each choice once, in groups with their titles. The command's choices take the place of book.yml's."""
    if where:
        wording, table = _filtered(only[0], book, printer, where)
        return [(wording.listing.category.name, [entry for entry, _ in table.rows])]
    groups, mistakes, seen = [], [], set()
    for typed in only or listed:
        try:
            title, choices = _find(typed if isinstance(typed, str) else typed.source, book, printer)
        except QuestionError as error:
            mistakes.append(error if isinstance(typed, str) else Problem(typed.place, str(error)))
            continue
        keys = [c.key if isinstance(c, Entry) else (c[0].key, c[1].id) for c in choices]
        if fresh := [choice for choice, key in zip(choices, keys, strict=True) if key not in seen]:
            groups.append((title, fresh))
        seen.update(keys)
    if mistakes and only:
        raise QuestionError("\n".join(map(str, mistakes)))
    if mistakes:
        raise BookError(mistake for mistake in mistakes if isinstance(mistake, Problem))
    return groups


def _find(typed: str, book: Book, printer: EntryPrinter) -> tuple[str, list[Choice]]:
    """A category comes before an entry of the same name, unless the name is led by "entry:"."""
    led = _KIND.fullmatch(typed.strip())
    kind, name = (led[1].lower(), led[2]) if led else ("", typed.strip())
    entries, calculators = book.entries.values(), printer.binder.mechanics[book.id].calculators
    groups: dict[str, list[Choice]] = {}
    for entry in entries:
        for label in {"": (entry.category, *entry.tags), "category": [entry.category], "tag": entry.tags}.get(
            kind, ()
        ):
            if label:
                groups.setdefault(label, []).append(entry)
    tables: dict[str, list[Choice]] = {}
    for id_, calculator in calculators.items() if kind in ("", "table", "calculator") else ():
        for table in tables_for_print(calculator):
            tables.setdefault(id_, []).append((calculator, table))
            tables[f"{id_}/{table.id}"] = [(calculator, table)]
    if labels := [label for label in groups if fold(name) in (fold(label), fold(label) + "s")]:
        return labels[0], [entry for label in labels for entry in groups[label]]
    if found := tables.get(name) or tables.get(name.removeprefix(book.id + "/")):
        return "", found
    takes_entries = kind in ("", "entry")
    if takes_entries and (named := printer.binder.targets.named(name, book)):
        return "", list(named)
    if named := printer.binder.targets.named(typed, book):
        return "", list(named)
    known = [*groups, *tables, *(entry.name for entry in entries if takes_entries)]
    what = {"": "a category, tag, entry or table", "entry": "an entry"}.get(kind, f"a {kind}")
    raise QuestionError(f'"{name}" is not {what} of {book.title}. {suggest_and_list(name, known)}')


def _pieces(block: Node) -> Iterator[Node]:
    """A block in parts, between which a text that is too long for one card may go on to the next."""
    kind = block["t"]
    if kind == "list":
        for at, item in enumerate(block["c"]):
            first, *rest = [piece for inner in item["c"] for piece in _pieces(inner)] or [node("par")]
            yield block | {"c": [node("item", [first])], "start": block["start"] + at}
            yield from (node("indent", [piece]) for piece in rest)
    elif kind == "table":
        yield from _rows(block)
    elif size_of([block]) <= 2 * _LETTERS_TO_A_PIECE or kind == "pre":
        yield block
    elif kind == "par":
        yield from (node("par", run) for run in _sentences(block["c"]))
    elif kind in ("aside", "lead", "quote", "indent", "center", "fine"):
        yield from (block | {"c": [piece]} for inner in block["c"] for piece in _pieces(inner))
    else:
        yield block


def _sentences(line: list[Inline]) -> Iterator[list[Inline]]:
    run: list[Inline] = []
    for each in line:
        for part in (
            re.findall(r".{1,400}?(?:[.!?] |[。！？]|$)|.{1,400} |.{1,400}", each)
            if isinstance(each, str)
            else [each]
        ):
            run.append(part)
            size = size_of(run)
            is_end = isinstance(part, str) and part.endswith((". ", "! ", "? ", "。"))
            if size > _LETTERS_TO_A_PIECE * (1 if is_end else 2):
                yield run
                run = []
    if run:
        yield run


def _rows(table: Node) -> Iterator[Node]:
    """Runs of a table's rows, each under the table's head, cut where no cell spans the cut."""
    head, cells = table["head"], table["c"]
    spanned = {y for cell in cells for y in range(cell["y"] + 1, cell["y"] + cell["rows"])}
    start = head
    for end in range(head + 1, table["rows"] + 1):
        body = [cell | {"y": cell["y"] - start + head} for cell in cells if start <= cell["y"] < end]
        is_full = end - start >= _ROWS_TO_A_PIECE or size_of(body) > 3 * _LETTERS_TO_A_PIECE
        if end == table["rows"] or (is_full and end not in spanned):
            yield table | {
                "c": [cell for cell in cells if cell["y"] < head] + body,
                "rows": head + end - start,
                "caption": table["caption"] if start == head else [],
                "notes": table["notes"] if end == table["rows"] else [],
            }
            start = end
