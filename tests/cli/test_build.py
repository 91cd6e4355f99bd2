import subprocess
import sys

from tests.sites import Folder


def test_the_default_host_is_mkdocs(site):
    game = site({"content/index.md": "# Home\n\nA Torch.", "glossary/terms.yml": "Torch: A light."})
    # MkDocs' command sets up the log of its whole process.
    command = [sys.executable, "-m", "rulebinder.cli", "build", "--strict", "-d", "out"]
    assert (
        b"rulebinder bundle" in subprocess.run(command, cwd=game.root, check=True, capture_output=True).stdout
    )
    assert 'content="mkdocs-' in (game.root / "out/index.html").read_text("utf-8")
    assert Folder(game.root, game.root / "out").page().select("a.term")
