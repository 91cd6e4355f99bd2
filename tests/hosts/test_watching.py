from pathlib import Path

from mkdocs.livereload import LiveReloadServer

from rulebinder.hosts.mkdocs.watching import Watcher


def test_a_relative_path_counts_as_changed_only_when_it_comes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    server, watcher = LiveReloadServer(lambda: None, "127.0.0.1", 0, str(tmp_path)), Watcher()
    watcher.paths = [Path("glossary")]
    server.observer.start()
    try:
        assert not watcher._watch_again(server)
        Path("glossary").mkdir()
        assert watcher._watch_again(server)
        assert not watcher._watch_again(server)
    finally:
        server.observer.stop()
        server.server_close()
