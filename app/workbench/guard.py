"""Lets through only what the workbench's own page asks."""

from __future__ import annotations

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY = 8_000_000  # bytes

_POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
_HEADERS = {
    "content-security-policy": _POLICY,
    "cross-origin-resource-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cache-control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, port: int) -> None:
        # Any other name is another site's, which has been pointed at this machine.
        self.app, self.hosts = app, {f"{host}:{port}".removesuffix(":80") for host in ("127.0.0.1", "localhost")}

    def _status(self, scope: Scope) -> int:
        headers = Headers(scope=scope)
        host, origin, reads = headers.get("host", ""), headers.get("origin"), scope["method"] in ("GET", "HEAD")
        is_foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site") and scope["path"] != "/"
        if host not in self.hosts or is_foreign or (origin != f"http://{host}" and not (reads and origin is None)):
            return 403
        length = headers.get("content-length", "0" if reads else "")
        return 200 if length.isdecimal() and int(length) <= MAX_BODY else 413

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def sending(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in _HEADERS.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        status = self._status(scope) if scope["type"] == "http" else 200
        app = self.app if status == 200 else PlainTextResponse("Refused", status)
        await app(scope, receive, sending)
