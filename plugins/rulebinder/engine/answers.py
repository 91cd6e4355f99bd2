"""Answers one situation. browser/calculator/answers.js does the same in the browser."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal

from rulebinder.engine.budgets import BudgetAnswer, read_picks, spend
from rulebinder.engine.calculators import Calculator, CompiledBenefit, Option, Phrase, Value
from rulebinder.engine.evaluator import Result, Situation, Spread, holds, result_of
from rulebinder.engine.fixes import Fix, find_fixes
from rulebinder.engine.wording import Wording, percent
from rulebinder.model.books import FORMAT
from rulebinder.model.facts import FactValue
from rulebinder.model.names import suggest_and_list
from rulebinder.model.problems import QuestionError
from rulebinder.text.source import unmarked, without_hand_links

Verdict = Literal["allowed", "limited", "blocked"]


@dataclass(frozen=True, slots=True)
class Unmet:
    text: str
    when: str


@dataclass(frozen=True, slots=True)
class BenefitAnswer:
    """`why` is what a withheld benefit needs."""

    text: str
    amount: Result | None = None
    unit: str = ""
    why: str = ""
    bonus: bool = False


@dataclass(frozen=True, slots=True)
class OptionAnswer:
    name: str
    verdict: Verdict
    unmet: list[Unmet]
    fixes: list[Fix]
    benefits: list[BenefitAnswer]
    withheld: list[BenefitAnswer]


@dataclass(frozen=True, slots=True)
class Answer:
    """`facts` is the whole situation, defaults included. A value is None where it doesn't apply."""

    facts: dict[str, FactValue]
    options: dict[str, OptionAnswer]
    values: dict[str, Result | None]
    budget: BudgetAnswer | None

    def to_json(self) -> dict[str, Any]:
        """What `rulebinder ask --json` prints."""
        options = {
            id_: {
                "verdict": option.verdict,
                "fixes": option.fixes,
                "benefits": [{"text": b.text, "amount": exact(b.amount)} for b in option.benefits],
                "withheld": [
                    {"text": b.text, "amount": exact(b.amount), "why": b.why, "bonus": b.bonus}
                    for b in option.withheld
                ],
                "unmet": [{"text": unmet.text, "when": unmet.when} for unmet in option.unmet],
            }
            for id_, option in self.options.items()
        }
        values = {id_: exact(value) for id_, value in self.values.items()}
        answer: dict[str, Any] = {"format": FORMAT, "options": options, "values": values}
        if budget := self.budget:
            answer["budget"] = {
                "limit": exact(budget.limit),
                "spent": exact(budget.spent),
                "left": exact(budget.left),
                "fits": budget.fits,
                "picks": budget.picks,
                "problems": budget.problems,
                "options": {
                    id_: {"cost": exact(pick.cost), "picked": pick.picked, "fits": pick.fits, "why": pick.why}
                    for id_, pick in budget.options.items()
                },
            }
        return answer


def exact(result: Result | None) -> Any:
    """A result in JSON: a whole number is a number, and any other is a fraction in a string."""
    if isinstance(result, Spread):
        return {
            "min": exact(result.chances[0][0]),
            "max": exact(result.chances[-1][0]),
            "mean": exact(result.mean),
            "distribution": {str(outcome): exact(chance) for outcome, chance in result.chances},
        }
    if isinstance(result, Fraction):
        return result.numerator if result.denominator == 1 else str(result)
    return result


def plain(phrase: Phrase) -> str:
    return phrase if isinstance(phrase, str) else unmarked(without_hand_links(phrase.source))


def shown(value: Value, result: Result | None, wording: Wording) -> str:
    """A value as a reader sees it: "60%", "4 to 7 Fear", "Shrouded"."""
    if value.kind == "chance" and isinstance(result, int | Fraction):
        return percent(result)
    return f"{wording.result(result, value.described)} {'' if result is None else value.unit}".strip()


def verdict_of(option: Option, situation: Situation) -> Verdict:
    if not all(holds(requirement.tree, situation) for requirement in option.requires):
        return "blocked"
    needed = (benefit.when for benefit in option.benefits if benefit.when and not benefit.bonus)
    return "allowed" if all(holds(when.tree, situation) for when in needed) else "limited"


def ask(calculator: Calculator, typed: Mapping[str, object], picks: Iterable[object] = ()) -> Answer:
    """Raises a `QuestionError` that names every fact, value and pick that is wrong."""
    scope, mistakes = calculator.scope, []
    facts = {fact.id: fact.default for fact in calculator.facts.values()}
    for name, value in typed.items():
        try:
            if name not in scope.facts:
                raise QuestionError(f'"{name}" is not a fact. {suggest_and_list(name, calculator.facts)}')
            facts[name] = scope.facts[name].read(value)
        except QuestionError as error:
            mistakes.append(str(error))
    picked = read_picks(calculator, picks, mistakes)
    if mistakes:
        raise QuestionError("\n".join(mistakes))
    now = Situation(facts, scope.values)
    options = {id_: _option(option, now, facts) for id_, option in calculator.options.items()}
    values = {
        value.id: result_of(value.expression.tree, now)
        if not value.when or holds(value.when.tree, now)
        else None
        for value in calculator.values
        if not value.hidden
    }
    blocked = {id_ for id_, option in options.items() if option.verdict == "blocked"}
    return Answer(facts, options, values, spend(calculator, now, picked, blocked))


def _option(option: Option, now: Situation, facts: dict[str, FactValue]) -> OptionAnswer:
    name, verdict = option.entry.name, verdict_of(option, now)
    if verdict == "blocked":
        unmet = [Unmet(plain(r.phrase), r.source) for r in option.requires if not holds(r.tree, now)]
        return OptionAnswer(name, verdict, unmet, find_fixes(option.tangles, option.scope, facts), [], [])
    benefits = [_benefit(benefit, now) for benefit in option.benefits]
    return OptionAnswer(
        name, verdict, [], [], [b for b in benefits if not b.why], [b for b in benefits if b.why]
    )


def _benefit(benefit: CompiledBenefit, now: Situation) -> BenefitAnswer:
    when = benefit.when
    why = (plain(when.phrase) or when.source) if when and not holds(when.tree, now) else ""
    amount = result_of(benefit.amount.tree, now) if benefit.amount else None
    return BenefitAnswer(plain(benefit.text), amount, benefit.unit, why, benefit.bonus)
