from pathlib import Path

import pytest
from mkdocs.livereload import LiveReloadServer

from rulebinder.hosts.mkdocs.watching import Watcher


@pytest.mark.parametrize("make", [Path.mkdir, Path.touch])
def test_a_folder_or_file_counts_as_changed_only_when_it_comes(tmp_path, make):
    server, watcher = LiveReloadServer(lambda: None, "127.0.0.1", 0, str(tmp_path)), Watcher()
    watcher.paths = [tmp_path / "one", tmp_path / "other"]
    server.observer.start()
    try:
        assert not watcher._watch_again(server)
        for path in watcher.paths:
            make(path)
            assert watcher._watch_again(server)
            assert not watcher._watch_again(server)
    finally:
        server.observer.stop()
        server.server_close()


def test_only_the_books_own_files_are_looked_at_more_often(tmp_path):
    server, watcher = LiveReloadServer(lambda: None, "127.0.0.1", 0, str(tmp_path)), Watcher()
    for name in ("theme", "book", "watched"):
        (tmp_path / name).mkdir()
    watcher.paths = [tmp_path / "book"]
    server.watch(str(tmp_path / "theme"))
    watcher.start(server)
    watcher.stop()
    server.watch(str(tmp_path / "watched"))
    server.server_close()
    assert [Path(each.watch.path).name for each in server.observer.emitters if each.timeout < 0.5] == ["book"]
