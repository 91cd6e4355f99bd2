import re

import pytest

from rulebinder.review.check.findings import NOTES, WARNINGS
from tests.sites import REPOSITORY, Folder

TERMS = {"glossary/terms.yml": "Vanguard: Those who walk first, and meet trouble first.\n"}
CLEAN = TERMS | {"content/index.md": "Join the Vanguard.\n"}
SLIP = TERMS | {"content/index.md": "Join the Vanguard.\n\nLeave the Vangard.\n"}
TO_DO = CLEAN | {"content/march.yml": "rules:\n  - name: March\n    gap: How *far*?\n    ruling: A mile.\n"}
BROKEN = CLEAN | {"content/book.yml": "match: sometimes\nrepeat: twice\n"}


def test_a_clean_book_passes_strictly(site):
    assert site(CLEAN).run("check", "--strict") == (0, "No problems.\n", "")


def test_a_finding_is_a_warning_on_standard_error(site):
    game = site(SLIP)
    line = 'content/index.md:3: warning: "Vangard" is not a term. Did you mean "Vanguard"? [near-miss]\n'
    assert game.run("check") == (0, "1 warning.\n", line)
    assert game.run("check", "--strict").status == 1
    assert not game.output.exists()


def test_gaps_and_rulings_are_listed_and_never_fail(site):
    ran = site(TO_DO).run("check", "--strict")
    assert (ran.status, ran.err) == (0, "")
    assert ran.out.splitlines() == [
        'content/march.yml:3: gap: "March": How far?',
        'content/march.yml:4: ruling: "March": A mile.',
        "No problems. To do: 1 gap, 1 ruling.",
    ]


def test_json_holds_each_finding(site):
    finding = {"code": "near-miss", "severity": "warning", "path": "content/index.md", "line": 3}
    message = '"Vangard" is not a term. Did you mean "Vanguard"?'
    assert site(SLIP).run("check", "--json").json == {
        "format": 1,
        "findings": [finding | {"message": message}],
    }


def test_errors_of_loading_are_findings_and_fail(site):
    ran = site(BROKEN).run("check", "--json")
    assert ran.status == 1
    assert [(f["severity"], f["line"]) for f in ran.json["findings"]] == [("error", 1), ("error", 2)]
    assert ran.err.startswith("content/book.yml:1: ")


def test_warnings_of_loading_are_findings(check):
    (finding,) = check(TERMS | {"content/index.md": "See [[Vangard]]."}, "unknown-link")
    assert finding.endswith('Did you mean "Vanguard"?')


def test_a_configuration_that_mkdocs_refuses_is_a_finding(site):
    ran = site(CLEAN, markdown_extensions=["no_such_extension"]).run("check", "--json")
    assert ran.status == 1
    assert [(f["path"], f["severity"]) for f in ran.json["findings"]] == [("mkdocs.yml", "error")]


def test_annotations_name_the_file_from_the_repositorys_top(site, monkeypatch):
    game = site({"content/a,b.yml": "rules:\n  - name: March\n    gap: |\n      50% of\n      ::what?\n"})
    monkeypatch.setenv("GITHUB_WORKSPACE", str(game.root.parent))
    assert game.run("check", "--format", "github").out == (
        '::notice file=game/content/a%2Cb.yml,line=4,title=gap::"March": 50%25 of ::what?\n'
    )


@pytest.mark.parametrize(
    ("silence", "left"),
    [("[near-miss]", 0), ("{near-miss: [Vangard]}", 0), ("{near-miss: [Other]}", 1), ("[wrong-case]", 1)],
)
def test_a_code_is_silenced_for_all_or_for_some_names(check, silence, left):
    assert len(check(SLIP | {"content/book.yml": f"silence: {silence}"}, "near-miss")) == left


def test_a_book_silences_only_its_own_findings(check):
    files = SLIP | {
        "content/sea/book.yml": "uses: main\nsilence: near-miss",
        "content/sea/a.md": "A Vangard.",
    }
    assert [finding.partition(":")[0] for finding in check(files, "near-miss")] == ["content/index.md"]


def test_an_unknown_code_under_silence_gets_a_suggestion(check):
    files = CLEAN | {"content/book.yml": "title: Unused\nsilence:\n  - gap\n  - unused-terms\n"}
    assert check(files, "unknown-code") == [
        'content/book.yml:4: "unused-terms" is not the code of a finding. Did you mean "unused-term"?'
    ]


@pytest.mark.parametrize(
    "text",
    [
        ">-\n      First they\n      walk.\n\n      Then the Vangard and [[Nobody]] stop.",
        "|\n      First they\n      walk.\n\n      Then the Vangard and [[Nobody]] stop.",
        "First they\n      walk.\n\n      Then the text has\n      the Vangard and [[Nobody]] stop.",
        '"First\\n\\nthey\\n\n      walk.\n      Then\n      again\n      the Vangard and [[Nobody]] stop."',
    ],
)
def test_a_findings_line_is_true_however_yaml_wraps_the_text(site, text):
    game = site(CLEAN | {"content/march.yml": f"rules:\n  - name: March\n    text: {text}\n"})
    findings = game.run("check", "--json").json["findings"]
    assert sorted((f["code"], f["line"]) for f in findings) == [("near-miss", 7), ("unknown-link", 7)]


def test_a_findings_line_counts_front_matter_and_windows_line_ends(check):
    page = b"---\r\ntitle: A\r\n---\r\n\r\nThe Vanguard.\r\nThe Vangard.\r\n"
    assert check(TERMS | {"content/index.md": page}, "near-miss")[0].startswith("content/index.md:6: ")


def test_the_sample_books_are_clean():
    ran = Folder(REPOSITORY).run("check", "--strict")
    assert (ran.status, ran.err) == (0, "")


def test_the_manual_explains_every_code():
    manual = (REPOSITORY / "docs/checking.md").read_text("utf-8")
    assert {*WARNINGS, *NOTES} <= set(re.findall(r"`([a-z-]+)`(?=.* \| )", manual))
