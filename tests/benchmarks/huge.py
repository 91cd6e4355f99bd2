"""Growth to 30,000 terms and 30,000 rules. One round takes minutes."""

from tests.benchmarks.growth import build_rows


def rows():
    return build_rows(3_000, rounds=1)
