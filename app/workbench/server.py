"""Listens on this machine alone."""

from __future__ import annotations

import socket
from collections.abc import Callable

import uvicorn

from .bench import Bench
from .routes import application

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8470


def listening(port: int | None) -> socket.socket:
    """With none asked for, the usual one, or else any that is free. Raises OSError."""
    try:
        return socket.create_server((LOOPBACK, USUAL_PORT if port is None else port))
    except OSError:
        if port is not None:
            raise
        return socket.create_server((LOOPBACK, 0))


class Server(uvicorn.Server):
    def __init__(self, bench: Bench, listener: socket.socket) -> None:
        port = listener.getsockname()[1]
        options = {"log_level": "critical", "lifespan": "off", "ws": "none", "proxy_headers": False}
        super().__init__(uvicorn.Config(application(bench, port), timeout_graceful_shutdown=1, **options))
        self.bench, self.listener, self.address = bench, listener, f"http://{LOOPBACK}:{port}/"

    def serve_until_stopped(self, ready: Callable[[], object] = lambda: None) -> None:
        self.bench.start()
        try:
            ready()  # the socket already takes connections
            self.run([self.listener])
        finally:
            self.bench.stop()
