"""Opens the workbench in the user's browser, without showing its secret to the machine's other users."""

from __future__ import annotations

import os
import sys
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from markupsafe import escape

from ...storage.atomic_write import write_new


def _others_see_command_line() -> bool:
    """Windows hides it from other users. macOS hands the address to its default browser without one."""
    return sys.platform != "win32" and (sys.platform != "darwin" or "BROWSER" in os.environ)


@contextmanager
def opened_in_browser(address: str) -> Iterator[None]:
    """Where `ps` would show the address, the browser gets a file that only this user can read, which leads there.

    Elsewhere it gets the address itself, since an HTML file may be set to open in an editor.
    """
    with TemporaryDirectory(prefix="rulewright-", ignore_cleanup_errors=True) as folder:
        if _others_see_command_line():
            page, link = Path(folder, "workbench.html"), escape(address)
            html = f'<!DOCTYPE html><meta http-equiv="refresh" content="0;url={link}"><a href="{link}">Rulewright</a>'
            write_new(page, html.encode(), mode=0o600, durable=False)
            address = page.as_uri()
        Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        yield
