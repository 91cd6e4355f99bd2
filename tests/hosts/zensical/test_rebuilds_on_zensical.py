"""Zensical runs again only when the layout may have changed."""

import subprocess

from rulebinder.hosts.zensical.building import EarlierBuild, build
from tests.games import SAIL
from tests.hosts.mkdocs.test_rebuilds import snapshot


def test_a_rebuild_gives_the_bytes_of_a_cold_build(site, tmp_path, monkeypatch):
    monkeypatch.setenv("RULEBINDER_CACHE", "off")
    runs, real = [], subprocess.run
    monkeypatch.setattr(
        subprocess, "run", lambda *given, **named: runs.append(given) or real(*given, **named)
    )
    game, earlier = site(SAIL), EarlierBuild()
    build(config := game.root / "mkdocs.yml", game.output, earlier=earlier)
    for old, new, has_new_layout in [("Bring a Rope", "Spend NP", False), ("## Gear", "## Kit", True)]:
        page = game.root / "content/sail/index.md"
        page.write_text(page.read_text("utf-8").replace(old, new), "utf-8")
        runs.clear()
        build(config, game.output, earlier=earlier)
        assert bool(runs) == has_new_layout
        assert snapshot(game.output) == snapshot(build(config, tmp_path / "cold"))
