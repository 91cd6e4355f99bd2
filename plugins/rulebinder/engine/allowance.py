"""One bound for many searches, so that a hundred hard ones take no longer than a few."""

SHARED_TRIES = 100_000
"""The situations that all searches of one command may try between them."""
OWN_TRIES = 300
"""What each search may try whatever the others have spent, so that an easy one is always decided."""


class Allowance:
    def __init__(self, shared: int = SHARED_TRIES) -> None:
        self.left = shared

    def permits(self, tries: int, most: int) -> bool:
        """Whether a search may make its try number `tries`, of `most` at the very most."""
        if tries <= OWN_TRIES:
            return True
        self.left -= 1
        return tries <= most and self.left >= 0
