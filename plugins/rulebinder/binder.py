"""Loads a site's books, compiled and checked: what every command and the plugin start from."""

from collections.abc import Mapping
from dataclasses import dataclass

from rulebinder.engine.calculators import Calculator, Mechanics
from rulebinder.engine.mechanics import compile_book
from rulebinder.linking.link_problems import check_hand_links, check_shared_names
from rulebinder.linking.targets import Targets
from rulebinder.model.books import MAIN, Book, Settings
from rulebinder.model.memo import Memo
from rulebinder.model.names import suggest_and_list
from rulebinder.model.problems import BookError, Problem, Problems, QuestionError
from rulebinder.sources.site_files import read_site


@dataclass(frozen=True)
class Binder:
    """`books` and `mechanics` are by book id, with `main` last even where it is empty.

    `files` are the paths under docs_dir that the site will have, generated pages included, and
    `consumed` those that are sources only.
    """

    settings: Settings
    books: Mapping[str, Book]
    mechanics: Mapping[str, Mechanics]
    targets: Targets
    files: frozenset[str]
    consumed: frozenset[str]
    warnings: tuple[Problem, ...]

    @property
    def published(self) -> list[Book]:
        """The books as a reader knows them: `main` counts only if it has entries."""
        return [book for book in self.books.values() if book.entries or book.id != MAIN]

    def book(self, id_: str) -> Book:
        if id_ not in self.books:
            known = [book.id for book in self.published] or [MAIN]
            raise QuestionError(f'"{id_}" is not a book. {suggest_and_list(id_, known)}')
        return self.books[id_]

    def calculator(self, key: str) -> Calculator:
        """By `book/id`, or by its id alone where only one book has it."""
        known = {
            each.key: each for mechanics in self.mechanics.values() for each in mechanics.calculators.values()
        }
        found = [each for each in known.values() if key in (each.key, each.id)]
        if len(found) != 1:
            raise QuestionError(f'"{key}" is not a calculator. {suggest_and_list(key, known)}')
        return found[0]


def bind(settings: Settings, memo: Memo | None = None) -> Binder:
    """Raises a `BookError` that holds every problem, if any of them is an error."""
    problems = Problems()
    site = read_site(settings, problems, memo or Memo())
    books = site.books
    mechanics = {id_: compile_book(book, problems) for id_, book in books.items()}
    generated = {page.path for book in books.values() for page in book.pages}
    generated |= {page.path for book in books.values() for page in book.glossary}
    generated |= {book.glossary_path for book in books.values() if book.entries}
    files = site.files - site.consumed | generated
    targets = Targets(books, mechanics, files)
    for book in books.values():
        check_shared_names(book, problems)
        if not any(books[id_].is_partial for id_ in (book.id, *book.uses) if id_ in books):
            check_hand_links(book, targets, settings.root, problems)
    heard = [p for p in problems if not is_silenced(p, books, settings)]
    if problems.failed:
        raise BookError(heard)
    return Binder(settings, books, mechanics, targets, files, site.consumed, tuple(sorted(set(heard))))


def is_silenced(problem: Problem, books: Mapping[str, Book], settings: Settings) -> bool:
    """Whether the book that a warning's file belongs to silences its code, or the name that it quotes."""
    if problem.severity == "error":
        return False
    path = (settings.root / problem.place.path).resolve()
    owner = MAIN
    for folder in (settings.docs_dir.resolve(), settings.glossary_dir.resolve()):
        if path.is_relative_to(folder) and path != folder:
            first = path.relative_to(folder).parts[0]
            owner = next((id_ for id_ in (first, first.rpartition(".")[0]) if id_ in books), owner)
    names = books[owner].silence.get(problem.code)
    return names is not None and (not names or any(f'"{name.source}"' in problem.message for name in names))
