"""Words YAML's traps for someone who has never heard of YAML's rules."""

import json
import re
from itertools import islice, takewhile
from typing import NamedTuple

import yaml

from rulebinder.model import limits
from rulebinder.model.yaml_loaders import TextLoader

_KEY_AND_VALUE = re.compile(
    r"""(?P<lead>(?P<indent>\s*+(?:- +)*+)(?P<key>[^\s:"'\[{*&!|>%@`#][^:]*+: +)?)(?P<value>\S.*)"""
)
_NO_SPACE = re.compile(r"( *+(?:- +)?[^\W\d][\w ]*+[:：])((?<=：)|(?=[^\s/]))(.*)")
_NOT_WORDS = {
    *("id", "was", "format", "language", "match", "repeat", "link", "default", "fixed", "bonus", "hidden"),
    *("risk", "instead"),
    *("when", "is", "amount", "requires", "given", "cost", "limit", "times", "of", "uses", "range", "level"),
}
_NAMES = {
    "name",
    "term",
    "title",
    "label",
    "category",
    "aliases",
    "tags",
    "keywords",
    "never",
    "unit",
    "scale",
    "one_of",
}
_SHOWN = 70
TOO_MANY_ENTRIES = f"This is past the limit of {limits.ENTRIES:,} entries. Split it into several books."
TOO_DEEP = f"This nests past the limit of {limits.YAML_DEPTH} levels. Flatten it."


class Advice(NamedTuple):
    """`mended` stands in for this line and those after it, where the mend is evident."""

    line: int
    message: str
    mended: list[str] | None = None


def quoted(text: str) -> str:
    return json.dumps(text if len(text) <= _SHOWN else text[:_SHOWN] + "...", ensure_ascii=False)


def on_error(error: yaml.YAMLError, lines: list[str]) -> Advice:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        number = next(
            (n for n, line in enumerate(lines, 1) if yaml.reader.Reader.NON_PRINTABLE.search(line)), 1
        )
        return Advice(number, "This line has an invisible control character. Type the line again.")
    at = min(error.problem_mark.line, len(lines) - 1)
    start = error.context_mark.line if error.context_mark else at
    context = error.context or ""
    if "\t" in lines[at][: len(lines[at]) - len(lines[at].lstrip())]:
        return Advice(at + 1, "This line is indented with a tab, which YAML forbids. Indent with spaces.")
    if lines[at].lstrip(" ").startswith("\xa0"):
        return Advice(at + 1, "This line is indented with no-break spaces. Indent with plain spaces.")
    if "depth" in (error.problem or ""):
        return Advice(at + 1, TOO_DEEP)
    if lines[at].startswith("```"):
        return Advice(at + 1, "This line is Markdown's fence around code, copied along with it. Delete it.")
    if "escape" in (error.problem or "") or "hex" in (error.problem or ""):
        return Advice(at + 1, "Inside double quotes, YAML reads a backslash as a code. Type it twice: \\\\")
    if "quoted scalar" in context or "flow" in context or "simple key" in context:
        at = min(start, at)
    if advice := _on_unquoted(lines, at) or _on_no_space(lines, at):
        return advice
    if "mapping values" in (error.problem or "") and at and (advice := _on_no_space(lines, at - 1)):
        return advice
    if "simple key" in context:
        return Advice(
            at + 1, 'This line needs a ": " after its key, or more indentation if it goes on from above.'
        )
    if "mapping values" in (error.problem or "") and at and re.fullmatch(r" *- [^:]*", lines[at - 1]):
        return Advice(
            at, 'An item with keys below it needs one too. Start this one with "- text: ", or "- name: ".'
        )
    if "block" in context and "expected" in (error.problem or ""):
        return Advice(at + 1, "This line doesn't line up with its neighbors. Indent it as far as they are.")
    if "mapping values" in (error.problem or ""):
        return Advice(
            at + 1,
            'YAML finds a ": " here inside the text that starts above. If this is a new key, line it up with '
            'its neighbors. If it is text, put all of it in quotes, or start it with "|" on the line of its key.',
        )
    return Advice(
        at + 1, f"This isn't valid YAML ({error.problem}). Check that it lines up with its neighbors, "
        "and that quotes and brackets are closed."
    )  # fmt: skip


def _on_no_space(lines: list[str], at: int) -> Advice | None:
    parts = _NO_SPACE.fullmatch(lines[at])
    if not parts or ": " in lines[at]:
        return None
    mended = f"{parts[1][:-1]}: {parts[3]}"
    return Advice(
        at + 1, f"A key needs a colon and a space after it. Write: {mended.strip()[:_SHOWN]}", [mended]
    )


def _on_unquoted(lines: list[str], at: int) -> Advice | None:
    number, parts = at + 1, _KEY_AND_VALUE.fullmatch(lines[at][:2_000].rstrip())
    if not parts or not parts["lead"].strip():
        return None
    lead, value = parts["lead"], parts["value"]
    if _is_valid(f"key: {value}"):
        return None
    if value.startswith("[["):
        cause = "Text that starts with [[ is read as a list."
    elif value[0] in "[{" and value.count(value[0]) > value.count("]" if value[0] == "[" else "}"):
        return Advice(
            number, f'The "{value[0]}" on this line isn\'t closed. Close it, or put the text in quotes.'
        )
    elif value[0] in "[{" and value[-1] in "]}":
        return Advice(
            number, "YAML can't read what is inside these brackets. Put each item on a line of its own."
        )
    elif value[0] in "\"'" and value.count(value[0]) == 1:
        return Advice(
            number, f"The quote that opens here isn't closed. Add a {value[0]} at the end of the text."
        )
    elif value[0] in "\"'*&!|>%@`[]{}," or value[:2].strip() in ("-", "?"):
        cause = f"Text that starts with {value[0]} has a meaning of its own in YAML."
    else:
        cause = 'YAML reads the ": " in this text as the start of a new key.'
    # The lines that go on with this text would each be one more mistake.
    depth = len(parts["indent"]) - (0 if parts["key"] else 2)
    more = takewhile(lambda line: not line[: depth + 1].strip(), islice(lines, number, None))
    mended = [lead + json.dumps(value, ensure_ascii=False), *("" for _ in more)]
    return Advice(number, f"{cause} Put the text in quotes: {lead.strip()} {quoted(value)}", mended)


def _is_valid(source: str) -> bool:
    try:
        return not any(isinstance(event, yaml.AliasEvent) for event in yaml.parse(source, Loader=TextLoader))
    except yaml.YAMLError:
        return False


def on_comment(keys: list[str], value: str, rest: str) -> str | None:
    """A warning if what follows `value` on its line looks like more of the text, and not a comment."""
    comment = re.match(r"( *)#(\S?)", rest)
    block, key = ["", "", *keys][-2:]
    if not comment or len(comment[1]) > 1 or key in _NOT_WORDS or block in ("values", "rolls", "given"):
        return None
    goes_on = not _NAMES & {block, key} and " " in value and value[-1] not in ".!?"
    if not comment[2] and not goes_on:
        return None
    whole = f"{value} {rest.strip()}".strip()
    return (
        f'YAML reads " #" as the start of a comment, so this text is cut short to {quoted(value)}. '
        f"Put it in quotes: {quoted(whole)}. For a real comment, put two spaces before the #."
    )


def on_dash(line: str, number: int) -> Advice:
    mended = line.replace("-", "- ", 1)
    return Advice(number, f"A list's dash needs a space after it. Write: {mended.strip()[:_SHOWN]}", [mended])


def on_comma(value: str) -> str:
    return (
        f'Inside brackets or braces a comma ends the value, so this is cut short to "{value}". '
        "Put each key or item on a line of its own, without them."
    )
