import pytest

FILES = {
    "content/sea/index.md": "# Sea\n\n## High Tide\n\n<a id='buoy'></a>\n",
    "content/march.yml": "rules:\n  - name: Forced March\n    was: [hurry]\n    calculator: pace\n",
    "glossary/terms.yml": "Lamp: Light.",
    "content/map.png": b"picture",
}


@pytest.mark.parametrize(
    "address",
    [
        "sea/index.md#high-tide",
        "sea/#buoy",
        "march.md#forced-march",
        "march.yml#hurry",
        "march/#calculator-pace",
        "glossary.md#lamp",
        "map.png",
        "#home",
        "https://example.com/a#b",
        "mailto:a@example.com",
        "/elsewhere/",
    ],
)
def test_a_link_that_leads_somewhere_is_fine(check, address):
    files = FILES | {"content/index.md": f"# Home\n\n[There]({address})"}
    assert check(files, "broken-link") == check(files, "broken-anchor") == []


@pytest.mark.parametrize(
    ("link", "code", "mend"),
    [
        ("[There](marsh.md)", "broken-link", '"march.md"?'),
        ("![Map](mop.png)", "broken-link", '"map.png"?'),
        ("[There](marsh/)", "broken-link", '"march.md"?'),
        ('<a href="marsh/">There</a>', "broken-link", '"march.md"?'),
        ("[There](sea/index.md#hi-tide)", "broken-anchor", '"high-tide"?'),
        ("[There](march.md#forced)", "broken-anchor", '"forced-march"?'),
        ("[There](glossary.md#lamb)", "broken-anchor", '"lamp"?'),
        ("[There](#hone)", "broken-anchor", '"home"?'),
    ],
)
def test_a_broken_link_has_its_line_and_a_suggestion(check, link, code, mend):
    (finding,) = check(FILES | {"content/index.md": f"# Home\n\n{link}"}, code)
    assert finding.startswith("content/index.md:3: ")
    assert finding.endswith(mend)


def test_anchors_are_those_of_the_sites_own_extensions(check):
    files = {"content/index.md": "## High Tide\n\n[a](#high_tide) [b](#high-tide)"}
    (finding,) = check(files, "broken-anchor", markdown_extensions=[{"toc": {"separator": "_"}}])
    assert '"#high-tide"' in finding


def test_a_link_in_a_definition_is_followed(check):
    files = FILES | {"glossary/terms.yml": "Lamp: Light.\nOil: See [the sea](sea/index.md#low-tide)."}
    assert check(files, "broken-anchor")[0].startswith("glossary/terms.yml:2: ")


def test_an_address_that_is_no_address_ends_in_no_traceback(site):
    game = site(
        {"content/index.md": '[a](http://[) <a href="//[">b</a> <a href=" //[">c</a> [d](?x=1) [e](#)'}
    )
    assert game.run("check").status == 0
