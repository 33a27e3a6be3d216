"""Listens on this machine alone, at an address with a secret that is new each time."""

from __future__ import annotations

import socket
from collections.abc import Callable
from secrets import token_hex

import uvicorn

from ..watched_game import WatchedGame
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
    def __init__(self, watched: WatchedGame, listener: socket.socket) -> None:
        port, secret = listener.getsockname()[1], token_hex(16)
        # A log of requests would hold the secret.
        options = {"log_level": "critical", "access_log": False}
        options |= {"lifespan": "off", "ws": "none", "proxy_headers": False, "timeout_graceful_shutdown": 1}
        super().__init__(uvicorn.Config(application(watched, port, secret), **options))
        self.watched, self.listener, self.address = watched, listener, f"http://{LOOPBACK}:{port}/{secret}/"

    def serve_until_stopped(self, ready: Callable[[], object] = lambda: None) -> None:
        self.watched.start()
        try:
            ready()  # the socket already takes connections
            self.run([self.listener])
        finally:
            self.watched.stop()
