"""Runs Typst in a folder of its own, which holds the templates and all else that it may read."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

import typst

TEMPLATES = Path(__file__).with_name("typst")
_NOTICE = re.compile(r"unknown font family: rulebinder (\S+) (\d+)")
_NO_SUCH_LETTER = "\U0010fffd"
_GLYPH = re.compile(rb'<symbol id="(\w+)"')


class Printed(NamedTuple):
    """`notices` are the template's warnings: each is a kind, and the number of the table or card that it is about.

    `is_settled` is false if page numbers were still moving when Typst gave up.
    """

    data: bytes
    notices: list[tuple[str, int]]
    is_settled: bool
    warnings: list[typst.TypstWarning]


class TypstRunner:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._pictures = 0
        self._font_folders: list[str] = []
        # The system's fonts are left out, so that every machine makes the same bytes.
        self.fonts = typst.Fonts(include_system_fonts=False)
        for template in TEMPLATES.rglob("*.typ"):
            self.put(template.relative_to(TEMPLATES).as_posix(), template.read_bytes())

    def put(self, path: str, data: bytes) -> Path:
        file = self.folder / path
        # Never the folder itself, which Ctrl+C may just have removed.
        for parent in reversed(Path(path).parents[:-1]):
            (self.folder / parent).mkdir(exist_ok=True)
        file.write_bytes(data)
        return file

    def add_font(self, data: bytes) -> bool:
        """Whether the file is a font. Each has its own folder, so their order is not the file system's."""
        folder = str(self.put(f"fonts/{len(self._font_folders)}/font.ttf", data).parent)
        if not typst.Fonts(False, False, [folder]).families():
            return False
        self._font_folders.append(folder)
        self.fonts = typst.Fonts(False, True, self._font_folders)
        return True

    def add_picture(self, data: bytes) -> str | None:
        """The picture's path, or None if Typst can't print it. Typst tells its kind from its bytes."""
        self._pictures += 1
        path = f"/pictures/{self._pictures}"
        self.put(path[1:], data)
        try:
            self._compiler("probes/picture.typ", {"path": path}).compile()
        except typst.TypstError:
            return None
        return path

    def missing_letters(self, letters: Iterable[str], font: str) -> set[str]:
        """Typst doesn't warn of a missing letter, so this finds those that it draws with its glyph for an unknown one."""
        asked = sorted(letters)
        if not asked:
            return set()
        inputs = {"letters": json.dumps([_NO_SUCH_LETTER, *asked]), "font": font}
        pages: Any = self._compiler("probes/letters.typ", inputs).compile(format="svg")
        blank, *drawn = (_GLYPH.findall(page) for page in pages)
        return {letter for letter, glyphs in zip(asked, drawn, strict=True) if glyphs and glyphs == blank}

    def print(self, template: str, document: object) -> Printed:
        """Raises a `typst.TypstError`."""
        self.put("book.json", json.dumps(document, ensure_ascii=False).encode(errors="replace"))
        data, warnings = self._compiler(template, {}).compile_with_warnings()
        assert isinstance(data, bytes)
        # A template can't warn, but Typst warns of an unknown font, so it names one that holds the notice.
        notices = [(found[1], int(found[2])) for each in warnings if (found := _NOTICE.match(each.message))]
        is_settled = not any("converge" in each.message for each in warnings)
        return Printed(data, notices, is_settled, [w for w in warnings if not _NOTICE.match(w.message)])

    def _compiler(self, template: str, inputs: dict[str, str]) -> typst.Compiler:
        return typst.Compiler(
            str(self.folder / template), root=str(self.folder), font_paths=self.fonts, sys_inputs=inputs
        )
