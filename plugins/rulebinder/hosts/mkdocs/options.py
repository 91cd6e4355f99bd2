"""The plugin's options in mkdocs.yml, and the settings that the core needs from the rest of it."""

from pathlib import Path

from mkdocs.config import base
from mkdocs.config import config_options as c
from mkdocs.config.defaults import MkDocsConfig

from rulebinder.model.books import Settings
from rulebinder.sources.settings import matcher, nav_paths, unpublished


class Options(base.Config):  # type: ignore[no-untyped-call]
    glossary_dir = c.Type(str, default="glossary")
    ignore = c.Type((list, str), default=[])
    pdf = c.Type(bool, default=False)
    offline = c.Type(bool, default=True)
    fold_nav = c.Type(bool, default=True)
    obsidian = c.Type(bool, default=False)


def settings_of(config: MkDocsConfig, options: Options, *, serving: bool) -> Settings:
    root = Path(config.config_file_path or "mkdocs.yml").absolute().parent
    hidden = [spec for spec in (config.exclude_docs, None if serving else config.draft_docs) if spec]
    ignore = options["ignore"]
    return Settings(
        root=root,
        docs_dir=Path(config.docs_dir),
        glossary_dir=root / options.glossary_dir,
        site_name=config.site_name,
        language=str(config.theme.get("language") or "en"),
        directory_urls=config.use_directory_urls,
        nav=tuple(nav_paths(config.nav)),
        ignored=matcher([ignore] if isinstance(ignore, str) else map(str, ignore)),
        excluded=unpublished(lambda path: any(spec.match_file(path) for spec in hidden)),
        extensions=tuple(name for name in config.markdown_extensions if isinstance(name, str)),
        obsidian=options.obsidian,
        has_blog="material/blog" in config.plugins,
    )
