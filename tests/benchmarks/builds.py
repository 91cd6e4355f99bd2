"""Cold builds beside other tools, growth with the book, rebuilds under `mkdocs serve`, and `ask`."""

import gzip
import json
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks import peers
from tests.benchmarks.books import write_book
from tests.benchmarks.costs import cost, least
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
ROUNDS = 3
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


def side_by_side(root, entries):
    """The tools take turns, so that a slow spell of the machine falls on all of them."""
    for name, (write, _) in TOOLS.items():
        write(root / f"{name} {entries}", entries)
    rounds = [
        {name: cost(*command, cwd=root / f"{name} {entries}") for name, (_, command) in TOOLS.items()}
        for _ in range(ROUNDS)
    ]
    return {name: min(costs[name] for costs in rounds) for name in TOOLS}


def with_smarty(root):
    """An extension that reads words, so that no text is spared its own conversion."""
    folders = {root / "smarty bare": peers.write_bare, root / "smarty ours": write_book}
    for folder, write in folders.items():
        write(folder, LARGE)
        with (folder / "mkdocs.yml").open("a") as config:
            config.write("markdown_extensions: [smarty]\n")
    rounds = [[cost(*BUILD, cwd=folder).seconds for folder in folders] for _ in range(ROUNDS)]
    bare, ours = map(min, zip(*rounds, strict=True))
    return (
        f"cold build, {LARGE:,}: Rulebinder, with `smarty` on in both",
        f"{ours:.1f} s, {ours / bare:.2f}x",
        "",
    )


def time_rebuilds(root):
    """Run in a process of its own. Prints the median CPU seconds of a rebuild after each kind of edit."""
    from tests.serving import Session

    session, seconds = Session(root, root / "served"), {kind: [] for kind in EDITS}
    for kind, (path, mark) in [*EDITS.items()] * 5:
        (root / path).write_text((root / path).read_text("utf-8").replace(mark, mark + "Edit ", 1), "utf-8")
        start = time.process_time()
        session.rebuild()
        seconds[kind].append(time.process_time() - start)
    print(json.dumps({kind: sorted(times)[2] for kind, times in seconds.items()}))


def first_card_kilobytes(folder):
    """A card is one file, so the largest file is the worst that a first card can cost."""
    return max(len(gzip.compress(file.read_bytes(), 6)) for file in folder.glob("site/**/cards/*/*.js")) / 1e3


def rows():
    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        costs = {entries: side_by_side(root, entries) for entries in (SMALL, LARGE)}
        for entries, tools in costs.items():
            for name, (seconds, _) in tools.items():
                target = "1.2x" if (name, entries) == ("Rulebinder", LARGE) else ""
                ratio = seconds / tools["bare Material"].seconds
                yield f"cold build, {entries:,}: {name}", f"{seconds:.1f} s, {ratio:.2f}x", target
        yield with_smarty(root)
        write_book(root / f"Rulebinder {HUGE}", HUGE)
        ours = {entries: tools["Rulebinder"] for entries, tools in costs.items()}
        ours[HUGE] = cost(*BUILD, cwd=root / f"Rulebinder {HUGE}")
        sizes = {entries: site_megabytes(root / f"Rulebinder {entries}") for entries in ours}
        for less, more in ((SMALL, LARGE), (LARGE, HUGE)):
            times = f"{ours[more].seconds:.1f} s, {ours[more].seconds / ours[less].seconds:.1f}x"
            yield f"time, {less:,} to {more:,}", times, "11x"
            yield (
                f"site size, {less:,} to {more:,}",
                f"{sizes[more]:.0f} MB, {sizes[more] / sizes[less]:.1f}x",
                "11x",
            )
        yield f"memory, {HUGE:,}", f"{ours[HUGE].megabytes:.0f} MB", "1 GB"
        yield (
            f"first card, {HUGE:,}, gzipped",
            f"{first_card_kilobytes(root / f'Rulebinder {HUGE}'):.0f} kB",
            "50 kB",
        )
        command = [sys.executable, "-m", __name__, root / f"Rulebinder {LARGE}"]
        for kind, seconds in json.loads(subprocess.check_output(command, cwd=REPOSITORY)).items():
            share = seconds / ours[LARGE].seconds
            yield f"one edited {kind} under serve, {LARGE:,}", f"{seconds:.2f} s, {share:.2f}x cold", "0.25x"
    floor = least(5, "-c", "import yaml, pydantic", cwd=REPOSITORY).seconds
    for key, facts in QUESTIONS.items():
        seconds = least(5, "-m", "rulebinder.cli", "ask", key, *facts, cwd=REPOSITORY).seconds
        yield f"`ask {key}`", f"{seconds:.2f} s, {seconds / floor:.1f}x the imports", "5x"


if __name__ == "__main__":
    time_rebuilds(Path(sys.argv[1]))
