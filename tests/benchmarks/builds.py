"""Cold builds beside other tools, growth with the book, rebuilds under `mkdocs serve`, and `ask`."""

import gzip
import json
import subprocess
import sys
import time
from functools import partial
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks import peers
from tests.benchmarks.books import write_book
from tests.benchmarks.costs import cost, in_turns
from tests.sites import REPOSITORY

BUILD = ("-m", "mkdocs", "build", "-q")
TOOLS = {
    "bare Material": (peers.write_bare, BUILD),
    "Rulebinder": (write_book, BUILD),
    "abbr recipe": (peers.write_abbr, BUILD),
    "ezglossary": (peers.write_ezglossary, BUILD),
    "bare Zensical": (peers.write_bare, ("-m", "zensical", "build", "--clean")),
}
SMALL, LARGE, HUGE = 300, 3_000, 30_000
ROUNDS, SHORT_ROUNDS = 3, 9
EDITS = {
    "rule": ("content/bench/chapter-0007.yml", "text: |\n      "),
    "definition": ("glossary/bench.yml", "definition: "),
}
QUESTIONS = {
    "delving/activities": ["pace=steady", "hunters_kit=yes"],
    "card-exploration/activities": ["team=4", "attribute=2", "time=3"],
}


def site_megabytes(folder):
    return sum(file.stat().st_size for file in (folder / "site").rglob("*") if file.is_file()) / 1e6


def building(folder, command=BUILD):
    return partial(cost, *command, cwd=folder)


def side_by_side(root, entries):
    for name, (write, _) in TOOLS.items():
        write(root / f"{name} {entries}", entries)
    jobs = {name: building(root / f"{name} {entries}", command) for name, (_, command) in TOOLS.items()}
    costs = in_turns(ROUNDS, jobs)
    for name, (seconds, _) in costs.items():
        target = "1.2x" if (name, entries) == ("Rulebinder", LARGE) else ""
        ratio = seconds / costs["bare Material"].seconds
        yield f"cold build, {entries:,}: {name}", f"{seconds:.1f} s, {ratio:.2f}x", target


def with_smarty(root):
    """An extension that reads words, so that no text is spared its own conversion."""
    folders = {root / "smarty bare": peers.write_bare, root / "smarty ours": write_book}
    for folder, write in folders.items():
        write(folder, LARGE)
        with (folder / "mkdocs.yml").open("a") as config:
            config.write("markdown_extensions: [smarty]\n")
    bare, ours = in_turns(ROUNDS, {folder: building(folder) for folder in folders}).values()
    result = f"{ours.seconds:.1f} s, {ours.seconds / bare.seconds:.2f}x"
    yield f"cold build, {LARGE:,}: Rulebinder, with `smarty` on in both", result, ""


def first_card_kilobytes(folder):
    """A card is one file, so the largest file is the worst that a first card can cost."""
    return max(len(gzip.compress(file.read_bytes(), 6)) for file in folder.glob("site/**/cards/*/*.js")) / 1e3


def growth(root):
    folders = {entries: root / f"growth {entries}" for entries in (SMALL, LARGE, HUGE)}
    for entries, folder in folders.items():
        write_book(folder, entries)
    costs = in_turns(ROUNDS, {entries: building(folder) for entries, folder in folders.items()})
    sizes = {entries: site_megabytes(folder) for entries, folder in folders.items()}
    for less, more in pairwise(folders):
        step, seconds = f"{less:,} to {more:,}", costs[more].seconds
        yield f"time, {step}", f"{seconds:.1f} s, {seconds / costs[less].seconds:.1f}x", "11x"
        yield f"site size, {step}", f"{sizes[more]:.0f} MB, {sizes[more] / sizes[less]:.1f}x", "11x"
    yield f"memory, {HUGE:,}", f"{costs[HUGE].megabytes:.0f} MB", "1 GB"
    yield f"first card, {HUGE:,}, gzipped", f"{first_card_kilobytes(folders[HUGE]):.0f} kB", "50 kB"


def time_rebuilds(root):
    """Run in a process of its own. Prints the CPU seconds of a cold build, and of each edit's rebuild."""
    from tests.serving import Session

    session = Session(root, root / "served")

    def edit(path, mark):
        (root / path).write_text((root / path).read_text("utf-8").replace(mark, mark + "Edit ", 1), "utf-8")
        start = time.process_time()
        session.rebuild()
        return time.process_time() - start

    jobs = {kind: partial(edit, *place) for kind, place in EDITS.items()}
    print(json.dumps(in_turns(SHORT_ROUNDS, jobs | {"cold": lambda: cost(*BUILD, cwd=root).seconds})))


def rebuilds(root):
    write_book(root / "edited", LARGE)
    command = [sys.executable, "-m", __name__, root / "edited"]
    times = json.loads(subprocess.check_output(command, cwd=REPOSITORY))
    for kind in EDITS:
        result = f"{times[kind]:.2f} s, {times[kind] / times['cold']:.2f}x cold"
        yield f"one edited {kind} under serve, {LARGE:,}", result, "0.25x"


def questions():
    commands = {key: ("-m", "rulebinder.cli", "ask", key, *facts) for key, facts in QUESTIONS.items()}
    commands["imports"] = ("-c", "import yaml, pydantic")
    jobs = {name: partial(cost, *command, cwd=REPOSITORY) for name, command in commands.items()}
    costs = in_turns(SHORT_ROUNDS, jobs)
    for key in QUESTIONS:
        seconds = costs[key].seconds
        yield f"`ask {key}`", f"{seconds:.2f} s, {seconds / costs['imports'].seconds:.1f}x the imports", "5x"


def rows():
    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        yield from side_by_side(root, SMALL)
        yield from side_by_side(root, LARGE)
        yield from with_smarty(root)
        yield from growth(root)
        yield from rebuilds(root)
    yield from questions()


if __name__ == "__main__":
    time_rebuilds(Path(sys.argv[1]))
