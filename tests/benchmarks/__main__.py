"""`make bench` prints the table of docs/performance.md. Name parts to run only those: `make bench ARGS=pdf`."""

import compileall
import os
import sys
from importlib import import_module

import rulebinder

PARTS = ["builds", "search", "planner", "pdf", "weight"]

os.environ["NO_MKDOCS_2_WARNING"] = "1"
# pip gave the other tools bytecode. An editable install has none where Python is told not to write it.
compileall.compile_dir(rulebinder.__path__[0], quiet=1)
print("| measure | result | target |\n|---|---|---|")
for part in sys.argv[1:] or PARTS:
    for row in import_module(f"tests.benchmarks.{part}").rows():
        print("|", " | ".join(row), "|", flush=True)
