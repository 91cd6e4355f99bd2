"""Turns a file into text."""

from pathlib import Path

from charset_normalizer import from_bytes

from rulebinder.model import limits
from rulebinder.model.problems import Place, Problems

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def read_bytes(file: Path, path: str, problems: Problems) -> bytes | None:
    try:
        if file.stat().st_size > limits.FILE_BYTES:
            megabytes = limits.FILE_BYTES // 1_000_000
            problems.error(Place(path), f"This file is past the limit of {megabytes} MB. Split it up.")
            return None
        return file.read_bytes()
    except OSError as error:
        problems.error(Place(path), f"This file can't be read ({error.strerror}). Check that it is there.")
        return None


def decode(data: bytes, path: str, problems: Problems) -> str | None:
    """The file's text, with `\\n` at the end of each line."""
    # Tables and dice look like noise to the library, so its test for noise is set out of reach.
    found = from_bytes(data, cp_isolation=_ENCODINGS, threshold=10, steps=1, preemptive_behaviour=False)
    # The library would rather read rare symbols, such as an icon font's, as Windows-1252.
    best = min(found, key=lambda match: match.encoding == "cp1252", default=None)
    text = str(best) if best is not None else "\0"
    if "\0" in text:
        problems.error(Place(path), "This file isn't text in a known encoding. Save it as UTF-8.")
        return None
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
