"""Opens the books that a command works on."""

import sys
from argparse import Namespace

from rulebinder.binder import Binder, bind
from rulebinder.sources.settings import find_config, read_settings


def open_binder(arguments: Namespace) -> Binder:
    """Prints the warnings, and raises a `BookError` if there are errors."""
    binder = bind(read_settings(find_config(arguments.config_file)))
    for warning in binder.warnings:
        print(warning, file=sys.stderr)
    return binder
