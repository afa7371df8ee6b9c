"""Getting the network onto this machine: from the hub or a folder, reduced once, and kept in a cache."""

import hashlib
import os
import sys
import zlib
from pathlib import Path

from follows.errors import FollowsError
from follows.resources.cache import cache_root
from follows.resources.network import ModelUnavailableError
from follows.resources.network.published import FILES, WEIGHTS, read_published
from follows.resources.network.store import MANIFEST

REPOSITORY = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
REVISION = "6f5cf0a2b59cabb106aca4c287eed12e357e90eb"
_RECIPE = 4
"""Raise this when the output of `reduce.py` changes, so that cached copies are made again."""
_CHECKSUM = "checksum"
_PATIENCE_SECONDS = 8


def cache_folder() -> Path:
    return cache_root() / "neural"


def model_folder(model: Path | str | None = None) -> Path:
    """The folder of the reduced network, which is made on first use and again if it is damaged.

    `model`, or else FOLLOWS_MODEL, names a folder with the published files or with reduced ones.
    """
    named = model or os.environ.get("FOLLOWS_MODEL")
    source = Path(named).expanduser() if named else None
    if source and _is_whole(source):
        return source
    folder = cache_folder() / f"{_fingerprint(source) if source else REVISION[:16]}-{_RECIPE}"
    if not _is_whole(folder):
        try:
            _install(source, folder)
        except OSError as error:
            raise ModelUnavailableError(
                f"Cannot install the neural model in {folder.parent}: {error}. "
                "FOLLOWS_CACHE can name another folder."
            ) from error
    return folder


def download(repository: str = REPOSITORY, revision: str = REVISION) -> Path:
    """The folder of the published files, in the hub client's own cache. The client draws the progress bar."""
    try:
        from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url, try_to_load_from_cache

        if not all(try_to_load_from_cache(repository, name, revision=revision) for name in FILES):
            # A download retries for minutes, so one quick question comes first.
            url = hf_hub_url(repository, WEIGHTS, revision=revision)
            size = get_hf_file_metadata(url, timeout=_PATIENCE_SECONDS).size or 0
            print(f"Downloading {repository} ({size / 1e6:.0f} MB, once).", file=sys.stderr)
        paths = [hf_hub_download(repository, name, revision=revision) for name in FILES]
    except Exception as error:  # the client's errors and its transport's have no other base in common
        raise ModelUnavailableError(
            f"The neural method needs {repository}, which could not be fetched from the Hugging Face hub "
            f"({type(error).__name__}). Try again online, or put its {', '.join(FILES)} in a folder "
            "and name that with --model or FOLLOWS_MODEL."
        ) from error
    return Path(paths[0]).parent


def _fingerprint(source: Path) -> str:
    """Changes when a file of the folder does, without reading them at every start."""
    if missing := [name for name in FILES if not (source / name).is_file()]:
        cause = f"has no {', '.join(missing)}"
        if (source / MANIFEST).is_file():
            cause = "is damaged, or from another release of Follows"
        raise FollowsError(f"{source} {cause}; name a folder that holds {REPOSITORY}.")
    stats = [(source / name).stat() for name in FILES]
    identity = source.resolve(), [(stat.st_size, stat.st_mtime_ns) for stat in stats]
    return hashlib.sha256(repr(identity).encode()).hexdigest()[:16]


def _checksum(folder: Path) -> bytes:
    checksum = 0
    for path in [folder / MANIFEST, *sorted(folder.glob("*.bin"))]:
        checksum = zlib.crc32(path.read_bytes(), checksum)
    return b"%08x" % checksum


def _is_whole(folder: Path) -> bool:
    try:
        return (folder / _CHECKSUM).read_bytes() == _checksum(folder)
    except OSError:
        return False


def _install(source: Path | None, folder: Path) -> None:
    from filelock import FileLock

    from follows.resources.network.reduce import reduced_files

    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        if _is_whole(folder):
            return  # another process did the work while this one waited
        for name, data in reduced_files(read_published(source or download())):
            (folder / name).write_bytes(data)
        (folder / _CHECKSUM).write_bytes(_checksum(folder))
