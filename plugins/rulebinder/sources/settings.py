"""Reads what Rulebinder needs of mkdocs.yml, without the cost of importing MkDocs."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import yaml

from rulebinder.model.books import Settings
from rulebinder.model.problems import BookError, Place, Problem, Problems, RulebinderError
from rulebinder.sources import yaml_advice
from rulebinder.sources.files import decode, read_bytes
from rulebinder.sources.yaml_tree import read_yaml

CONFIG_NAMES = ("mkdocs.yml", "mkdocs.yaml", "properdocs.yml", "properdocs.yaml")
_MOST_INHERITED = 20


class _Loader(yaml.SafeLoader):
    """Reads MkDocs' `!ENV`, and passes over the Python objects that a configuration may name."""


def _environment(loader: _Loader, node: Any) -> Any:
    names = loader.construct_sequence(node) if isinstance(node, yaml.SequenceNode) else [node.value]
    default = names.pop() if len(names) > 1 else None
    return next((yaml.safe_load(os.environ[name]) for name in map(str, names) if name in os.environ), default)


_Loader.add_constructor("!ENV", _environment)
_Loader.add_multi_constructor("", lambda *_: None)


def find_config(given: str | os.PathLike[str] | None) -> Path:
    """The configuration file: the one given, or the one in the folder given."""
    path = Path(given or ".")
    for file in [path / name for name in CONFIG_NAMES] if path.is_dir() else [path]:
        if file.is_file():
            return file.absolute()
    missing = path / CONFIG_NAMES[0] if path.is_dir() else path
    raise RulebinderError(f"There is no {missing}. Run this beside mkdocs.yml, or name the file with -f.")


def config_place(near: Path, key: str) -> Place:
    """The line that sets a key in a configuration file, or in the one that a folder holds."""
    files = [near / name for name in CONFIG_NAMES] if near.is_dir() else [near]
    for file in filter(Path.is_file, files):
        for number, line in enumerate(file.read_bytes().splitlines(), 1):
            if f"{key}:".encode() in line.partition(b"#")[0]:
                return Place(file.name, number)
    return Place(files[0].name)


def read_settings(file: Path) -> Settings:
    config = _read_config(file)
    plugins = config.get("plugins") or []
    named = (
        [plugins]
        if isinstance(plugins, dict)
        else [item for item in _listed(plugins) if isinstance(item, dict)]
    )
    options: dict[str, Any] = next(
        (item["rulebinder"] for item in named if isinstance(item.get("rulebinder"), dict)), {}
    )
    theme = config.get("theme")
    root = file.parent
    docs_dir = root / str(config.get("docs_dir") or "docs")
    if not docs_dir.is_dir():
        problem = (
            f'The folder "{os.path.relpath(docs_dir, root)}" is not there. Create it, or change docs_dir.'
        )
        raise BookError([Problem(config_place(file, "docs_dir"), problem)])
    hidden = [
        line for key in ("exclude_docs", "draft_docs") for line in str(config.get(key) or "").splitlines()
    ]
    return Settings(
        root=root,
        docs_dir=docs_dir,
        glossary_dir=root / str(options.get("glossary_dir") or "glossary"),
        site_name=str(config.get("site_name") or root.name),
        language=str((isinstance(theme, dict) and theme.get("language")) or "en"),
        directory_urls=config.get("use_directory_urls") is not False,
        nav=tuple(nav_paths(config.get("nav"))),
        ignored=matcher(map(str, _listed(options.get("ignore")))),
        excluded=unpublished(matcher(hidden)),
        extensions=_names(config.get("markdown_extensions")),
        obsidian=options.get("obsidian") is True,
        has_blog=bool({"blog", "material/blog"} & {*_names(plugins)}),
    )


def _names(listed: Any) -> tuple[str, ...]:
    """Of plugins or extensions, with or without options."""
    return tuple(
        str(name) for item in _listed(listed) for name in (item if isinstance(item, dict) else [item])
    )


def matcher(patterns: Iterable[str]) -> Callable[[str], bool]:
    """Tells whether a path is named by any of the patterns, which are written as in .gitignore."""
    if not (lines := list(patterns)):
        return lambda _: False
    from pathspec import GitIgnoreSpec

    try:
        return GitIgnoreSpec.from_lines(lines).match_file
    except (ValueError, re.error) as error:
        raise RulebinderError(f"mkdocs.yml:1: {error}. Write the pattern as in .gitignore.") from None


def unpublished(excluded: Callable[[str], bool]) -> Callable[[str], bool]:
    """Adds the folder that MkDocs never publishes."""
    return lambda path: path.startswith("templates/") or excluded(path)


def nav_paths(nav: Any) -> Iterator[str]:
    if isinstance(nav, str):
        yield nav
    elif isinstance(nav, list | dict):
        for item in nav.values() if isinstance(nav, dict) else nav:
            yield from nav_paths(item)


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


def _read_config(file: Path, depth: int = 0) -> dict[str, Any]:
    problems = Problems()
    data = read_bytes(file, file.name, problems)
    text = None if data is None else decode(data, file.name, problems)
    # The limits of read_yaml keep the loader below from a file that would hang or crash it.
    if text is None or not read_yaml(text, file.name, problems):
        raise BookError(problem for problem in problems if problem.severity == "error")
    try:
        config = yaml.load(text, Loader=_Loader)
    except yaml.YAMLError as error:
        advice = yaml_advice.on_error(error, text.split("\n"))
        raise BookError([Problem(Place(file.name, advice.line), advice.message)]) from None
    except (RecursionError, ValueError, LookupError, AttributeError):  # A tag such as !!int on what is none.
        config = None
    if not isinstance(config, dict) or depth > _MOST_INHERITED:
        problem = 'This is no site\'s configuration. Start it with "site_name: ...".'
        raise BookError([Problem(Place(file.name), problem)])
    if parent := config.get("INHERIT"):
        return dict(_overlaid(_read_config(file.parent / str(parent), depth + 1), config))
    return config


def _overlaid(base: Any, top: Any) -> Any:
    if isinstance(base, dict) and isinstance(top, dict):
        return base | {key: _overlaid(base.get(key), value) for key, value in top.items()}
    return top
