"""What a site needs its `site_url` for."""

from mkdocs.config import load_config
from playwright.sync_api import expect

from tests.browser.profiles import settle
from tests.sites import REPOSITORY


def test_the_built_sample_turns_a_page_without_loading_anew(sample_site, visit):
    page = visit(sample_site.url)
    settle(page)
    page.evaluate("self.isSameWindow = true")
    page.get_by_role("link", name="What can I do now?").click()
    expect(page.locator("[data-option=track]")).to_be_attached()
    assert page.evaluate("self.isSameWindow")


def test_the_404_page_has_its_styles_and_scripts_under_a_sub_path(sample_site, visit):
    missing = []
    page = visit(
        sample_site.url + "delving/no/such/page/",
        before=lambda page: page.on("response", lambda response: response.ok or missing.append(response.url)),
    )
    expect(page.locator("header")).to_have_css("position", "sticky")
    assert missing == [page.url]


def test_the_sample_is_served_at_the_address_that_the_readme_gives(monkeypatch):
    monkeypatch.delenv("SITE_URL", raising=False)
    config = load_config(str(REPOSITORY / "mkdocs.yml"))
    assert config.site_url == f"http://{config.dev_addr}/"
    assert f"http://{config.dev_addr}\n" in (REPOSITORY / "README.md").read_text("utf-8")
