"""Rolls dice, or gives their exact odds. It needs no site."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from rulebinder.engine.dice import RolledDie
from rulebinder.engine.evaluator import Spread, exact
from rulebinder.engine.rolling import roll
from rulebinder.engine.wording import percent
from rulebinder.model.books import FORMAT

_LONGEST_BAR = 30


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("dice", nargs="+", metavar="DICE", help="such as 2d6+3, 4d6kh3, 4dF, d%%, d8! or d66")
    parser.add_argument("--seed", type=int, metavar="N", help="the same number gives the same roll")
    parser.add_argument("--odds", action="store_true", help="give the chance of each total")
    parser.add_argument("--json", action="store_true", help="answer in JSON")


def run(arguments: Namespace) -> int:
    rolled = roll(" ".join(arguments.dice), seed=arguments.seed)
    if arguments.odds and arguments.json:
        print(json.dumps({"format": FORMAT, "notation": rolled.notation, **exact(rolled.odds())}))
    elif arguments.odds:
        print("\n".join(_chart(rolled.notation, rolled.odds())))
    elif arguments.json:
        print(json.dumps(rolled.to_json()))
    else:
        print(f"{rolled.notation}: {rolled.total}  [{', '.join(map(_die, rolled.dice))}]")
    return 0


def _die(die: RolledDie) -> str:
    shown = str(die.value) if die.die == "d66" else "+".join(map(str, die.faces))
    return shown if die.kept else f"{shown} dropped"


def _chart(notation: str, spread: Spread) -> Iterator[str]:
    totals = [f"{total} or more" if total == spread.cut else str(total) for total, _ in spread.chances]
    yield f"{notation}: {totals[0]} to {totals[-1]}, average {round(float(spread.mean), 2):,.12g}"
    width, peak = max(map(len, totals)), max(chance for _, chance in spread.chances)
    for total, (_, chance) in zip(totals, spread.chances, strict=True):
        yield f"{total:>{width}} {percent(chance):>6} {'█' * round(_LONGEST_BAR * chance / peak)}".rstrip()
