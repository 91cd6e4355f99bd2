"""Runs the examples of docs/offline.md."""

import re
import shlex

import yaml

from tests.sites import REPOSITORY

OFF, COMMAND, BOOK = re.findall(
    r"^```\w+\n(.*?)^```", (REPOSITORY / "docs/offline.md").read_text("utf-8"), re.M | re.S
)


def test_the_examples_work(site):
    files = {
        "content/sail/book.yml": BOOK,
        "content/sail/duties.yml": "rules:\n- name: Reef\n  benefits: [Calm]",
    }
    folder = site(files, **yaml.safe_load(OFF)).build()
    assert not (folder.output / "rulebinder.webmanifest").exists()
    assert folder.page("sail/duties/").select_one("[data-part=benefits] b").text == "Folgen"
    assert folder.run(*shlex.split(COMMAND)[1:]).out == "Wrote rules.zip\n"
