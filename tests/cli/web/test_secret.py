"""Only whoever has the printed address can use the server."""

import queue
import sys
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import httpx

from staffwork.cli.web import launch


def test_nothing_is_read_or_changed_without_the_secret(address, client):
    secret = client.headers["authorization"].removeprefix("Bearer ")
    with httpx.Client(base_url=address, trust_env=False) as other:
        for wrong in ({}, {"token": ""}, {"token": secret[:-1]}, {"token": secret + "é"}):
            for path in ("/", "/api/start", "/api/state", "/api/map.svg", "/api/report.html", "/api/jobs/1"):
                reply = other.get(path, params=wrong)
                assert reply.status_code == 403 and "Copy the whole address" in reply.text
            change = {"do": "new", "name": "enduring-freedom"}
            assert other.post("/api/change", params={"revision": 0, **wrong}, json=change).status_code == 403
        opened = other.get("/", params={"token": secret})
        assert opened.status_code == 200 and "set-cookie" not in opened.headers
        assert other.get("/main.js").status_code == 200
    assert client.ask("state")["name"] is None


def test_the_browser_is_not_given_the_secret_on_its_command_line(tmp_path, monkeypatch):
    arguments = queue.Queue()
    monkeypatch.setattr("webbrowser.open", arguments.put)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    with launch.browser_at(address := "http://127.0.0.1:8765/?token=sesame"):
        argument = arguments.get(timeout=60)
        file = Path(url2pathname(urlparse(argument).path))
        assert "sesame" not in argument and address in file.read_text()
        assert sys.platform == "win32" or not file.stat().st_mode & 0o077
    assert not file.exists()
