"""`rulebinder ask` on the sample books, beside the imports that it can't do without."""

from tests.benchmarks.costs import ROUNDS, cost, in_turns
from tests.sites import REPOSITORY

QUESTIONS = {
    "delving/activities": ["pace=steady", "hunters_kit=yes"],
    "card-exploration/activities": ["team=4", "attribute=2", "time=3"],
}


def rows():
    commands = [("-c", "import yaml, pydantic")]
    commands += [("-m", "rulebinder.cli", "ask", key, *facts) for key, facts in QUESTIONS.items()]
    imports, *asked = in_turns(lambda command: cost(*command, cwd=REPOSITORY), commands, 3 * ROUNDS)
    for key, each in zip(QUESTIONS, asked, strict=True):
        yield f"`ask {key}`", f"{each.cpu:.2f} s CPU, {each.cpu / imports.cpu:.1f}x the imports", "5x"
