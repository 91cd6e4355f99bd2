"""Ten times the SRD, as ten books of one site, since one book can't have each name ten times."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.books import config, write
from tests.benchmarks.costs import build_cost, in_turns
from tests.benchmarks.real_books import example_site


def shelf(folder, example, books):
    for number in range(books):
        book = shutil.copytree(example / "content", folder / f"content/book-{number}")
        for file in example.glob("*.yml"):
            if file.name != "mkdocs.yml":
                shutil.copy(file, book)
    write(folder, {"mkdocs.yml": config(plugins=["rulebinder"], markdown_extensions=["attr_list"])})
    # Equal texts would be converted only once.
    for number, page in enumerate(sorted(folder.glob("content/**/*.md"))):
        page.write_text(page.read_text("utf-8").replace(".\n", f". Copy {number}.\n"), "utf-8")
    return folder


def rows():
    with TemporaryDirectory() as root:
        example = example_site(Path(root, "example"), "srd")
        one, ten = in_turns(
            build_cost, [shelf(Path(root, str(books)), example, books) for books in (1, 10)], 1
        )
    yield "ten times the SRD", f"{ten.against(one)}; {ten.megabytes:,.0f} MB", "11x"
