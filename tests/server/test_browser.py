"""The site in real Chromium."""

import pytest

from chase.replay.storage import encode
from tests.server.browser import DESKTOP, PHONE, chromium
from tests.server.running import PASSWORD, fresh_win, operate

LONG_NAME = "W" * 40


class Visit:
    """Notes whatever a page does wrong: other hosts, failed requests, errors and overflow."""

    def __init__(self, page, server):
        self.page, self.url, self.faults = page, server.url, []
        page.on("request", lambda one: one.url.startswith(f"{self.url}/") or self._note(one.url))
        page.on("response", lambda one: one.status < 400 or self._note(one.url))
        page.on("console", lambda one: one.type != "error" or self._note(one.text))

    def _note(self, fault):
        self.faults.append(fault)

    def check(self):
        if self.page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            self._note(f"{self.page.url} is wider than the screen")

    def open(self, path):
        self.page.goto(self.url + path)
        self.check()

    def tab_to(self, text):
        focused = "(e => [e.innerText, getComputedStyle(e).outlineStyle])(document.activeElement)"
        for _ in range(40):
            self.page.keyboard.press("Tab")
            words, outline = self.page.evaluate(focused)
            if text.lower() in words.lower():
                assert outline == "solid"
                return
        raise AssertionError(f"the keyboard never reaches {text!r}")

    def enter(self):
        with self.page.expect_navigation():
            self.page.keyboard.press("Enter")
        self.check()

    def follow(self, text):
        self.tab_to(text)
        self.enter()

    def sign_in(self, path, name):
        self.open(path)
        self.page.wait_for_selector("input:focus")
        self.page.keyboard.insert_text(name)
        self.page.keyboard.press("Tab")
        self.page.keyboard.insert_text(PASSWORD)
        self.enter()


def test_a_runner_joins_and_downloads_a_run_on_a_phone_by_keyboard(server):
    with chromium() as page:
        visit = Visit(page, server)
        visit.sign_in("/join", LONG_NAME)
        token, data = server.register(LONG_NAME, "login"), encode(fresh_win(1, "break-2"))
        run = server.verdict(token, server.upload(token, data))
        visit.follow("Your ranks")
        visit.follow(server.get("board", category="break-2")["title"])
        visit.follow(page.inner_text("#you .time"))
        assert page.url.endswith(run["page"]) and page.locator("path.own").bounding_box()["width"]
        assert page.evaluate(
            "document.fonts.ready.then(f => [...f].some(x => x.status == 'loaded'))"
        )
        visit.tab_to("Download")
        with page.expect_download() as download:
            page.keyboard.press("Enter")
        assert download.value.path().read_bytes() == data
        visit.open("/")
    assert visit.faults == []


@pytest.mark.full
def test_every_page_fits_both_sizes_and_a_moderator_rejects_a_run(server):
    token = server.register(name := "M" * 40)
    run = server.verdict(token, server.upload(token, encode(fresh_win(1, "break-3"))))
    assert operate(server.folder, "moderator", name).returncode == 0
    paths = "/", "/about", "/records", "/packs/campaign", "/boards/break", "/boards/break-3"
    paths += f"/runners/{name}", run["page"], f"{run['page']}/delete", "/join", "/account"
    paths += "/account/password", "/account/delete", "/reset/MQ/used", "/moderate/"
    with chromium() as page:
        visit = Visit(page, server)
        visit.sign_in("/sign-in", name)
        for size in (PHONE, DESKTOP):
            page.set_viewport_size(size)
            for path in paths:
                visit.open(path)
        visit.open(run["page"])
        visit.follow("Moderate this run")
        page.check("#action-toggle")
        page.select_option("[name=action]", "reject")
        page.fill("[name=reason]", "Too quick.")
        visit.enter()
    assert visit.faults == [] and "Too quick." in server.verdict(token, run["id"])["reason"]
