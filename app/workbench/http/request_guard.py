"""Lets through only what the workbench's own page asks.

The secret is the first part of every path. A cookie would not do: browsers send it to every port of the same host, and
so to any other user's server on this machine.
"""

from __future__ import annotations

from secrets import compare_digest

from markupsafe import escape
from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import HTMLResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ....output.locales.labels import label
from ...language import LANGUAGES

MAX_BODY = 8_000_000  # bytes

POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
_HEADERS = {
    "content-security-policy": POLICY,
    "cross-origin-resource-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",  # so a link to another site, or another port, does not tell it the secret
    "cache-control": "no-store",
}


def _how_to_get_in() -> Response:
    """It says nothing of the game, not even which language it is in."""
    parts = (
        f'<section lang="{language}"><h2>{escape(label(language, "bench-no-secret"))}</h2>'
        f"<p>{escape(label(language, 'bench-how-to-get-in'))}</p></section>"
        for language in LANGUAGES
    )
    return HTMLResponse(f"<!DOCTYPE html><title>Rulewright</title>{''.join(parts)}", 403)


class RequestGuard:
    def __init__(self, app: ASGIApp, port: int, secret: str) -> None:
        self.app, self.secret = app, secret.encode()
        # Any other name is another site's, which has been pointed at this machine.
        self.hosts = {f"{host}:{port}".removesuffix(":80") for host in ("127.0.0.1", "localhost")}

    def _refusal(self, scope: Scope) -> Response | None:
        given, _, path = scope["path"].removeprefix("/").partition("/")
        if not compare_digest(given.encode(errors="replace"), self.secret):
            return _how_to_get_in()
        headers = Headers(scope=scope)
        host, origin, reads = headers.get("host", ""), headers.get("origin"), scope["method"] in ("GET", "HEAD")
        is_foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site") and path != ""
        if host not in self.hosts or is_foreign or (origin != f"http://{host}" and not (reads and origin is None)):
            return _how_to_get_in()
        length = headers.get("content-length", "0" if reads else "")
        return None if length.isdecimal() and int(length) <= MAX_BODY else Response(status_code=413)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def sending(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in _HEADERS.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        await (self._refusal(scope) or self.app)(scope, receive, sending)
