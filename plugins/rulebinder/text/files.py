"""Turns a file into text."""

from pathlib import Path

from charset_normalizer import from_bytes

from rulebinder.model import limits
from rulebinder.model.problems import Place, Problems

OLD_ENCODING = "old-encoding"
"""The code of the note that names the code page in which a file was read."""
_CODE_PAGES = {
    language: page
    for page, languages in {
        1250: "bs cs hr hu pl ro sk sl sq",
        1251: "be bg kk ky mk mn ru sr uk",
        1253: "el",
        1254: "az tr",
        1255: "he",
        1256: "ar fa ur",
        1257: "et lt lv",
        1258: "vi",
        874: "th",
        932: "ja",
        936: "zh",
        949: "ko",
        950: "zh-tw zh-hk zh-hant",
    }.items()
    for language in languages.split()
}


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


def decode(data: bytes, path: str, problems: Problems, language: str = "en") -> str | None:
    """The file's text, with `\\n` at the end of each line. Besides Unicode, it may be in the language's code page."""
    language = language.lower().replace("_", "-")
    page = _CODE_PAGES.get(language) or _CODE_PAGES.get(language.partition("-")[0], 1252)
    encodings = ["utf_8", "utf_16", "gbk" if page == 936 else f"cp{page}"]
    # Tables and dice look like noise to the library, so its test for noise is set out of reach.
    found = from_bytes(data, cp_isolation=encodings, threshold=10, steps=1, preemptive_behaviour=False)
    # The library would rather read rare symbols, such as an icon font's, in the code page.
    best = min(found, key=lambda match: not match.encoding.startswith("utf"), default=None)
    if best is None or "\0" in (text := str(best)):
        problems.error(
            _first_stray(data, path), "This file isn't text in a known encoding. Save it as UTF-8."
        )
        return None
    if not best.encoding.startswith("utf") and not data.isascii():
        _name_code_page(data, path, page, language, problems)
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _first_stray(data: bytes, path: str) -> Place:
    """The first line that isn't UTF-8."""
    lines = (line.decode(errors="replace") for line in data.splitlines())
    return Place(path, next((number for number, line in enumerate(lines, 1) if "\ufffd" in line), 1))


def _name_code_page(data: bytes, path: str, page: int, language: str, problems: Problems) -> None:
    """In a file that is mostly UTF-8, the code page has garbled the rest, which no reader should see."""
    place = _first_stray(data, path)
    said = f"This line isn't UTF-8, so the file is read as Windows-{page}"
    letters = [letter for letter in data.decode(errors="replace") if not letter.isascii()]
    if letters.count("\ufffd") <= len(letters) // 2:
        problems.warn(place, f"{said}, which garbles its other letters. Type the line again.", "stray-byte")
    else:
        mend = 'If its letters look wrong, save it as UTF-8, or set "language" in book.yml.'
        problems.warn(place, f'{said}, as for the language "{language}". {mend}', OLD_ENCODING)
