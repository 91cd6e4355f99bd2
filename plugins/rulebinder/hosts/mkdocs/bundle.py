"""Builds a site to run from `file://`, whatever its mkdocs.yml says of servers."""

import contextlib
from pathlib import Path
from typing import NamedTuple

from mkdocs.commands.build import build
from mkdocs.config.config_options import Plugins
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation

from rulebinder.hosts.mkdocs.markdown import read_config
from rulebinder.hosts.mkdocs.plugin import RulebinderPlugin
from rulebinder.model.problems import RulebinderError

_NEEDS_A_SERVER = ("analytics", "consent", "version", "alternate")


class Built(NamedTuple):
    """`site_url` is the site's address on its server, and `first` the path of the first page in its nav."""

    site_url: str
    first: str


class _Bundling(BasePlugin):  # type: ignore[type-arg,no-untyped-call]
    first = ""

    def __init__(self, output: Path) -> None:
        self._output = output.resolve()

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        """Keeps the last bundle out of the next, where it is offered as a download under docs_dir."""
        for file in list(files):
            if file.name == self._output.stem and Path(file.abs_src_path or "").resolve() == self._output:
                files.remove(file)

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self.first = nav.pages[0].file.dest_uri if nav.pages else ""


def build_for_files(file: Path, folder: Path, output: Path) -> Built:
    file, output = file.absolute(), output.absolute()
    # Extensions such as snippets find their files from where MkDocs is run.
    with contextlib.chdir(file.parent):
        config = read_config(file, site_dir=str(folder), use_directory_urls=False)
        ours = [plugin for plugin in config.plugins.values() if isinstance(plugin, RulebinderPlugin)]
        if not ours:
            raise RulebinderError(f'{file.name}:1: the plugin is not on. Add "rulebinder" under "plugins".')
        ours[0].config.offline = False
        config.plugins["rulebinder/bundling"] = bundling = _Bundling(output)
        _turn_on_offline_plugin(config)
        site_url, config.site_url = config.site_url or "", None
        features = config.theme.get("features") or []
        config.theme["features"] = [each for each in features if not each.startswith("navigation.instant")]
        config.theme["font"] = False
        for key in _NEEDS_A_SERVER:
            config.extra.pop(key, None)
        config.plugins.on_startup(command="build", dirty=False)
        try:
            build(config)
        except MkDocsException as error:
            raise RulebinderError(error.message) from None
        finally:
            config.plugins.on_shutdown()
    return Built(site_url, bundling.first)


def _turn_on_offline_plugin(config: MkDocsConfig) -> None:
    """Material's own, which writes the full-text index as a script."""
    if "material/offline" not in config.plugins:
        plugin = Plugins().installed_plugins["material/offline"].load()()
        plugin.load_config({})
        config.plugins["material/offline"] = plugin
    config.plugins["material/offline"].config["enabled"] = True
