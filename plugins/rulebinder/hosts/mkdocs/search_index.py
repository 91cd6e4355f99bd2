"""Adds the generated pages to Material's full-text index, a rule at a time.

Their plain text is at hand already, which spares Material from parsing their HTML for it.
"""

import json
from collections.abc import Iterable
from html import escape
from pathlib import Path

from rulebinder.web.pages import Topic


def add_to_index(site_dir: str, pages: Iterable[tuple[str, list[Topic]]]) -> None:
    file = Path(site_dir, "search", "search_index.json")
    if not file.is_file():
        return
    index = json.loads(file.read_bytes())
    index["docs"] += [
        {
            "location": f"{url}#{topic.id}" if topic.id else url,
            "title": escape(topic.title, quote=False),
            "text": topic.text and f"<p>{escape(topic.text, quote=False)}</p>",
        }
        for url, topics in pages
        for topic in topics
        if topic.text or not topic.id or not topic.id.startswith("rb-")
    ]
    file.write_text(json.dumps(index, separators=(",", ":")), "utf-8")
