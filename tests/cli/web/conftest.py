"""A server on a folder of the test's own, and a browser to point at it."""

import json
import os
import shutil
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager

import httpx
import pytest

from staffwork.cli.web import serving
from staffwork.cli.web.jobs import Jobs

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
SECRET = "open-sesame"
NO_BROWSER = "The browser tests need Chromium: install it, or name it in STAFFWORK_BROWSER."


@pytest.fixture(scope="session")
def jobs():
    """Shared, since a worker takes a second to start."""
    shared = Jobs()
    yield shared
    shared.close()


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "games").mkdir()
    return tmp_path / "games"


@contextmanager
def in_a_thread(folder, jobs):
    with serving.listen(0) as listener:
        server = serving.server_for(serving.workspace_for(folder), jobs, listener, SECRET)
        thread = threading.Thread(target=server.run, args=([listener.dup()],))
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/?token={SECRET}"
        finally:
            server.should_exit = server.force_exit = True
            thread.join()


@contextmanager
def in_a_process(folder):
    """As a user runs it. It ends by a forced kill."""
    command = [sys.executable, "-m", "staffwork.cli", "serve", "--port", "0", "--json"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE) as server:
        try:
            yield json.loads(server.stdout.readline())["url"]
        finally:
            server.kill()


class Server:
    """Serves the folder, one run at a time. A run knows of those before it only what they left in files."""

    def __init__(self, folder, jobs):
        self._folder, self._jobs, self._run = folder, jobs, ExitStack()
        self.addresses = []

    def start(self, to_be_killed=False):
        """Gives the address that it prints."""
        self.stop()
        run = in_a_process(self._folder) if to_be_killed else in_a_thread(self._folder, self._jobs)
        printed = self._run.enter_context(run)
        self.addresses.append(printed.split("/?")[0])
        return printed

    def stop(self):
        self._run.close()


@pytest.fixture
def server(folder, jobs):
    made = Server(folder, jobs)
    yield made
    made.stop()


@pytest.fixture
def address(server):
    return server.start().split("/?")[0]


class Client(httpx.Client):
    """Asks as the page does."""

    @classmethod
    def at(cls, printed):
        """A client of the server that printed this address."""
        base, secret = printed.split("/?token=")
        return cls(base_url=base, headers={"authorization": f"Bearer {secret}"}, trust_env=False, timeout=60)

    def ask(self, path, **query):
        return self.get(f"/api/{path}", params=query).raise_for_status().json()

    def attempt(self, do, **fields):
        return self.post("/api/change", params={"revision": self.ask("pulse")["revision"]}, json={"do": do, **fields})

    def change(self, do, **fields):
        reply = self.attempt(do, **fields)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def refusal(self, do, **fields):
        reply = self.attempt(do, **fields)
        assert reply.status_code in (400, 409), reply.text
        return " ".join(f"{one.get('file')}:{one.get('line')}: {one['message']}" for one in reply.json()["errors"])


@pytest.fixture
def client(address):
    with Client.at(f"{address}/?token={SECRET}") as opened:
        yield opened


@pytest.fixture(scope="module")
def browser():
    """While it is open, Playwright holds the thread's event loop, so it must not outlast its module."""
    found = os.environ.get("STAFFWORK_BROWSER") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if not found:
        pytest.skip(NO_BROWSER)
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=["--disable-background-networking"])


class Player:
    """Uses the page by what it shows."""

    def __init__(self, page):
        self.page = page
        self.beside_the_map = page.locator("body > :not(#table), #panel")
        self.verdict = self.beside_the_map.get_by_role("status")

    def press(self, name, exact=False, within=None):
        """Each hex is a button too, and to search their roles is slow."""
        scope = self.page.get_by_role("group", name=within) if within else self.beside_the_map
        scope.get_by_role("button", name=name, exact=exact).first.click()

    def tab(self, name):
        self.beside_the_map.get_by_role("tab", name=name).click()

    def place(self, name):
        return self.page.locator(f'.place[data-place="{name}"]').first

    def spot(self, name):
        """A part of the place that no counter covers."""
        return self.place(name).locator(":scope > text").first

    def point_at(self, name):
        self.spot(name).click(force=True)

    def counter(self, name):
        return self.page.locator(f"[data-units*='\"{name}\"']").last

    def fill(self, label, text):
        field = self.page.get_by_label(label, exact=True)
        field.fill(text)
        field.press("Tab")

    def save_as(self, name):
        self.press("Save", exact=True)
        self.page.get_by_label("File name").fill(name)
        self.page.keyboard.press("Enter")
        self.text(f"{name}, saved").wait_for()

    def text(self, words):
        return self.page.locator("body > :not(#table), #panel, #controls").get_by_text(words).first


@pytest.fixture
def sit_down(browser, server):
    """Starts the server and opens the page. The test fails if a script does, or if another address is asked."""
    contexts, troubles = [], []

    def opened(width=1440, height=900, to_be_killed=False, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(90_000)
        page.on("pageerror", lambda error: troubles.append(error.stack))
        page.on("request", lambda request: request.url.startswith((*server.addresses,)) or troubles.append(request.url))
        page.on("response", lambda response: response.status >= 500 and troubles.append(response.url))
        page.goto(server.start(to_be_killed))
        return Player(page)

    yield opened
    for context in contexts:
        context.close()
    assert troubles == []
