import shutil

from tests.sites import REPOSITORY, Folder


def test_one_changed_requirement_changes_the_rule_the_lists_and_the_calculator(tmp_path):
    game = Folder(tmp_path).configure(markdown_extensions=["admonition", "attr_list"])
    shutil.copytree(REPOSITORY / "content/delving", tmp_path / "content/delving")
    game.write({"glossary/delving.yml": (REPOSITORY / "glossary/delving.yml").read_bytes()})

    def track():
        rules, ranks = game.build().page("delving/activities/"), game.page("delving/on-the-move/")
        lists = ranks.select('[data-part=options] [data-term="delving/track"]')
        return (
            rules.select_one('[data-entry="delving/track"] [data-part=requires] li').text,
            {link.find_parent("section")["data-entry"] for link in lists},
            game.load()["delving"]
            .ask("activities", pace="steady", hunters_kit=True)
            .options["track"]
            .verdict,
            rules.select_one('[data-option="track"] .rb-unmet li').text,
        )

    always = {"delving/vanguard", "delving/careful-pace"}
    assert track() == (
        "Steady Pace or slower",
        {*always, "delving/steady-pace"},
        "allowed",
        "Steady Pace or slower",
    )
    chapter = tmp_path / "content/delving/activities.yml"
    before, rule = chapter.read_text("utf-8").split("- name: Track")
    chapter.write_text(
        f"{before}- name: Track{rule.replace('pace <= steady', 'pace == careful', 1)}", "utf-8"
    )
    assert track() == ("Careful Pace", always, "blocked", "Careful Pace")


def test_a_rule_says_what_its_budget_asks_for_it(site):
    chapter = """
        rules:
          - name: Pack
            calculator: {budget: {limit: 7/2}}
            rules:
              - {name: Jar, cost: 2, times: 4, excludes: Rope}
              - {name: Rope}
              - {name: Salt}
        """
    page = site({"content/pack.yml": chapter}).build().page("pack/")
    assert (
        page.select_one('[data-entry="main/jar"] .rb-picking').text
        == "Costs 2 · Up to 4× · Can’t go with Rope"
    )
    assert not page.select('[data-entry="main/salt"] .rb-mechanics')
    assert page.select_one(".rb-budget span").text == "0 of 3 1/2 used"
