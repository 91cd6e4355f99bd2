"""The Jinja macros that lay out entries, calculators and generated pages. They escape what isn't `Markup`."""

from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from rulebinder.presentation.parts import inline
from rulebinder.text.addresses import ROOT

_ENVIRONMENT = Environment(
    loader=PackageLoader("rulebinder.web"),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    undefined=StrictUndefined,
    optimized=False,  # Looking for constants takes longer than it saves.
)
_ENVIRONMENT.globals.update(ROOT=ROOT, inline=inline)


@cache
def macros(name: str) -> Any:
    return _ENVIRONMENT.get_template(f"{name}.html").module
