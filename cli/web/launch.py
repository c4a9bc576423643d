"""Opening the page in the user's browser."""

from __future__ import annotations

import html
import os
import sys
import tempfile
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_SECONDS_KEPT = 60


def has_a_screen() -> bool:
    """Without one, a text browser would take over the terminal."""
    return sys.platform in ("win32", "darwin") or bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


@contextmanager
def browser_at(address: str) -> Iterator[None]:
    """Send the browser to the address by way of a short-lived file that only this user can read.

    Every user can read a command line, so the secret must not be on the browser's. The file is in the home folder
    because a sandboxed browser, such as Ubuntu's, cannot see the temporary one.
    """
    handle, name = tempfile.mkstemp(prefix="staffwork-", suffix=".html", dir=Path.home())
    file, link = Path(name), html.escape(address)
    removal = threading.Timer(_SECONDS_KEPT, file.unlink, kwargs={"missing_ok": True})
    try:
        with os.fdopen(handle, "w", encoding="utf-8") as page:
            page.write(
                f'<!DOCTYPE html><meta http-equiv="refresh" content="0;url={link}"><a href="{link}">Staffwork</a>'
            )
        removal.start()
        threading.Thread(target=webbrowser.open, args=(file.as_uri(),), daemon=True).start()
        yield
    finally:
        removal.cancel()
        file.unlink(missing_ok=True)
