"""Runs the examples of docs/offline.md and docs/languages.md."""

import shlex

import yaml

from tests.docs import manual

PAGES = manual.read("offline.md") + manual.read("languages.md")
OFF, BOOK = manual.examples(PAGES, "yaml")
(COMMAND,) = manual.examples(PAGES, "sh")


def test_the_examples_work(site):
    files = {
        "content/sail/book.yml": BOOK,
        "content/sail/duties.yml": "rules:\n- name: Reef\n  benefits: [Calm]",
    }
    folder = site(files, **yaml.safe_load(OFF)).build()
    assert not (folder.output / "rulebinder.webmanifest").exists()
    assert folder.page("sail/duties/").select_one("[data-part=benefits] b").text == "Folgen"
    assert folder.run(*shlex.split(COMMAND)[1:]).out == "Wrote rules.zip\n"
