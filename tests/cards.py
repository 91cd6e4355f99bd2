"""The cards of a built site, without a browser."""

import json

from bs4 import BeautifulSoup


def cards(folder):
    """Each card's HTML as a tree, by its entry's id."""
    files = (folder.output / "assets/rulebinder/cards").rglob("*.js")
    rows = (
        json.loads(f"[{file.read_text('utf-8').partition('(')[2].rstrip(');' + chr(10))}]")[1]
        for file in files
    )
    return {row[0]: BeautifulSoup(row[5], "html.parser") for shard in rows for row in shard}


def words(node):
    return " ".join(node.get_text(" ").split())
