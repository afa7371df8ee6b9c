"""Where a data set's files come from: the package, the folder FOLLOWS_DATA, or a pinned download."""

import json
import os
from functools import cache
from pathlib import Path

from follows.errors import FollowsError
from follows.resources.cache import cache_root

_PATIENCE = 3
"""Seconds to wait for a server that says nothing."""


class DatasetUnavailable(FollowsError):
    """A data file is not here and cannot be had. The message says how to add it."""


@cache
def pinned_files() -> dict[str, dict[str, str]]:
    """The address and the SHA-256 of each file that is not shipped."""
    pins: dict[str, dict[str, str]] = json.loads(Path(__file__).with_name("pinned.json").read_bytes())
    return pins


def fetch(path: str) -> Path:
    """A checked copy of a file such as "fracas/fracas.xml". With FOLLOWS_DATA set, nothing is downloaded."""
    if path.startswith("rte/") and (shipped := Path(__file__).parents[1] / "data" / path).is_file():
        return shipped
    if path not in pinned_files():
        raise FollowsError(f"{path!r} is not one of the pinned data files.")
    pin = pinned_files()[path]
    if folder := os.environ.get("FOLLOWS_DATA"):
        return _checked(Path(folder).expanduser() / path, **pin)
    return _downloaded(path, **pin)


def _checked(file: Path, address: str, sha256: str) -> Path:
    import hashlib

    if not file.is_file():
        problem = "is missing"
    elif hashlib.sha256(file.read_bytes()).hexdigest() != sha256:
        problem = "is not the pinned file"
    else:
        return file
    raise DatasetUnavailable(f"{file} {problem}; save {address} there, or unset FOLLOWS_DATA to download it.")


def _downloaded(path: str, address: str, sha256: str) -> Path:
    try:
        import pooch

        pooch.get_logger().setLevel("WARNING")
        file = cache_root() / "data" / path
        downloader = pooch.HTTPDownloader(timeout=_PATIENCE)
        pooch.retrieve(address, f"sha256:{sha256}", file.name, file.parent, downloader=downloader)
    except (OSError, ValueError, ImportError) as error:
        cause = "it is not the pinned file" if type(error) is ValueError else type(error).__name__
        raise DatasetUnavailable(
            f"Could not download {address} ({cause}); "
            f"save it as {path} in a folder, and set FOLLOWS_DATA to that folder."
        ) from error
    return file
