"""How time and size grow when the made-up book is ten times as long."""

from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.books import write_book
from tests.benchmarks.costs import ROUNDS, build_cost, first_card, in_turns
from tests.benchmarks.pdf import pdf_cost


@contextmanager
def tenfold(entries):
    with TemporaryDirectory() as small, TemporaryDirectory() as large:
        write_book(Path(small), entries)
        write_book(Path(large), 10 * entries)
        yield Path(small), Path(large)


def site_megabytes(folder):
    return sum(file.stat().st_size for file in (folder / "site").rglob("*") if file.is_file()) / 1e6


def build_rows(entries, rounds=ROUNDS):
    step = f"{entries:,} to {10 * entries:,}"
    with tenfold(entries) as sites:
        small, large = in_turns(build_cost, sites, rounds)
        less, more = map(site_megabytes, sites)
        yield f"build, {step}", large.against(small), "11x"
        yield f"site size, {step}", f"{more:.0f} MB, {more / less:.1f}x", "11x"
        yield f"memory, {10 * entries:,}", f"{large.megabytes:,.0f} MB", "1 GB"
        yield f"first card, {10 * entries:,}, gzipped", first_card(sites[1]), "50 kB"


def rows():
    yield from build_rows(300)
    with tenfold(50) as sites:
        small, large = in_turns(lambda site: pdf_cost(site, "bench"), sites)
    yield "PDF, 50 to 500", large.against(small), "12x"
