"""`rulebinder diff` on one page of the SRD, and on a page that holds it eight times."""

import re
import subprocess
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.books import config, write
from tests.benchmarks.costs import Cost, cost, in_turns
from tests.benchmarks.real_books import CORPORA

TIMES = 8


def repeated(file, copies):
    """Each line that ends a sentence is numbered, so that no two copies are alike."""
    numbers, text = count(), (CORPORA / "srd-en" / file).read_text("utf-8")
    return re.sub(r"\.\n", lambda _: f". Note {next(numbers)}.\n", text * copies)


def amended(copies):
    page = repeated("10_MagicItems.md", copies)
    return page, re.sub(r"Note (\d*0)\.", r"Mended \1.", page)


def rewritten(copies):
    return repeated("10_MagicItems.md", copies), repeated("07_Spells.md", copies)


def edited_site(folder, old, new):
    write(folder, {"content/long.md": old, "mkdocs.yml": config(plugins=["rulebinder"])})
    git = ["git", "-c", "user.name=Bench", "-c", "user.email=bench@example.com", "-c", "commit.gpgsign=false"]
    for command in (["init", "-q"], ["add", "-A"], ["commit", "-qm", "The first edition"]):
        subprocess.run([*git, *command], cwd=folder, check=True)
    write(folder, {"content/long.md": new})
    return folder


def diff_cost(site):
    return cost("-m", "rulebinder.cli", "diff", "HEAD", cwd=site)


def rows():
    for name, editions in {"one paragraph in ten changed": amended, "all rewritten": rewritten}.items():
        with TemporaryDirectory() as root:
            sites = [edited_site(Path(root, str(copies)), *editions(copies)) for copies in (0, 1, TIMES)]
            empty, *costs = in_turns(diff_cost, sites)
        # The command's start is taken off, as it would hide some of the growth.
        short, long = (Cost(each.wall - empty.wall, each.cpu - empty.cpu) for each in costs)
        yield f"`diff` on one page, {name}: {TIMES} times the text", long.against(short), f"{TIMES}x"
