"""The Jinja macros that lay out entries, calculators and generated pages. They escape what isn't `Markup`."""

from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from rulebinder.linking.prose import ROOT

_ENVIRONMENT = Environment(
    loader=PackageLoader("rulebinder.web"),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    undefined=StrictUndefined,
)
_ENVIRONMENT.globals["ROOT"] = ROOT


@cache
def macros(name: str) -> Any:
    return _ENVIRONMENT.get_template(f"{name}.html").module
