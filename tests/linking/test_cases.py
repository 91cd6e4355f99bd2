"""Each case of links.yml is a book of one page, and all are built as one site."""

from pathlib import Path

import pytest
import yaml
from bs4 import BeautifulSoup
from markdown import markdown

from tests.sites import Folder

FILE = yaml.safe_load(Path(__file__).with_name("links.yml").read_text("utf-8"))
CONFIGS = {"pymdownx.arithmatex": {"generic": True}, "pymdownx.tabbed": {"alternate_style": True}}
EXTENSIONS = [
    "admonition",
    "attr_list",
    "footnotes",
    "md_in_html",
    "tables",
    "pymdownx.superfences",
    *CONFIGS,
]
CASES = [
    *FILE["cases"],
    *yaml.safe_load(r"""
- {name: half in emphasis, page: "A **Short** Rest, a Short *Rest*.", links: [short-rest, short-rest]}
- {name: emphasis that runs on, page: "*Take a Short* Rest.", links: [short-rest]}
- {name: emphasis inside a word, page: "**Rest**ore it.", links: []}
- {name: hard line break, page: "A Short  \nRest.", links: [short-rest]}
- {name: across cells, page: "<table><tr><td>Short</td><td>Rest</td></tr></table>", links: [rest]}
- {name: across code, page: "A Short `x` Rest.", links: [rest]}
- {name: unclosed cells, page: '<table><tr><td class="no-terms">Rest<td>Save</table>', links: [save]}
- {name: script, page: '<script>const a = "<b>Rest</b>";</script>', links: []}
- {name: comment, page: "<!-- Rest -->Save", links: [save]}
- {name: controls, page: "<button>Rest</button><select><option>Rest</option></select><textarea>Rest</textarea>", links: []}
- {name: bare address, page: "See https://example.com/HP/Rest or HP@example.com.", links: []}
- {name: escaped markup, page: "Rest &lt;b&gt; &amp;amp; Save", links: [rest, save]}
- {name: footnote, page: "Go.[^1]\n\n[^1]: Then Rest.", links: [rest]}
- {name: opted out block, page: "Rest.\n{ .no-terms }\n\nSave.", links: [save]}
- {name: by hand in a table, page: "| a | b |\n|---|---|\n| [[Rest|nap]] | [[Save\\|roll]] |", text: "a b nap roll", links: [rest, save]}
- {name: by hand in code, page: "`[[Rest|nap]]`", links: []}
- {name: by hand with emphasis, page: "[[Rest|a *long* nap]]![[Save]]", text: "a long nap!Save", links: [rest, save]}
- {name: by hand in the plural, page: "[[short rests]]", text: short rests, links: [short-rest]}
"""),  # noqa: E501
]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    extensions = [{name: CONFIGS[name]} if name in CONFIGS else name for name in EXTENSIONS]
    folder = Folder(tmp_path_factory.mktemp("cases")).configure(markdown_extensions=extensions)
    for at, case in enumerate(CASES):
        folder.write(
            {
                f"content/b{at}/book.yml": yaml.safe_dump(case.get("book", {})),
                f"content/b{at}/index.md": f"# Page\n\n{case['page']}\n".encode(),
                f"glossary/b{at}.yml": yaml.safe_dump(FILE["terms"]),
            }
        )
    return folder.build()


@pytest.mark.parametrize("at", range(len(CASES)), ids=[case["name"] for case in CASES])
def test_a_page_gets_its_links_and_keeps_its_text(built, at):
    case, page = CASES[at], built.page(f"b{at}/")
    page.h1.extract()
    assert [link["data-term"] for link in page.select("a.term")] == [f"b{at}/{id_}" for id_ in case["links"]]
    plain = BeautifulSoup(
        markdown(case["page"], extensions=EXTENSIONS, extension_configs=CONFIGS), "html.parser"
    )
    assert page.get_text().split() == case.get("text", plain.get_text()).split()
