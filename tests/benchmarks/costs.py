"""What a command costs: seconds of wall and CPU time, and peak memory, from the operating system."""

import gzip
import os
import subprocess
import sys
import time
from statistics import median
from typing import NamedTuple

ROUNDS = int(os.environ.get("ROUNDS", 1))


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float = 0

    def __str__(self):
        return f"{self.wall:.1f} s wall, {self.cpu:.1f} s CPU"

    def against(self, other):
        return f"{self}; {self.wall / other.wall:.2f}x wall, {self.cpu / other.cpu:.2f}x CPU"


def cost(*arguments, cwd, cache="off"):
    """Of `python ARGUMENTS`, with the processes that it starts."""
    environment = os.environ | {"RULEBINDER_CACHE": str(cache)}
    command, start = [sys.executable, *arguments], time.perf_counter()
    with subprocess.Popen(
        command, cwd=cwd, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as process:
        said = process.stdout.read()
        _, status, used = os.wait4(process.pid, 0)
        process.returncode = status
    assert status == 0, (arguments, said)
    megabytes = used.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Cost(time.perf_counter() - start, used.ru_utime + used.ru_stime, megabytes)


def build_cost(folder, cache="off"):
    return cost("-m", "mkdocs", "build", "-q", cwd=folder, cache=cache)


def in_turns(measure, subjects, rounds=ROUNDS):
    """The median cost of each subject. They take turns, so that a slow spell of the machine falls on all."""
    results = [[measure(subject) for subject in subjects] for _ in range(rounds)]
    return [Cost(*map(median, zip(*costs, strict=True))) for costs in zip(*results, strict=True)]


def first_card(folder):
    """A card needs one file, so the largest file is the most that a first card can cost."""
    size = max(len(gzip.compress(file.read_bytes(), 6)) for file in folder.glob("site/**/cards/*/*.js"))
    return f"{size / 1e3:.0f} kB"
