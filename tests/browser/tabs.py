"""Tabs that are wiped and used again: a warm one opens a page for half the work of a new one."""

import json
from urllib.parse import urlsplit

from playwright.sync_api import Error

from tests.browser.tables import PHONE

MOST_SPARE = 5

# What a wipe would not undo. The same goes for anything done to a page's context or clock.
LASTING = [
    *("on", "once", "route", "route_from_har", "route_web_socket", "add_locator_handler"),
    *("add_init_script", "expose_binding", "expose_function", "emulate_media", "close"),
    *("set_default_timeout", "set_default_navigation_timeout", "set_extra_http_headers"),
]

REMEMBER = """kept => {
    localStorage.clear();
    sessionStorage.clear();
    for (const { name, value } of kept) localStorage.setItem(name, value);
}"""


def origin_of(url):
    return "://".join(urlsplit(url)[:2])


def methods_of(thing):
    names = (name for name in dir(thing) if not name.startswith("_"))
    return [name for name in names if callable(getattr(type(thing), name))]


class Tab:
    """A page in a browser context of its own. `faults` are its errors and outside requests."""

    def __init__(self, browser, origin, language, touch, look, kept):
        self.kind, self.faults, self._spoilt = (origin, language, touch), [], False
        self._origin = origin
        context = browser.new_context(
            locale=language,
            has_touch=touch,
            storage_state={"origins": [{"origin": origin, "localStorage": kept}]},
            **look,
        )
        context.on("console", self._on_console)
        context.on("request", self._on_request)
        context.on("weberror", lambda error: self.faults.append(str(error.error)))
        self.page = page = context.new_page()
        self.close, self._clear_cookies = context.close, context.clear_cookies
        self._emulate_media = page.emulate_media

        self._spoil_by(page, LASTING)
        for thing in (context, page.clock):
            self._spoil_by(thing, methods_of(thing))
        for thing in (page.mouse, page.keyboard):
            self._spoil_by(thing, ["down"])

    def park(self):
        """Leaves the test's page for an empty one, unless the tab is unfit for another test."""
        if self._spoilt or self.page.context.pages != [self.page]:
            return False
        try:
            self.page.mouse.move(0, 0)
            heard = len(self.faults)
            self.page.goto(f"{self._origin}/healthz")
        except Error:
            return False
        del self.faults[heard:]  # a page may complain of the downloads that leaving cuts short
        return True

    def wipe(self, look, kept):
        self.faults = []
        self._clear_cookies()
        self.page.evaluate(REMEMBER, kept)
        self.page.set_viewport_size(look["viewport"])
        self._emulate_media(reduced_motion=look["reduced_motion"])

    def _spoil_by(self, thing, names):
        def spoiling(method):
            def call(*arguments, **options):
                self._spoilt = True
                return method(*arguments, **options)

            return call

        for name in names:
            setattr(thing, name, spoiling(getattr(thing, name)))

    def _on_console(self, message):
        # The browser itself logs each refused request and each lost connection.
        expected = message.text.startswith(("Failed to load resource", "WebSocket connection"))
        if message.type == "error" and not expected:
            self.faults.append(message.text)

    def _on_request(self, request):
        host = urlsplit(request.url).hostname or "127.0.0.1"
        if host != "127.0.0.1" and not host.endswith(".test"):
            self.faults.append(f"a request to {request.url}")
        if request.is_navigation_request() and origin_of(request.url) != self._origin:
            self._spoilt = True


class Tabs:
    """Lends tabs. Only those at `home`, the server that outlives every test, are kept."""

    def __init__(self, browser, home):
        self._browser, self._home = browser, origin_of(home)
        self._spare, self._lent = [], []

    def open(self, url, *, size, language, motion, memory, cold):
        kind = (origin_of(url), language, size == PHONE)
        look = {
            "viewport": {"width": size[0], "height": size[1]},
            "reduced_motion": "no-preference" if motion else "reduce",
        }
        kept = [{"name": f"polyana.{key}", "value": json.dumps(it)} for key, it in memory.items()]
        tab = next((tab for tab in reversed(self._spare) if tab.kind == kind and not cold), None)
        if tab:
            self._spare.remove(tab)
            tab.wipe(look, kept)
        else:
            tab = Tab(self._browser, *kind, look, kept)
        self._lent.append(tab)
        tab.page.goto(url)
        return tab.page

    def collect(self):
        """Takes back every tab that is lent, and gives their faults."""
        faults = []
        while self._lent:
            tab = self._lent.pop()
            if tab.kind[0] == self._home and tab.park():
                self._spare.append(tab)
            else:
                tab.close()
            faults += tab.faults
        while len(self._spare) > MOST_SPARE:
            self._spare.pop(0).close()
        return faults
