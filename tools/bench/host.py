"""A static host that compresses as GitHub Pages does, counts what it sends, and can be slow."""

import gzip
import threading
import time
from functools import cache, partial
from http.server import ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple

from tools.site.serve import SiteHandler

_COMPRESSED = {".html", ".css", ".js", ".mjs", ".json", ".svg", ".wasm"}
_PACKET = 32_768
_ROUND_TRIP_SECONDS = 0.02


class Sent(NamedTuple):
    time: float
    path: str
    size: int


@cache
def _gzipped(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 6)


class _Handler(SiteHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "Host"

    def do_GET(self) -> None:
        host, file = self.server, Path(self.translate_path(self.path))
        file = file / "index.html" if file.is_dir() else file
        if not file.is_file() or self.path.startswith(host.withheld):
            self.send_error(404)
            return
        if host.bits_a_second:
            time.sleep(_ROUND_TRIP_SECONDS)
        body = _gzipped(file) if file.suffix in _COMPRESSED else file.read_bytes()
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Length", str(len(body)))
        if file.suffix in _COMPRESSED:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        step = _PACKET if host.bits_a_second else max(1, len(body))
        for start in range(0, len(body), step):
            packet = body[start : start + step]
            host.wait_for_line(len(packet))
            self.wfile.write(packet)
            host.sent.append(Sent(time.time(), file.relative_to(host.folder).as_posix(), len(packet)))


class Host(ThreadingHTTPServer):
    """All connections share one line of `bits_a_second`. Paths that start as in `withheld` are not served."""

    def __init__(self, folder: Path, bits_a_second: float = 0, withheld: tuple[str, ...] = ()) -> None:
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=str(folder)))
        self.folder, self.bits_a_second, self.withheld = folder, bits_a_second, withheld
        self.url = f"http://localhost:{self.server_port}/"
        self.sent: list[Sent] = []
        self._line, self._free_at = threading.Lock(), 0.0
        for file in folder.rglob("*.*"):
            if file.suffix in _COMPRESSED:
                _gzipped(file)  # now, so that no visit waits for it
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def wait_for_line(self, size: int) -> None:
        if self.bits_a_second:
            with self._line:
                # A packet's worth of slack makes up for a thread that woke late.
                earliest = time.monotonic() - _PACKET * 8 / self.bits_a_second
                through = self._free_at = max(self._free_at, earliest) + size * 8 / self.bits_a_second
            time.sleep(max(0, through - time.monotonic()))

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()
