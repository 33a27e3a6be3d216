"""A workbench on a free port of this machine, and a browser to look at it."""

import json
import shutil
import threading
import time
import urllib.error
import urllib.request
from contextlib import contextmanager

from playwright.sync_api import sync_playwright
from rulewright.app.cli.game_arguments import edition_of
from rulewright.app.workbench.http.server import Server, listening
from rulewright.app.workbench.watched_game import WatchedGame

LAPTOP = {"width": 1366, "height": 768}
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Served:
    def __init__(self, server):
        self.watched, self.address = server.watched, server.address
        self.origin, self.secret = self.address.rstrip("/").rsplit("/", 1)

    def fetch(self, path, values=None, **headers):
        """The status and the body. A path that starts with a slash goes without the secret."""
        usual = {} if values is None else {"Origin": self.origin}
        headers = {name.replace("_", "-"): value for name, value in (usual | headers).items() if value}
        body = None if values is None else json.dumps(values).encode()
        url = (self.origin if path.startswith("/") else self.address) + path
        try:
            with _DIRECT.open(urllib.request.Request(url, body, headers)) as response:
                return response.status, response.read()
        except urllib.error.HTTPError as error:
            with error:
                return error.code, error.read()

    def call(self, call, /, status=200, lang="en", **values):
        found, body = self.fetch(f"call/{call}?lang={lang}", values)
        assert found == status, body
        return json.loads(body)

    def until(self, holds, call="game", **values):
        deadline = time.monotonic() + 90
        while not holds(found := self.call(call, **values)):
            assert time.monotonic() < deadline, found
            time.sleep(0.03)
        return found


@contextmanager
def served(game, *variants, port=0):
    server = Server(WatchedGame(edition_of(str(game), None, variants, ()), str(game), None), listening(port))
    ready = threading.Event()
    thread = threading.Thread(target=server.serve_until_stopped, args=(ready.set,))
    thread.start()
    try:
        assert ready.wait(30)
        yield Served(server)
    finally:
        server.should_exit = server.force_exit = True
        thread.join()


@contextmanager
def chromium():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    assert path, "this needs Chromium on the path"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--no-proxy-server"])
        yield browser
        browser.close()
