"""What authors type. The JSON Schemas for editors are made from these classes, docstrings included."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    TypeAdapter,
    WrapValidator,
    model_validator,
)

from rulebinder.model import limits
from rulebinder.sources.yaml_tree import normal_key


def _listed(value: Any) -> Any:
    return [item for item in value if item != ""] if isinstance(value, list) else [value]


def _comma_separated(value: Any) -> Any:
    return _listed([part.strip() for part in value.split(",")] if isinstance(value, str) else value)


def _labelled(value: Any) -> Any:
    if isinstance(value, dict) or not all(isinstance(item, str | dict) for item in _listed(value)):
        return value
    items = [item if isinstance(item, dict) else {item: ""} for item in _comma_separated(value)]
    return {id_: label for item in items for id_, label in item.items()}


def _codes(value: Any) -> Any:
    codes: dict[str, Any] = {}
    for item in _comma_separated(value):
        if not isinstance(item, str | dict):
            return value
        codes |= item if isinstance(item, dict) else {item: []}
    return codes


def _lower(value: Any) -> Any:
    return value.lower() if isinstance(value, str) else value


SHORTHANDS = (_listed, _comma_separated, _labelled, _codes)
"""What lets one item stand for a list, or a list for a mapping."""

Lower = BeforeValidator(_lower)
Names = Annotated[list[str], BeforeValidator(_comma_separated)]
Texts = Annotated[list[str], BeforeValidator(_listed)]
Labels = Annotated[dict[str, str], BeforeValidator(_labelled), Field(min_length=1)]
Name = Annotated[str, Field(max_length=limits.NAME_LENGTH)]
Number = Annotated[int, Field(ge=-limits.FACT_NUMBER, le=limits.FACT_NUMBER)]
Times = Annotated[int, Field(ge=1, le=limits.PICKS)]


class Form(BaseModel):
    """Keys may be in any case, and an empty one counts as left out."""

    model_config = ConfigDict(extra="forbid")
    short_for: ClassVar[str | None] = None
    """The key that bare text stands for, where the form may be typed as text alone."""
    synonyms: ClassVar[dict[str, str]] = {}

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, typed: Any) -> Any:
        if cls.short_for and isinstance(typed, str):
            return {cls.short_for: typed}
        if not isinstance(typed, dict):
            return typed or {}
        tidy = {}
        for key, value in typed.items():
            name = normal_key(key)
            name = cls.synonyms.get(name, name)
            if name in tidy:
                raise ValueError(f'"{name}" is given twice, in two spellings. Keep one.')
            if value != "" or (name not in cls.model_fields and name not in ("is", "from")):
                tidy[name] = value
        return tidy


class TermForm(Form):
    synonyms: ClassVar = {"term": "name", "alias": "aliases", "tag": "tags"}

    name: Name
    """The words that link, in the case in which the book writes them."""
    definition: str | None = None
    """A sentence or two for the card. Markdown."""
    text: str | None = None
    """The full text. Markdown."""
    category: Name | None = None
    """The badge on the card."""
    aliases: Names = []
    """Other names that link here, such as an abbreviation."""
    tags: Names = []
    """Shown on the card after the category."""
    keywords: Names = []
    """Words that find it in a search. They are never linked or shown."""
    id: Name | None = None
    """The entry's anchor. Made from the name if left out."""
    was: Names = []
    """Former ids, whose links keep working."""
    link: Annotated[Literal["auto", "manual"], Lower] | None = None
    """`manual` links only where you write [[Name]]."""
    ruling: Texts = []
    """Your reading of an unclear rule."""
    gap: Texts = []
    """What the game leaves unsaid."""
    fields: dict[str, Texts] = {}
    """A value for each field that book.yml gives the entry's category."""


class RequirementForm(Form):
    short_for: ClassVar = "when"

    when: str
    """A condition, such as `wind >= breeze`."""
    text: str | None = None
    """How it reads. Worded from the facts' labels if left out."""


class BenefitForm(Form):
    short_for: ClassVar = "text"

    text: str
    when: str | None = None
    """The benefit is withheld unless this condition holds."""
    why: str | None = None
    """How `when` reads. Worded from the facts' labels if left out."""
    amount: str | None = None
    """A number to work out. It may hold dice."""
    unit: str = ""
    """Shown after the amount."""
    bonus: bool = False
    """An extra: going without it doesn't make the option limited."""
    risk: bool = False
    """Something that may go wrong. It is listed only while `when` holds, and never makes the option limited."""


class PenaltyForm(Form):
    short_for: ClassVar = "text"

    text: str
    when: str | None = None
    """While this condition holds, the penalty applies and the option is limited."""
    why: str | None = None
    """How `when` reads. Worded from the facts' labels if left out."""
    amount: str | None = None
    """A number to work out. It may hold dice."""
    unit: str = ""
    """Shown after the amount."""


class OptionListForm(Form):
    short_for: ClassVar = "of"

    of: str
    """A calculator's id."""
    given: str | None = None
    """A condition. The list holds each option that can be open while it holds."""


class OutcomeForm(Form):
    short_for: ClassVar = "when"

    label: str | None = None
    when: str | None = None
    """A condition on the roll. The last outcome has none, and takes what is left."""
    why: str | None = None
    """How `when` reads, such as "10 or more". Worded from the labels if left out."""
    text: str | None = None
    """What happens. Markdown."""


class ValueForm(Form):
    short_for: ClassVar = "is"

    label: str | None = None
    is_: str | None = Field(None, alias="is")
    """An expression. Dice in it are rolled once for all later uses of the value."""
    amount: str | None = None
    """In place of `is`: an expression with dice, shown as a range and a chart."""
    one_of: Labels | None = None
    """For a value that is a word: the words it can be."""
    scale: Labels | None = None
    """As `one_of`, from low to high."""
    unit: str = ""
    when: str | None = None
    """Show the value only while this condition holds."""
    hidden: bool = False
    """A step that later expressions use, and that is not shown."""
    chart: str | None = None
    """The fact across whose range a chance is charted."""
    outcomes: Annotated[dict[str, OutcomeForm], Field(max_length=limits.OUTCOMES)] = {}
    """The named results of one roll. The first whose `when` holds comes up."""


class BudgetForm(Form):
    short_for: ClassVar = "limit"

    label: str = ""
    limit: str
    """How much may be spent. An expression."""
    times: Times = 1
    """How often one option may be picked."""


class TableForm(Form):
    title: str = ""
    rows: str
    """The fact that runs down the side."""
    columns: str | None = None
    """The fact that runs across the top."""
    values: Names = []
    """The values in the cells. If left out, the cells list the options."""
    given: dict[str, str] = {}
    """Facts that are held still, as `fact: value`."""


class LocalFactForm(Form):
    short_for: ClassVar = "label"

    label: str | None = None
    default: str | None = None


Requirements = Annotated[list[RequirementForm], BeforeValidator(_listed)]


class CategoryOptionsForm(Form):
    category: str
    """Each of its entries is an option, and its fields are names in `requires`."""


def _one_way(value: Any, _: Any) -> Any:
    """Left to try both forms, pydantic would report a mistake once for each."""
    return TypeAdapter(CategoryOptionsForm if isinstance(value, dict) else Names).validate_python(value)


class CalculatorForm(Form):
    short_for: ClassVar = "id"

    id: Name | None = None
    """The rule's own id if left out."""
    title: str = ""
    options: Annotated[CategoryOptionsForm | Names, WrapValidator(_one_way)] | None = None
    """The rules that are its options, or `{category: ...}`. This rule's children if left out."""
    requires: Requirements = []
    """What every option requires."""
    facts: dict[str, LocalFactForm] = {}
    """Facts of the book that have another label or default in this calculator."""
    rolls: dict[str, str] = {}
    """Rolls that are made once and shared, such as `gm: d10` or `dice: pool(skill, d6)`."""
    values: dict[str, ValueForm] = {}
    """What is worked out, in order."""
    budget: BudgetForm | None = None
    tables: dict[str, TableForm] = {}


class RuleForm(TermForm):
    requires: Requirements = []
    """The option is blocked unless all of these hold."""
    benefits: Annotated[list[BenefitForm], BeforeValidator(_listed)] = []
    penalties: Annotated[list[PenaltyForm], BeforeValidator(_listed)] = []
    """What it costs or risks to take this option."""
    options: OptionListForm | None = None
    """A derived list of a calculator's options."""
    calculator: CalculatorForm | None = None
    cost: str | None = None
    """What picking this option takes from the budget. 1 if left out."""
    times: Times | None = None
    """How often this option may be picked."""
    excludes: Names = []
    """Options that can't be picked together with this one."""
    instead: Name | None = None
    """The option whose fixes are offered where this one is blocked and has none."""
    own: Names = []
    """Party facts that whoever takes this option sets for themselves."""
    rules: list["RuleForm"] = []
    """The rules under this one."""


class ChapterForm(Form):
    format: int = 1
    title: str = ""
    text: str = ""
    """What the chapter says before its first rule. Markdown."""
    tags: Names = []
    """Tags that every rule of the chapter carries."""
    rules: list[RuleForm] = []


class FactWordsForm(Form):
    less: str = ""
    """On a scale: "Breeze or <less>"."""
    more: str = ""
    """On a scale: "Breeze or <more>"."""
    down: str = ""
    """Starts the fix button that lowers the fact: "Slow to"."""
    up: str = ""
    """Starts the fix button that raises the fact."""
    yes: str = ""
    """How a requirement for yes reads."""
    no: str = ""
    """How a requirement for no reads."""
    to: dict[str, str] = {}
    """The whole fix button for a value."""


class FactForm(Form):
    short_for: ClassVar = "label"

    label: str | None = None
    scale: Labels | None = None
    """Values in order, low to high, as `id: Label`."""
    one_of: Labels | None = None
    """Values in no order, as `id: Label`."""
    range: Annotated[list[Number], Field(min_length=2, max_length=2)] | None = None
    """The lowest and highest whole number."""
    default: str | None = None
    fixed: bool = False
    """A player can't change it now, so no fix suggests it."""
    excludes: Names = []
    """Yes-or-no facts that can't hold together with this one."""
    words: FactWordsForm | None = None
    whose: Annotated[Literal["party", "member"], Lower] | None = None
    """Turns on the party planner."""
    best: Annotated[Literal["highest", "lowest"], Lower] | None = None
    """The planner looks for this end of the party's scale."""
    place: bool = False
    """Where a member stands. The planner chooses it."""
    only_with: dict[str, Names] = {}
    """Places that exist only while other places are taken."""
    alone_in: str | None = None
    """The planner sets this to yes for a member who shares the named place with nobody."""


class GlossaryPageForm(Form):
    short_for: ClassVar = "page"

    page: str
    """A Markdown page of this book, or a pattern such as `places/*.md`."""
    level: Annotated[Literal["1", "2", "3", "4", "5", "6", "page"], Lower] | None = None
    """The heading level of its entries, or `page` where each page is one. The most frequent if left out."""
    category: str | None = None
    """For entries that have no [Category] after their name."""
    link: Annotated[Literal["auto", "manual"], Lower] | None = None
    from_: Annotated[Literal["headings", "table", "list"], Lower] = Field("headings", alias="from")
    """What an entry is: a heading with its text, a row of a table, or a list item that opens in bold."""
    under: Texts = []
    """Takes only what stands under this heading."""
    needs: Names = []
    """Fields without which a heading or a row is no entry."""
    skip: Texts = []
    """Names that are no entries."""
    columns: Names = []
    """The titles of a table's columns, where it has no head. One may be `name`."""


def _kind(value: Any) -> Any:
    return normal_key(value).replace("_", "-").replace("/", "-") if isinstance(value, str) else value


class FieldForm(Form):
    short_for: ClassVar = "type"

    type: Annotated[Literal["number", "choice", "list", "text", "yes-no"], BeforeValidator(_kind)] = "text"
    """A `choice` is one value of few, and a `list` several."""
    label: str = ""
    """What readers see, and what a bold label or a column is called. Made from the id if left out."""
    default: str = ""
    """For entries that don't give it."""


class PatternForm(Form):
    short_for: ClassVar = "match"

    match: str
    """Words to look for in each line, with {field} where a value stands."""
    set: dict[str, str] = {}
    """Further fields that a match gives, as `field: value`."""


class CategoryForm(Form):
    fields: dict[str, FieldForm] = {}
    """As `id: type`."""
    patterns: Annotated[list[PatternForm], BeforeValidator(_listed)] = []
    link: Annotated[Literal["auto", "marked", "always"], Lower] = "auto"
    """`marked` links its entries only in emphasis or beside the category's word, and `always` as rules terms."""


class PrintForm(Form):
    subtitle: str = ""
    author: str = ""
    paper: Annotated[Literal["a4", "letter", "a5"], Lower] | None = None
    cover: str | None = None
    """A picture that fills the first page."""
    accent: str | None = None
    """A color, in quotes: "#8a2f1d"."""
    font: str | None = None
    heading_font: str | None = None
    fonts: Texts = []
    """Font files, or folders of them."""
    template: str | None = None
    """A Typst file to use in place of the built-in one."""
    skip: Texts = []
    """Pages to leave out of print."""
    sheet: Texts = []
    """Entries, categories and tables for the reference sheet."""
    cards: Texts = []
    """Entries and categories for the cards."""


class BookForm(Form):
    format: int = 1
    title: str | None = None
    credit: str | None = None
    """Who wrote it, and its license. Markdown."""
    language: Annotated[str, Field(pattern=r"^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*$")] | None = None
    """A code such as `en`, `de` or `pt-BR`."""
    uses: Names = []
    """Books whose terms link here too."""
    match: Annotated[Literal["exact-case", "any-case"], Lower] = "exact-case"
    repeat: Annotated[Literal["all", "first"], Lower] = "all"
    """`first` links a term once under each heading."""
    never: Texts = []
    """Phrases that are not terms."""
    whole_titles: bool | None = None
    """No one-word term links inside a longer name that has a heading of its own in this book.

    On if left out and the book has categories of records.
    """
    dice: bool = True
    """Whether dice in the text, and tables with a die, can be rolled."""
    glossary: Annotated[list[GlossaryPageForm], BeforeValidator(_listed)] = []
    """Pages of this book whose headings are entries, where they stand."""
    categories: dict[str, CategoryForm] = {}
    """The fields of each category's entries, and how to find them in the text."""
    facts: dict[str, FactForm] = {}
    words: dict[str, str] = {}
    """Your own wording for words of the interface."""
    silence: Annotated[dict[str, Names], BeforeValidator(_codes)] = {}
    """Findings of `rulebinder check` to leave out: a code, or `code: [names]`."""
    print: PrintForm | None = None
