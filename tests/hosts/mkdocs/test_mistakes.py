import re
import shutil
import socket
import subprocess
import sys
import time
from urllib.request import urlopen

import pytest

from tests.games import SAIL


def snapshot(folder):
    return {file: file.read_bytes() for file in folder.output.rglob("*") if file.is_file()}


def edit(folder, path, old, new):
    file = folder.root / path
    assert old in file.read_text("utf-8")
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")


def test_all_mistakes_come_in_one_run_and_the_last_good_site_stays(site):
    game = site(SAIL).build()
    before = snapshot(game)
    edit(game, "content/sail/duties.yml", "- wind >= breeze", "- wind >= breze")
    edit(game, "glossary/sail.yml", "category: Gear", "catgory: Gear")
    ran = subprocess.run(
        [sys.executable, "-m", "mkdocs", "build"], cwd=game.root, capture_output=True, text=True
    )
    assert ran.returncode == 1
    assert 'content/sail/duties.yml:21: "breze" is not a wind. Did you mean "breeze"?' in ran.stderr
    assert re.search(r'glossary/sail.yml:10: "catgory" .* Did you mean "category"\?', ran.stderr)
    assert "Traceback" not in ran.stderr
    assert snapshot(game) == before


@pytest.mark.parametrize(
    ("text", "warning"),
    [("Take [[Roep]].", 'Did you mean "Rope"?'), ("See [this](indx.md).", 'Did you mean "index.md"?')],
)
def test_a_warning_fails_only_a_strict_build(site, text, warning):
    game = site(SAIL).build()
    before = snapshot(game)
    edit(game, "content/sail/duties.yml", "Haul it in.", text)
    with pytest.raises(AssertionError, match=r"content/sail/duties.yml:19: .*" + re.escape(warning)):
        game.build()
    assert snapshot(game) == before
    assert warning in game.build(strict=False).log
    assert text.replace("[this](indx.md)", "this") in game.page("sail/duties/").text


def test_a_dirty_build_keeps_every_pages_cards(site):
    game = site(SAIL).build()
    edit(game, "glossary/sail.yml", "Hemp.", "Silk.")
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "-q", "--dirty"], cwd=game.root, check=True)
    assert snapshot(game) == snapshot(game.build())


def until(condition):
    deadline = time.monotonic() + 90
    while time.monotonic() < deadline:
        try:
            if condition():
                return True
        except OSError:
            pass
        time.sleep(0.1)
    return False


def test_serve_survives_a_mistake_and_reloads_on_a_glossary_edit(site, tmp_path):
    game = site(SAIL, plugins=["search", {"rulebinder": {"pdf": True}}])
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{free.getsockname()[1]}"
    log = tmp_path / "log"

    def glossary():
        with urlopen(f"http://{address}/sail/glossary/", timeout=2) as page:
            return page.read().decode()

    with log.open("w") as output:
        command = [sys.executable, "-m", "mkdocs", "serve", "-a", address]
        server = subprocess.Popen(command, cwd=game.root, stdout=output, stderr=output)
    try:
        assert until(lambda: "Hemp." in glossary())
        assert "sail.pdf" not in glossary()
        edit(game, "glossary/sail.yml", "Hemp.", "Note: silk.")
        assert until(lambda: "glossary/sail.yml:9:" in log.read_text())
        assert until(lambda: "glossary/sail.yml:9:" in glossary())
        assert "Hemp." in glossary()
        edit(game, "glossary/sail.yml", "Note: silk.", "Silk.")
        assert until(lambda: "Silk." in glossary())
        assert "rb-mistakes" not in glossary()
        edit(game, "glossary/sail.yml", "Silk.", "Silk or [[Wissp]].")
        assert until(lambda: re.search(r"warning. open>.*glossary/sail.yml:9: &quot;Wissp", glossary()))
        for folder, word in (("glossary", "Flax"), ("content", "Jute")):
            (game.root / folder).rename(tmp_path / folder)
            builds = log.read_text().count("Detected file changes")
            assert until(lambda builds=builds: log.read_text().count("Detected file changes") > builds)
            shutil.copytree(tmp_path / folder, game.root / folder)
            assert until(lambda: "Silk or" in glossary())
            game.write(
                {
                    f"{folder}/sail/more.yml": f"rules: [{{name: {word}}}]"
                    if folder == "content"
                    else f"{word}: New."
                }
            )
            assert until(lambda word=word: word in glossary())
        assert "Traceback" not in log.read_text()
    finally:
        server.terminate()
        server.wait()
