"""The workbench's addresses. They serve its own page, and are no interface for other programs."""

from __future__ import annotations

import asyncio
import json
import traceback
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from secrets import token_urlsafe

from markupsafe import escape
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.routing import Mount, Route

from ....compiler.session import Faulty
from ....dsl.diagnostic import Diagnostic, Fault
from ....dsl.refusal import Refusal
from ....output.diagnostics import worded
from ....output.icons import icon_called, icon_svg
from ....output.locales.labels import label
from ....output.locales.translator import refusal_text
from ....output.print.problems import CardTemplateError
from ....output.typesetting.fonts import FONTS
from ...language import LANGUAGES
from ...storage.atomic_write import refusing_file_errors
from ..faults import Declined
from ..watched_game import WatchedGame
from .calls import PageCalls, PageRequest
from .request_guard import POLICY, RequestGuard

STATIC = Path(__file__).parents[1] / "static"
MAX_WAIT = 20  # seconds for which a page's wait for a change is held

# By suffix, since on Windows the registry may call a script plain text.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_LASTING = {"cache-control": "max-age=31536000, immutable"}
_FRAMED = {
    "content-security-policy": "default-src 'none'; img-src data:; style-src 'unsafe-inline'; "
    "frame-ancestors 'self'; sandbox allow-same-origin"
}


def _json(data: object, status: int = 200) -> Response:
    body = json.dumps(data, ensure_ascii=False).encode(errors="replace")
    return Response(body, status, media_type="application/json")


def _message_and_status(error: Exception, language: str) -> tuple[str, int]:
    match error:
        case Refusal():
            return refusal_text(error, language), error.status if isinstance(error, Declined) else 400
        case Fault():
            return " ".join(worded(Diagnostic("error", error.code, error.span, error.facts), language)), 400
        case Faulty() | CardTemplateError():
            return label(language, "bench-has-faults"), 400
        case _:
            traceback.print_exception(error)
            return label(language, "bench-unforeseen", detail=repr(error)), 500


def application(watched: WatchedGame, port: int, secret: str) -> Starlette:
    calls = PageCalls(watched)
    # Only these are served, so no path is ever made from a request.
    files = {
        path.relative_to(folder).as_posix(): path
        for folder in (STATIC, FONTS)
        for path in folder.rglob("*")
        if path.suffix in _TYPES
    }

    def answering(
        answer: Callable[[Request, PageRequest], Response], *, framed: bool = False
    ) -> Callable[[Request], Awaitable[Response]]:
        """On a thread, with whatever goes wrong put into words."""

        def guarded(request: Request, body: bytes) -> Response:
            language = asked if (asked := request.query_params.get("lang")) in LANGUAGES else watched.language
            try:
                try:
                    values = dict(json.loads(body or "{}"), **request.query_params)
                except (ValueError, TypeError, RecursionError):
                    raise Declined("bad-request") from None
                with refusing_file_errors():
                    return answer(request, PageRequest(values, language))
            except Exception as error:
                text, status = _message_and_status(error, language)
                return HTMLResponse(f"<p>{escape(text)}", status) if framed else _json({"error": text}, status)

        async def endpoint(request: Request) -> Response:
            return await run_in_threadpool(guarded, request, await request.body())

        return endpoint

    def call(request: Request, asked: PageRequest) -> Response:
        if not (found := calls.by_name.get(request.path_params["name"])):
            raise Declined("bad-request", 404)
        return _json(found(asked) or {})

    def picture(request: Request, _: PageRequest) -> Response:
        made = watched.pictures.rendered(request.path_params["key"])
        return Response(made.png, headers=_LASTING, media_type="image/png") if made else Response(status_code=404)

    def icon(request: Request, _: PageRequest) -> Response:
        if found := icon_called(request.path_params["name"]):
            return Response(icon_svg(found), headers=_LASTING, media_type=_TYPES[".svg"])
        return Response(status_code=404)

    def pdf(request: Request, asked: PageRequest) -> Response:
        name, paper, backs = request.path_params["name"], asked["paper"] or "a4", asked["backs"] or "none"
        data = calls.documents.pdf(name, asked.language, paper, backs, save_ink=bool(asked["ink"]))
        return Response(data, media_type="application/pdf")

    def rulebook(_: Request, asked: PageRequest) -> Response:
        return HTMLResponse(calls.documents.page(asked.language), headers=_FRAMED)

    def report(request: Request, asked: PageRequest) -> Response:
        if request.path_params["suffix"] == "csv":
            return Response(calls.lab.file(".csv", asked.language), media_type="text/csv")
        return HTMLResponse(calls.lab.file(".html", asked.language), headers=_FRAMED)

    async def page(_: Request) -> Response:
        """CodeMirror adds a <style> element, which the policy lets in only with this load's nonce."""
        nonce = token_urlsafe()
        html = (STATIC / "index.html").read_text(encoding="utf-8").replace("{nonce}", nonce)
        return HTMLResponse(html, headers={"content-security-policy": f"{POLICY}; style-src 'self' 'nonce-{nonce}'"})

    async def static(request: Request) -> Response:
        if not (path := files.get(request.path_params["name"])):
            return Response(status_code=404)
        return FileResponse(path, headers=_LASTING if path.suffix == ".ttf" else None, media_type=_TYPES[path.suffix])

    async def wait(request: Request) -> Response:
        """Answers once the game is no longer the revision that the page has."""
        loop, changed = asyncio.get_running_loop(), asyncio.Event()

        def listener() -> None:
            with suppress(RuntimeError):  # the server has stopped
                loop.call_soon_threadsafe(changed.set)

        watched.listeners.add(listener)
        try:
            if request.query_params.get("revision") == str(watched.revision):
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), MAX_WAIT)
        finally:
            watched.listeners.discard(listener)
        return _json({"revision": watched.revision, "language": watched.language})

    routes = [
        Route("/", page),
        Route("/static/{name:path}", static),
        Route("/wait", wait),
        Route("/call/{name:path}", answering(call), methods=["POST"]),
        Route("/picture/{key}.png", answering(picture)),
        Route("/icon/{name}.svg", answering(icon)),
        Route("/print/{name}", answering(pdf)),
        Route("/rulebook.html", answering(rulebook, framed=True)),
        Route("/report.{suffix}", answering(report, framed=True)),
    ]
    return Starlette(routes=[Mount(f"/{secret}", routes=routes)], middleware=[Middleware(RequestGuard, port, secret)])
