"""The site's files and modules, which reach the worker bundle by bundle while Python is already running."""

import importlib
import json
import sys
import zlib
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any

from follows.errors import FollowsError, NotLoadedError

ROOT = "/site"
INDEX = "index.json"
LIBRARY = "library"
"""The bundle with the parts of the standard library and NumPy that a verdict does not need."""

_GZIP = 16 + zlib.MAX_WBITS


class Arrivals:
    """Raises `NotLoadedError` with a bundle's name for whatever is in a bundle that has not arrived.

    It goes first on `sys.meta_path`, so that an early import waits instead of failing or falling back.
    """

    def __init__(self, root: Path) -> None:
        self._root = root
        index = json.loads((root / INDEX).read_bytes())
        self._files: dict[str, str] = index["files"]
        self._modules: dict[str, str] = index["modules"]
        self._wheels: dict[str, list[str]] = index["wheels"]
        self._arrived: set[str] = set()
        self._singles: dict[str, Callable[[], Any]] = {}

    def read(self, name: str) -> bytes:
        bundle = self._files.get(name)
        self._await(bundle)
        if bundle in self._singles:
            return zlib.decompress(self._singles[bundle]().to_bytes(), wbits=_GZIP)
        try:
            return (self._root / name).read_bytes()
        except FileNotFoundError:
            raise FollowsError(f"This site was built without {name}.") from None

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        bundle = self._modules.get(name)
        if bundle in self._wheels:
            self._await(LIBRARY)  # micropip needs it
        self._await(bundle)

    def receive(self, bundle: str, read: Callable[[], Any] | None = None) -> Coroutine[Any, Any, None] | None:
        """Note that a bundle's files have been written. Wheels among them count once they are installed.

        A bundle of one large file is not written: `read` gives it, gzipped, in a JavaScript buffer.
        """
        if read:
            self._singles[bundle] = read
        else:
            sys.path_importer_cache.clear()  # importlib.invalidate_caches would import much more
        if bundle in self._wheels:
            return self._install(bundle)
        self._arrived.add(bundle)
        return None

    async def _install(self, bundle: str) -> None:
        micropip = importlib.import_module("micropip")
        await micropip.install([f"emfs:{self._root / wheel}" for wheel in self._wheels[bundle]], deps=False)
        self._arrived.add(bundle)

    def _await(self, bundle: str | None) -> None:
        if bundle and bundle not in self._arrived:
            raise NotLoadedError(bundle)


def forget_half_imported(before: set[str]) -> None:
    """Drop new modules whose package failed to import, or its next import would not have them."""
    for name in sorted(sys.modules.keys() - before):
        package = name.rpartition(".")[0]
        if package and package not in sys.modules:
            del sys.modules[name]
