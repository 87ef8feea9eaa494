"""Listening on a port."""

import errno
import logging
import socket
import sys
from contextlib import suppress

import uvicorn
from fastapi import FastAPI

from unslant.results import SettingsError


def listen(host: str, port: int) -> socket.socket:
    try:
        bound = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, UnicodeError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise SettingsError(f"port {port} is in use; name another with --port, or 0 for any free one") from None
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0].lower()
        raise SettingsError(f"cannot listen on {host}, port {port}: {cause}") from None
    # Without this, which connections inherit, a reply's body waits 40 ms for its headers to be acknowledged.
    bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return bound


def url_of(bound: socket.socket) -> str:
    """Where a browser on this machine finds it."""
    host, port, *_ = bound.getsockname()
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def server_for(app: FastAPI) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=False,
        ws="none",
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)


def run(app: FastAPI, bound: socket.socket) -> None:
    """Serve until interrupted. It takes over the process's logging and thread switching."""
    # The warnings of our library, and of those that read files, can quote the text.
    logging.disable(logging.WARNING)
    # A short request gives up the interpreter dozens of times, and a long one would keep it for 5 ms at each.
    sys.setswitchinterval(0.001)
    with suppress(KeyboardInterrupt):
        server_for(app).run([bound])
