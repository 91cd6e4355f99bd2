import pytest

from tests.servers import PUBLISHED, Server
from tests.sites import Folder

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def visit(browser):
    """`visit(url, phone=True, color_scheme="dark")` opens a page in a new profile.

    A script error fails the test, as does a request to another host. Service workers are blocked
    unless `service_workers="allow"`.
    """
    contexts, faults = [], []

    def visit(url, phone=False, before=None, **options):
        context = browser.new_context(**{"service_workers": "block", **(PHONE if phone else {}), **options})
        contexts.append(context)
        context.set_default_timeout(15_000)
        context.on("weberror", lambda error: faults.append(error.error))
        own = ("http://127.0.0.1", "file:", "data:", "blob:")
        context.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        page = context.new_page()
        if before:
            before(page)
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def returning(sample_site, visit):
    """`returning(path, storage)` opens a page of the sample site in a browser that has stored these texts."""

    def returning(path, storage, **options):
        items = [{"name": name, "value": value} for name, value in storage.items()]
        state = {"origins": [{"origin": sample_site.url.removesuffix("/rules/"), "localStorage": items}]}
        permissions = ["clipboard-read", "clipboard-write"]
        return visit(sample_site.url + path, storage_state=state, permissions=permissions, **options)

    return returning


@pytest.fixture
def site(site):
    """As everywhere, but with `site_url` and instant navigation unless the test says otherwise."""
    return lambda files, **config: site(files, **PUBLISHED | config)


@pytest.fixture(scope="module", params=[["navigation.instant"], []], ids=["instant", "plain"])
def url(request, tmp_path_factory):
    """Where a site of the test module's `FILES` is served: once with instant navigation, and once without."""
    folder = Folder(tmp_path_factory.mktemp("site"))
    server = Server(folder.output)
    theme = {"name": "material", "features": request.param}
    folder.configure(site_url=server.url, theme=theme).write(request.module.FILES).build()
    yield server.url
    server.stop()
