"""Starts a site with a small working game. It overwrites nothing."""

import os
import re
import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path

from rulebinder.cli.own_wheel import own_wheel
from rulebinder.model.problems import RulebinderError
from rulebinder.sources.schemas import KINDS, schema_text
from rulebinder.sources.settings import CONFIG_NAMES

_STARTER = Path(__file__).parent / "starter"
_KEPT_IF_THERE = ".gitignore"
# Not "wheels", "vendor" or "dist", which the usual .gitignore files leave out.
_RELEASE = "rulebinder-release"
_REQUIREMENTS = """\
# Rulebinder is not on PyPI, so this is a copy of the release that made this site. Commit it with the rest.
# To use another release, replace the line with: mkdocs-rulebinder @ git+<the address of its repository>
./{wheel}
"""
_NEXT = """\
Made a site with a small game. Next:

{enter}\
  mkdocs serve                      shows the site, and reloads it as you edit
  rulebinder check                  finds mistakes
  rulebinder pdf main -o game.pdf   makes the print edition

To publish, push the folder to GitHub and choose Settings > Pages > Source > GitHub Actions."""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", help="made if it isn't there")


def run(arguments: Namespace) -> int:
    folder, files = Path(arguments.folder), _files()
    if os.path.lexists(folder / _KEPT_IF_THERE):
        del files[_KEPT_IF_THERE]
    refuse_if_in_the_way(folder, list(files))
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("xb") as file:
            file.write(data)
    print(_NEXT.format(enter=entering(folder)))
    return 0


def refuse_if_in_the_way(folder: Path, names: list[str]) -> None:
    in_the_way = [folder / name for name in {*names, *CONFIG_NAMES} if os.path.lexists(folder / name)]
    parents = {parent for name in names for parent in (folder / name).parents}
    in_the_way += [parent for parent in parents if os.path.lexists(parent) and not parent.is_dir()]
    if in_the_way:
        raise RulebinderError(
            "\n".join(
                f"{path.as_posix()}:1: This is already there, so nothing was written. Choose another folder, or move it."
                for path in sorted(in_the_way)
            )
        )


def entering(folder: Path) -> str:
    """The command that goes to a folder, on a line of its own."""
    return "" if folder.samefile(".") else f"  cd {_quoted(folder)}\n"


def _quoted(folder: Path) -> str:
    """Double quotes are the only ones that cmd.exe, PowerShell and Unix shells all take."""
    path = folder.as_posix()
    if re.fullmatch(r"[\w./:-]+", path):
        return path
    return shlex.quote(path) if os.name != "nt" and re.search(r'["$`!\\]', path) else f'"{path}"'


def _files() -> dict[str, bytes]:
    # Under their own names, git and packaging tools would act on the hidden files, or drop them.
    files = {
        file.relative_to(_STARTER).as_posix().replace("dot-", "."): file.read_bytes()
        for file in sorted(_STARTER.rglob("*"))
        if file.is_file()
    }
    files |= {f".schemas/{kind}.json": schema_text(kind).encode() for kind in KINDS}
    name, wheel = own_wheel()
    files[f"{_RELEASE}/{name}"] = wheel
    files[f"{_RELEASE}/.gitignore"] = b"# The site is published with this wheel, so commit it.\n!*.whl\n"
    files["requirements.txt"] = _REQUIREMENTS.format(wheel=f"{_RELEASE}/{name}").encode()
    return files
