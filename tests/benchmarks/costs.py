"""What a command costs: CPU seconds and peak memory, from the operating system."""

import os
import subprocess
import sys
from statistics import median_low
from typing import NamedTuple


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost(*arguments, cwd):
    """Of `python ARGUMENTS`."""
    command = [sys.executable, *arguments]
    with subprocess.Popen(command, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        said = process.stdout.read()
        _, status, used = os.wait4(process.pid, 0)
        process.returncode = status
    assert status == 0, (arguments, said)
    return Cost(used.ru_utime + used.ru_stime, used.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))


def in_turns(rounds, jobs):
    """Each job's median result. They take turns, so that a slow spell of the machine falls on all of them."""
    results = [{name: job() for name, job in jobs.items()} for _ in range(rounds)]
    return {name: median_low(result[name] for result in results) for name in jobs}
