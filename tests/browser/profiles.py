"""Empty browser profiles. A new one starts a process, which costs a third of a short test, so they are reused."""

from urllib.parse import urlsplit

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
_OF_A_PAGE = {"viewport", "color_scheme", "reduced_motion"}
_REUSABLE = {*_OF_A_PAGE, "storage_state", "permissions"}
_OWN = ("http://127.0.0.1", "file:", "data:", "blob:")
_NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
_STORE = "(items) => items.forEach(({ name, value }) => localStorage.setItem(name, value))"


class Profile:
    """`faults` are its script errors, and its requests to other hosts."""

    def __init__(self, browser, **options):
        self.context = browser.new_context(**{"service_workers": "block", **options})
        self.context.set_default_timeout(15_000)
        self.context.on("weberror", lambda error: self.faults.append(error.error))
        self.context.on("request", self._note)
        self.faults, self.origins = [], set()

    def _note(self, request):
        if not request.url.startswith(_OWN):
            self.faults.append(request.url)
        elif (url := urlsplit(request.url)).scheme == "http":
            self.origins.add(f"http://{url.netloc}")

    def open_page(self):
        page = self.context.new_page()
        page.awaited = set()
        page.on("request", lambda request: page.awaited.add(request))
        for event in ("requestfinished", "requestfailed"):
            page.on(event, lambda request: page.awaited.discard(request))
        return page

    def close(self):
        self.context.close()


class ReusedProfile(Profile):
    """A blank page of its own keeps the process running, and the tests' pages join that."""

    def __init__(self, browser, **options):
        super().__init__(browser, **options)
        self.is_free = False
        self.blank = self.context.new_page()
        self.blank.route("**", lambda route: route.fulfill(content_type="text/html", body=""))
        self.blank.goto("http://127.0.0.1/")
        self.session = self.context.new_cdp_session(self.blank)

    def open_page(self, storage_state=None, permissions=(), viewport=None, **media):
        self.is_free, self.faults = False, []
        while self.origins:
            self.session.send(
                "Storage.clearDataForOrigin", {"origin": self.origins.pop(), "storageTypes": "all"}
            )
        self.session.send("Network.clearBrowserCache")
        self.context.clear_permissions()
        self.context.unroute_all()
        self.context.set_offline(False)
        for stored in storage_state["origins"] if storage_state else ():
            self.blank.goto(stored["origin"])
            self.blank.evaluate(_STORE, stored["localStorage"])
        if permissions:
            self.context.grant_permissions(permissions)
        page = super().open_page()
        if viewport:
            page.set_viewport_size(viewport)
        if media:
            page.emulate_media(**media)
        return page

    def close(self):
        for page in self.context.pages:
            if page is not self.blank:
                page.close()
        self.is_free = True


class Profiles:
    def __init__(self, browser):
        self.browser, self.reused = browser, {False: [], True: []}

    def open_page(self, phone, is_new, options):
        """Gives a profile and a blank page of it."""
        device = PHONE if phone else {}
        if is_new or options.keys() - _REUSABLE:
            profile = Profile(self.browser, **device | options)
            return profile, profile.open_page()
        if not (profile := next((each for each in self.reused[phone] if each.is_free), None)):
            self.reused[phone].append(profile := ReusedProfile(self.browser, **device))
        return profile, profile.open_page(**options)


def settle(page):
    """Waits until the page has all that it has asked for, and has asked for no more after drawing that."""
    quiet_frames = 0
    for _ in range(2000):
        page.evaluate(_NEXT_FRAME)
        if (quiet_frames := 0 if page.awaited else quiet_frames + 1) == 3:
            return page
    raise AssertionError(f"These never came: {[request.url for request in page.awaited]}")
