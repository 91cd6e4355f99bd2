"""Reads how an author wants the edition to look: fonts, accent color, cover and template."""

import posixpath
import re
from pathlib import Path

from rulebinder.model.books import Book, Settings
from rulebinder.model.entries import Text
from rulebinder.model.names import suggest_and_list
from rulebinder.model.problems import Problems
from rulebinder.pdf.nodes import Node
from rulebinder.pdf.pictures import Pictures
from rulebinder.pdf.typst_runner import TypstRunner

FONT = "Libertinus Serif"
ACCENT = "#7a2618"
OWN_FOLDER = "own"
_FONT_FILES = (".ttf", ".otf", ".ttc", ".otc")
_TEMPLATE_FILES = (".typ", ".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".pdf")
_PACKAGE = re.compile(r'^[^/\n]*\b(?:import|include)\s*"(@[^"]*)"', re.M)


class ThemeSettings:
    def __init__(self, book: Book, settings: Settings, runner: TypstRunner, problems: Problems) -> None:
        self.asked, self.settings, self.runner, self.problems = book.print, settings, runner, problems

    def read(self, pictures: Pictures) -> Node:
        for typed in self.asked.fonts:
            self._add_fonts(typed)
        font = self._family(self.asked.font) or FONT
        cover = None
        if (typed_cover := self.asked.cover) and (file := self._file(typed_cover)):
            cover = pictures.add(file.read_bytes(), typed_cover.source, typed_cover.place)
        return {
            "font": font,
            "heading_font": self._family(self.asked.heading_font) or font,
            "accent": self._accent(),
            "cover": cover,
        }

    def template(self) -> str | None:
        """Hands Typst the author's template, with the Typst files and pictures beside and under it."""
        if not self.asked.template or not (main := self._file(self.asked.template)):
            return None
        for file in sorted(main.parent.rglob("*")):
            if file.is_file() and (file == main or file.suffix.lower() in _TEMPLATE_FILES):
                data = file.read_bytes()
                self.runner.put(f"{OWN_FOLDER}/{file.relative_to(main.parent).as_posix()}", data)
                if (file == main or file.suffix == ".typ") and (
                    used := _PACKAGE.search(data.decode(errors="replace"))
                ):
                    self.problems.error(
                        self.asked.template.place,
                        f'{file.name} uses the package "{used[1]}", and printing fetches nothing. '
                        "Copy the package's files beside the template, and import those.",
                    )
        return f"{OWN_FOLDER}/{main.name}"

    def _path(self, typed: Text) -> Path:
        """From the folder of book.yml. One that lies outside docs_dir may name files in there too."""
        name = typed.source.replace("\\", "/")
        inside = self.settings.docs_dir / posixpath.normpath(posixpath.join(typed.folder, name))
        return inside if inside.exists() else (self.settings.root / typed.place.path).parent / name

    def _file(self, typed: Text) -> Path | None:
        if (file := self._path(typed)).is_file():
            return file
        self.problems.error(
            typed.place, f'There is no file "{typed.source}". Name it from the folder of book.yml.'
        )
        return None

    def _add_fonts(self, typed: Text) -> None:
        if (path := self._path(typed)).is_dir():
            files = [
                file
                for file in sorted(path.rglob("*"))
                if file.suffix.lower() in _FONT_FILES and file.name[0] != "."
            ]
            if not files:
                self.problems.error(
                    typed.place, f'"{typed.source}" holds no font. Put .ttf or .otf files in it.'
                )
        else:
            files = [path] if self._file(typed) else []
        for file in files:
            if not self.runner.add_font(file.read_bytes()):
                self.problems.error(
                    typed.place, f'"{file.name}" is not a font for print. Use a .ttf or .otf file.'
                )

    def _family(self, typed: Text | None) -> str | None:
        if not typed:
            return None
        families = self.runner.fonts.families()
        if found := next((name for name in families if name.lower() == typed.source.strip().lower()), None):
            return found
        self.problems.error(
            typed.place,
            f'"{typed.source}" is not a font of this book. {suggest_and_list(typed.source, families)} '
            'For another, list its files under "fonts".',
        )
        return None

    def _accent(self) -> str:
        if not (typed := self.asked.accent):
            return ACCENT
        if color := re.fullmatch(r"#?((?:[0-9a-fA-F]{3}){1,2})", typed.source.strip()):
            return f"#{color[1]}"
        self.problems.error(
            typed.place, f'"{typed.source}" is not a color. Write it like "{ACCENT}", in quotes.'
        )
        return ACCENT
