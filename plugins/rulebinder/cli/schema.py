"""Writes a JSON Schema on standard output, with which an editor completes and checks a YAML file."""

from argparse import ArgumentParser, Namespace

from rulebinder.sources.schemas import KINDS, schema_text


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("kind", choices=KINDS, help="the kind of file")


def run(arguments: Namespace) -> int:
    print(schema_text(arguments.kind), end="")
    return 0
