"""The machine's own Chromium, held to loopback."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 800}


@contextmanager
def chromium():
    """A page. Nothing that it asks of another host can leave the machine."""
    program = shutil.which("chromium")
    assert program, "Chromium is missing: `bash tests/run` installs it"
    flags = (
        "--disable-gpu",
        "--no-proxy-server",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    )
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=flags)
        page = browser.new_page(viewport=PHONE)
        page.set_default_timeout(120_000)
        yield page
        browser.close()
