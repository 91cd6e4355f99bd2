"""A list's filters, as `find` and `pdf --where` take them."""

from argparse import Namespace


def read_filters(typed: list[str], arguments: Namespace) -> list[tuple[str, str]]:
    """Each is typed as `key=value`."""
    pairs = []
    for pair in typed:
        key, equals, value = pair.partition("=")
        if not equals:
            arguments.wrong_call(f'"{pair}" has no value. Write it as {pair}=yes, or as text={pair}.')
        pairs.append((key, value))
    return pairs
