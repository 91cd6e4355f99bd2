"""Builds the whole site, with MkDocs or with Zensical."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from rulebinder.hosts.mkdocs.commands import run_mkdocs, shown_log
from rulebinder.sources.settings import find_config


def add_host(parser: ArgumentParser) -> None:
    parser.add_argument("--host", choices=("mkdocs", "zensical"), default="mkdocs", help="default: mkdocs")


def add_arguments(parser: ArgumentParser) -> None:
    add_host(parser)
    parser.add_argument("-d", "--site-dir", metavar="DIR", type=Path, help="default: site_dir in mkdocs.yml")
    parser.add_argument("-s", "--strict", action="store_true", help="fail on a warning too")


def run(arguments: Namespace) -> int:
    config, site = find_config(arguments.config_file), arguments.site_dir and arguments.site_dir.absolute()
    if arguments.host == "zensical":
        from rulebinder.hosts.zensical.building import build

        with shown_log():
            print(f"Wrote {build(config, site, strict=arguments.strict)}")
    elif run_mkdocs("build", config, *["-d", str(site)] * bool(site), *["--strict"] * arguments.strict):
        return 1
    print("The site is for putting online. For a copy that opens from your disk, run: rulebinder bundle")
    return 0
