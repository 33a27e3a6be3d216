"""The files beside a save, and the addresses by which it finds them."""

from __future__ import annotations

import re
from hashlib import sha256
from urllib.parse import quote, unquote

from .. import NAMING_DIGITS

TEXTURE_SIDE = 4096


class Assets:
    def __init__(self, base_url: str) -> None:
        self.base = _tts_address(base_url)
        self.files: dict[str, bytes] = {}

    def url(self, kind: str, suffix: str, data: bytes) -> str:
        """Adds a file and gives its address. The game caches an address for ever, so the name includes a hash."""
        name = f"{kind}-{sha256(data).hexdigest()[:NAMING_DIGITS]}.{suffix}"
        self.files[name] = data
        return self.base + name


def _tts_address(url: str) -> str:
    """Tabletop Simulator writes a local file as `file:///` and its whole path, with no percent-encoding."""
    if not url.startswith("file:///"):
        return quote(url, safe="%/:?#[]@!$&'()*+,;=")
    path = unquote(url.removeprefix("file:///"))
    return "file:///" + (path if re.match("[A-Za-z]:/", path) else "/" + path)
