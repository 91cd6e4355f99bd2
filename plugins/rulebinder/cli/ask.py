"""Answers one situation: which options are allowed and why the others are not, and each value."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from rulebinder.api import answer
from rulebinder.binder import Binder
from rulebinder.cli.load_books import open_binder
from rulebinder.engine.answers import Answer, BenefitAnswer, plain, shown
from rulebinder.engine.calculators import Calculator
from rulebinder.engine.evaluator import Outcomes, Situation, holds
from rulebinder.engine.wording import percent
from rulebinder.engine.working import working
from rulebinder.model.problems import QuestionError

_MARKS = {"allowed": "✓", "limited": "◐", "blocked": "✗"}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("calculator", metavar="BOOK/CALCULATOR")
    parser.add_argument("facts", nargs="*", metavar="fact=value", help="and picks=a,b for a budget")
    parser.add_argument("--json", action="store_true", help="answer in JSON")
    parser.add_argument(
        "--batch", action="store_true", help="answer a JSON object of facts on each line of input"
    )


def run(arguments: Namespace) -> int:
    typed: dict[str, object] = {}
    for pair in arguments.facts:
        name, equals, value = pair.partition("=")
        if not equals:
            arguments.wrong_call(f'"{pair}" has no value. Write it as {pair}=yes, or as fact={pair}.')
        if name == "picks" and name in typed:
            value = f"{typed[name]},{value}"
        elif typed.get(name, value) != value:
            raise QuestionError(f'"{name}" is given twice. Keep one.')
        typed[name] = value
    binder = open_binder(arguments)
    calculator = binder.calculator(arguments.calculator)
    result = answer(binder, calculator.key, typed)
    if arguments.batch:
        return _batch(binder, calculator.key, typed)
    print(_json(result.to_json()) if arguments.json else "\n".join(_readable(calculator, result)))
    return 0


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _batch(binder: Binder, key: str, common: dict[str, object]) -> int:
    status = 0
    for line in sys.stdin:
        if not line.strip():
            continue
        try:
            reply = answer(binder, key, common | _facts(line)).to_json()
        except QuestionError as error:
            reply, status = {"error": str(error)}, 1
        print(_json(reply), flush=True)
    return status


def _facts(line: str) -> dict[str, object]:
    try:
        facts = json.loads(line.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        facts = None
    if not isinstance(facts, dict):
        raise QuestionError('This line is not a JSON object of facts. Write it as {"fact": "value"}.')
    return facts


def _readable(calculator: Calculator, result: Answer) -> Iterator[str]:
    wording, words = calculator.wording, calculator.wording.words
    facts = calculator.scope.facts
    states = [wording.state(facts[fact], value) for fact, value in result.facts.items() if value is not False]
    yield f"{calculator.title} ({', '.join(states)})" if states else calculator.title
    now = Situation(result.facts, calculator.scope.values)
    for value in calculator.values:
        if not value.hidden and (not value.when or holds(value.when.tree, now)):
            found = result.values[value.id]
            if isinstance(found, Outcomes):
                yield f"  {value.described.label}:"
                for band in value.bands:
                    text = " ".join(plain(band.text or "").split())
                    yield f"    {band.label}: {percent(found[band.id])} ({found[band.id]}) {text}".rstrip()
                continue
            behind = working(value.expression.tree, now) if value.kind == "number" else ""
            behind = str(found) if value.kind == "chance" and isinstance(found, int | Fraction) else behind
            yield f"  {value.described.label}: {shown(value, found, wording)}" + (
                f" ({behind})" if behind else ""
            )

    def benefit(each: BenefitAnswer) -> str:
        return (
            each.text
            if each.amount is None
            else f"{each.text} [{wording.result(each.amount)} {each.unit}".strip() + "]"
        )

    for id_, option in result.options.items():
        picks = result.budget.picks if result.budget else []
        if option.verdict != "blocked" and calculator.options[id_].excludes.intersection(picks):
            yield f"\n{_MARKS['blocked']} {option.name}: {words('excluded').lower()}"
        else:
            yield f"\n{_MARKS[option.verdict]} {option.name}: {words(option.verdict).lower()}"
        yield from (f"    {words('needs')}: {unmet.text}" for unmet in option.unmet)
        for fix in option.fixes:
            yield "    → " + " + ".join(
                wording.change(facts[fact], result.facts[fact], to) for fact, to in fix.items()
            )
        yield from (f"    {'!' if each.risk else '+'} {benefit(each)}" for each in option.benefits)
        for each in option.withheld:
            label = words("bonus" if each.bonus else "withheld")
            yield f"    - {label}: {each.text} ({words('only_when', why=each.why)})"
        for each in option.penalties:
            cause = f" ({words('applies_when')}: {each.why})" if each.why else ""
            yield f"    ! {words('penalty')}: {benefit(each)}{cause}"
        if result.budget and option.verdict != "blocked" and (why := result.budget.options[id_].why):
            yield f"    ({why})"
    if (budget := result.budget) and calculator.budget:
        yield f"\n{calculator.budget.label}: {words('spent', spent=budget.spent, limit=budget.limit)}"
        yield from (f"    {problem}" for problem in budget.problems)
