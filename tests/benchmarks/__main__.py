"""`make bench` prints the figures for real books. `make bench ARGS="ask search" ROUNDS=3` runs other parts."""

import compileall
import os
import sys
from importlib import import_module

import rulebinder

PARTS = ["builds", "serve", "long_page", "pdf", "tenfold", "search", "diff", "ask"]
ONLY_IF_NAMED = ["growth", "lists", "planner", "weight", "huge"]

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - {*PARTS, *ONLY_IF_NAMED}:
        sys.exit(f"There is no part {unknown.pop()}. Use any of: {', '.join(PARTS + ONLY_IF_NAMED)}.")
    os.environ["NO_MKDOCS_2_WARNING"] = "1"
    # pip gave the other tools bytecode. An editable install has none where Python is told not to write it.
    compileall.compile_dir(rulebinder.__path__[0], quiet=1)
    print("| measure | result | target |\n|---|---|---|")
    for part in sys.argv[1:] or PARTS:
        for row in import_module(f"tests.benchmarks.{part}").rows():
            print("|", " | ".join(row), "|", flush=True)
