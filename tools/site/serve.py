"""A plain file server for a built site, on this machine only."""

import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any


class SiteHandler(SimpleHTTPRequestHandler):
    # Windows' registry may call JavaScript plain text, which browsers refuse to run.
    extensions_map = {".js": "text/javascript"}  # noqa: RUF012

    def handle(self) -> None:
        with suppress(ConnectionError):  # the visitor left during a download
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class _Server(ThreadingHTTPServer):
    # On Windows, reusing an address means taking a port on which another program is listening.
    allow_reuse_address = sys.platform != "win32"


def open_server(site: Path, port: int = 0) -> ThreadingHTTPServer:
    """A server that is listening but not yet serving. If `port` is taken, it has a free one."""
    handler = partial(SiteHandler, directory=str(site))
    try:
        return _Server(("127.0.0.1", port), handler)
    except OSError:
        return _Server(("127.0.0.1", 0), handler)
