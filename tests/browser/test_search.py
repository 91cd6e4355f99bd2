"""Looking an entry up by name, and the search dialog's keys and lists."""

import random

import pytest
import yaml
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from rapidfuzz.distance import OSA

from tests.searching import BOX, BUTTON, found
from tests.servers import Server
from tests.sites import REPOSITORY, Folder

NEAR_COVER = ["Hover", "Cower", "Rover", "Clover", "Coven"]
SAIL = [
    {"name": "Nerve Point", "definition": "How much fright you take.", "aliases": ["NP"], "category": "Stat"},
    {"name": "Surprised", "definition": "Caught unaware.", "category": "Condition"},
    {"name": "Rest", "definition": "Sleep in a hammock.", "category": "Action", "tags": ["Nightly"]},
    {"name": "Cover", "definition": "Something to hide behind."},
    {"name": "Half Cover", "definition": "A low rail."},
    {"name": "Mast", "definition": "A pole."},
    {"name": "Ship's Master", "definition": "Who commands."},
    {"name": "Mist", "definition": "Thin fog."},
    {"name": "Crow's Nest", "definition": "Atop the mast."},
    {"name": "Hunger & Thirst", "definition": "Going without."},
    {"name": "Block and Tackle", "definition": "Pulleys."},
    {"name": "Off-Guard", "definition": "Unready.", "category": "Condition"},
    {"name": "Épée", "definition": "A thin sword."},
    {"name": "Straße", "definition": "A strait."},
    {"name": "Torch", "definition": "A light."},
    {"name": "Grip +1", "id": "grip-up", "definition": "Better."},
    {"name": "Grip -1", "id": "grip-down", "definition": "Worse."},
    {"name": "★", "id": "star", "definition": "A mark of rank."},
    {"name": "Тяжёлая рана", "definition": "Глубокий порез."},
    {"name": "火球术", "definition": "造成大量伤害。"},
    {"name": "スタミナ", "definition": "体力。"},
    {"name": "<img src=x onerror=oops()>", "id": "markup", "definition": "`<b>`", "category": "<i>"},
    *({"name": name, "definition": "Another word."} for name in NEAR_COVER),
    *({"name": f"Knot {number}", "definition": "Tied."} for number in range(1, 13)),
]
FILES = {
    "content/index.md": "# Home\n",
    "content/ride/book.yml": "title: Riding\n",
    "content/ride/index.md": "# Riding\n",
    "glossary/ride.yml": "- {name: Rest, definition: Unsaddle., category: Chore}\n",
    "content/sail/book.yml": "title: Sailing\nfacts:\n  rope: {label: Rope}\n",
    "content/sail/index.md": "# Sailing\n",
    "glossary/sail.yml": yaml.safe_dump(SAIL),
    "content/sail/duties.yml": yaml.safe_dump(
        {
            "title": "Duties",
            "rules": [
                {"name": "Watch", "text": "Stay awake.\n\n" * 60},
                {
                    "name": "Reef",
                    "definition": "Shorten sail.",
                    "text": "Mind the halyard.",
                    "requires": ["rope"],
                    "benefits": ["The Mast holds."],
                },
            ],
        }
    ),
}


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    """By whether they have instant navigation."""
    made, servers = {}, []
    for instant in (False, True):
        folder = made[instant] = Folder(tmp_path_factory.mktemp("search"))
        servers.append(Server(folder.output, "/rules/"))
        folder.url = servers[-1].url
        theme = {"name": "material", "features": ["navigation.instant"] * instant}
        folder.configure(theme=theme, site_url=folder.url).write(FILES).build()
    yield made
    for server in servers:
        server.stop()


@pytest.fixture
def searching(sites, visit):
    def searching(path="sail/", instant=False, **options):
        page = visit(sites[instant].url + path, **options)
        page.locator(BUTTON).tap() if options.get("phone") else page.keyboard.press("/")
        page.wait_for_selector(".rb-search [aria-busy=false]", state="attached")
        return page

    return searching


def test_a_result_tells_its_definition_category_and_book(searching):
    page = searching()
    assert found(page, "np")[0] == "sail/nerve-point"
    for words in ("Nerve Point", "Also: NP", "Stat", "Sailing", "How much fright you take."):
        expect(page.locator("[data-result]").first).to_contain_text(words)


def test_the_first_result_tells_its_requirements_and_benefits(searching):
    page = searching()
    found(page, "reef")
    expect(page.locator("[data-result] [data-part=requires]")).to_contain_text("Rope")
    expect(page.locator("[data-result] [data-part=benefits]")).to_contain_text("The Mast holds.")


def test_exact_names_come_before_prefixes_then_typos_then_the_text(searching):
    assert found(searching(), "mast")[:4] == [
        "sail/mast",
        "sail/ships-master",
        "sail/mist",
        "sail/crows-nest",
    ]


def test_cover_is_not_flooded_by_near_words(searching):
    assert found(searching(), "Cover") == ["sail/cover", "sail/half-cover"]


def test_an_entry_is_found_however_its_name_is_typed(searching):
    page = searching()
    typed = {
        "surprised": ["SURPRISED", " surprized ", "suprised", "surpirsed", "suprized", "surprz", "unaware"],
        "nerve-point": ["point nerve", "ner po", "nerve points", "nerv pont", "fright stat"],
        "crows-nest": ["crows nest", "Crow’s Nest", "crowsnest"],
        "hunger-thirst": [
            "hunger and thirst",
            "hunger&thirst",
            "hunger thirst",
            "hunger an",
            "hunger adn thirst",
        ],
        "block-and-tackle": ["block & tackle"],
        "off-guard": ["off guard", "offguard", "offg", "guard"],
        "épée": ["epee", "E\u0301pe\u0301e"],
        "straße": ["STRASSE"],
        "torch": ["torches", "ｔｏｒｃｈ"],
        "half-cover": ["hc"],
        "rest": ["nightly"],
        "grip-up": ["grip +1"],
        "grip-down": ["grip -1"],
        "star": ["★"],
        "тяжёлая-рана": ["тяжелая", "РАНА", "тежелая рана", "порез"],
        "火球术": ["火球", "球", "火求术", "伤害"],
        "スタミナ": ["すたみな", "ｽﾀﾐﾅ"],
    }
    wanted = {query: [f"sail/{id_}"] for id_, queries in typed.items() for query in queries}
    assert {query: found(page, query)[:1] for query in wanted} == wanted


def test_slips_are_counted_as_rapidfuzz_counts_them(visit):
    page = visit("about:blank")
    source = (REPOSITORY / "browser/search/typos.js").read_text().replace("export ", "")
    rng = random.Random(1)
    pairs = [["".join(rng.choices("abc", k=rng.randint(0, 6))) for _ in "ab"] for _ in range(3000)]
    count = "([a, b]) => lacksMoreThan(letterBits(a), letterBits(b), 2) ? 3 : Math.min(slips(a, b, 2), 3)"
    counted = page.evaluate(f"pairs => {{ {source}; return pairs.map({count}); }}", pairs)
    assert counted == [min(OSA.distance(*pair), 3) for pair in pairs]


def test_names_stay_text_and_odd_queries_find_nothing(searching):
    page = searching()
    assert found(page, "<img src") == ["sail/markup"]
    assert page.locator(".rb-search :is(img, i)").count() == 0
    for query in ("(.*[", "\\", "__proto__", "z" * 5000):
        assert found(page, query) == []
        expect(page.locator(".rb-search")).to_contain_text("Nothing was found.")


def test_the_book_being_read_comes_first(searching):
    page = searching("ride/", instant=True)
    assert found(page, "rest")[:2] == ["ride/rest", "sail/rest"]
    found(page, "reef")
    page.keyboard.press("Enter")
    page.wait_for_selector("[data-book=sail]")
    page.keyboard.press("/")
    assert found(page, "rest")[:2] == ["sail/rest", "ride/rest"]


def test_the_search_opens_again_in_the_frame_in_which_it_closed(searching):
    script = """() => {
      for (const key of ["Escape", "/"])
        document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      return document.querySelector(".rb-search").open;
    }"""
    assert searching().evaluate(script)


def test_results_narrow_by_book_or_category_until_the_search_closes(searching):
    page = searching()
    page.get_by_label("Category").select_option("Condition")
    assert found(page, "") == ["sail/off-guard", "sail/surprised"]
    page.get_by_label("Book", exact=True).select_option("Riding")
    assert page.get_by_label("Category").locator("option").all_inner_texts() == ["All categories", "Chore"]
    assert found(page, "rest") == ["ride/rest"]
    page.keyboard.press("Escape")
    page.keyboard.press("/")
    assert found(page, "rest")[0] == "sail/rest"
    expect(page.get_by_label("Category").locator("option", has_text="Condition")).to_have_count(1)


def test_more_entries_come_when_asked_for(searching):
    page = searching()
    assert len(found(page, "knot")) == 8
    page.get_by_role("button", name="More results").press("Enter")
    expect(page.locator("[data-result]")).to_have_count(12)
    expect(page.locator("[data-result='sail/knot-9'] a")).to_be_focused()


@pytest.mark.parametrize(("instant", "phone"), [(False, False), (True, False), (True, True)])
@pytest.mark.parametrize("start", ["sail/", "sail/duties/"])
def test_enter_opens_the_first_entry_and_the_next_search_starts_afresh(searching, instant, phone, start):
    page = searching(start, instant, phone=phone)
    found(page, "reaf")
    page.keyboard.press("Enter")
    page.wait_for_url("**/sail/duties/#reef")
    expect(page.locator("#reef")).to_be_in_viewport()
    expect(page.locator(BOX)).to_be_hidden()
    page.locator(BUTTON).tap() if phone else page.keyboard.press("/")
    page.keyboard.type("np")
    expect(page.locator(BOX)).to_have_value("np")


def test_on_a_phone_a_result_is_reached_from_partway_down_its_page(sites, visit):
    page = visit(sites[True].url + "sail/duties/", phone=True)
    page.evaluate("scrollTo(0, 300)")
    page.tap(BUTTON)
    page.fill(BOX, "reef")
    assert page.evaluate("[innerWidth, scrollY]") == [360, 300]
    page.tap("[data-result] .rb-name")
    expect(page.locator("#reef")).to_be_in_viewport()
    page.go_back()
    page.wait_for_function("scrollY === 300")


def test_arrows_go_through_the_results_and_typing_goes_on_in_the_box(searching):
    page = searching()
    assert found(page, "grip")[:2] == ["sail/grip-up", "sail/grip-down"]
    for key in ("ArrowDown", "ArrowDown"):
        page.keyboard.press(key)
    expect(page.locator("[data-result='sail/grip-down'] > a")).to_be_focused()
    page.keyboard.press("n")
    expect(page.locator(BOX)).to_have_value("gripn")
    found(page, '"grip"')
    for key in ("ArrowUp", "Enter"):
        page.keyboard.press(key)
    page.wait_for_url("**/sail/glossary/#grip-down")


def test_the_keyboard_reaches_the_narrowing_and_the_pins(searching):
    page = searching()
    found(page, "surprised")
    for key in ("ArrowDown", "ArrowRight", "Space"):
        page.keyboard.press(key)
    expect(page.locator("[data-result] button").first).to_have_attribute("aria-pressed", "true")
    for key in ("Shift+Tab", "Shift+Tab", "ArrowDown"):
        page.keyboard.press(key)
    expect(page.get_by_label("Category")).to_be_focused()
    expect(page.get_by_label("Category")).not_to_have_value("")
    page.keyboard.press("Escape")
    expect(page.locator(BOX)).to_be_hidden()


def test_escape_or_a_click_beside_it_closes_the_search_and_gives_the_focus_back(sites, visit):
    page = visit(sites[False].url)
    page.locator(BUTTON).press("Enter")
    page.keyboard.type("rest")
    page.keyboard.press("Escape")
    expect(page.locator(BUTTON)).to_be_focused()
    page.keyboard.press("/")
    expect(page.locator(BOX)).to_have_value("")
    page.mouse.click(5, 400)
    expect(page.locator(BOX)).to_be_hidden()


def test_nothing_is_fetched_before_the_box_is_used(sites, visit):
    asked = []

    def before(page):
        page.on("request", lambda request: asked.append(request.url))

    page = visit(sites[False].url + "sail/", before=before)
    assert [url for url in asked if "search" in url] == []
    page.keyboard.press("/")
    page.keyboard.type("surprized")
    expect(page.locator("[data-result]")).to_contain_text("Caught unaware.")


def test_an_enter_that_comes_before_the_names_waits_for_them(sites, visit):
    held = []
    page = visit(
        sites[False].url, before=lambda page: page.route("**/search/names.js*", lambda r: held.append(r))
    )
    page.keyboard.press("/")
    page.keyboard.type("np")
    expect(page.locator(".rb-remark")).to_have_text("Loading…")
    page.keyboard.press("Enter")
    held[0].continue_()
    page.wait_for_url("**/glossary/#nerve-point")


def test_names_that_failed_to_load_are_tried_again(sites, visit):
    page = visit(sites[False].url, before=lambda page: page.route("**/search/names.js*", lambda r: r.abort()))
    page.keyboard.press("/")
    page.keyboard.type("np")
    expect(page.locator(".rb-remark")).to_contain_text("This didn’t load.")
    page.unroute("**/search/names.js*")
    page.fill(BOX, "nerve")
    expect(page.locator("[data-result='sail/nerve-point']")).to_be_visible()


def test_a_link_with_a_query_shows_its_entries(sites, visit):
    expect(visit(sites[False].url + "?q=np").locator("[data-result='sail/nerve-point']")).to_be_visible()


@pytest.mark.parametrize(("phone", "scheme"), [(False, "light"), (True, "dark")])
def test_results_fit_the_screen_and_pass_axe(sample_site, visit, phone, scheme):
    page = visit(sample_site.url + "delving/?q=scout", phone=phone, color_scheme=scheme)
    page.wait_for_selector("[data-result] .rb-mechanics")
    page.locator("[data-result] button").first.click()
    page.wait_for_timeout(600)
    assert page.eval_on_selector(".rb-search-output", "list => list.scrollWidth <= list.clientWidth")
    results = Axe().run(page, context=".rb-search")
    assert results.violations_count == 0, results.generate_report()
