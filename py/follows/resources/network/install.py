"""Getting the network onto this machine: from the hub or a folder, reduced once, and kept in a cache."""

import hashlib
import os
import sys
import tempfile
from pathlib import Path

from follows.errors import FollowsError
from follows.resources.cache import cache_root
from follows.resources.network.published import CONFIG, FILES, read_published
from follows.resources.network.reduce import RECIPE, reduced_files
from follows.resources.network.store import MANIFEST, VOCABULARY

REPOSITORY = "cross-encoder/nli-deberta-v3-xsmall"
REVISION = "a150876415327c80daeff35ca6f68f5ed8cf5c24"
_PATIENCE_SECONDS = 8


def cache_folder() -> Path:
    return cache_root() / "neural"


def model_folder(model: Path | str | None = None) -> Path:
    """The folder of the reduced network, which is made on first use.

    `model`, or else FOLLOWS_MODEL, names a folder with the published files or with reduced ones.
    """
    named = model or os.environ.get("FOLLOWS_MODEL")
    source = Path(named).expanduser() if named else None
    if source and (source / MANIFEST).is_file() and (source / VOCABULARY).is_file():
        return source
    folder = cache_folder() / f"{_fingerprint(source) if source else REVISION[:16]}-{RECIPE}"
    if not (folder / MANIFEST).is_file():
        try:
            _install(source, folder)
        except OSError as error:
            raise FollowsError(
                f"Cannot install the neural model in {folder.parent}: {error}. "
                "FOLLOWS_CACHE can name another folder."
            ) from error
    return folder


def download() -> Path:
    """The folder of the published files, in the hub client's own cache."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url, try_to_load_from_cache

    try:
        if not all(try_to_load_from_cache(REPOSITORY, name, revision=REVISION) for name in FILES):
            # A download retries for minutes, so one quick question comes first.
            get_hf_file_metadata(hf_hub_url(REPOSITORY, CONFIG, revision=REVISION), timeout=_PATIENCE_SECONDS)
            print(f"Downloading {REPOSITORY} (292 MB, once).", file=sys.stderr)
        paths = [hf_hub_download(REPOSITORY, name, revision=REVISION) for name in FILES]
    except Exception as error:  # the client's errors and its transport's have no other base in common
        raise FollowsError(
            f"The neural method needs {REPOSITORY}, which could not be fetched from the Hugging Face hub "
            f"({type(error).__name__}). Try again online, or put its {', '.join(FILES)} in a folder "
            "and name that with --model or FOLLOWS_MODEL."
        ) from error
    return Path(paths[0]).parent


def _fingerprint(source: Path) -> str:
    """Changes when a file of the folder does, without reading 283 MB at every start."""
    if missing := [name for name in FILES if not (source / name).is_file()]:
        raise FollowsError(f"{source} has no {', '.join(missing)}; name a folder that holds {REPOSITORY}.")
    stats = [(source / name).stat() for name in FILES]
    identity = source.resolve(), [(stat.st_size, stat.st_mtime_ns) for stat in stats]
    return hashlib.sha256(repr(identity).encode()).hexdigest()[:16]


def _install(source: Path | None, folder: Path) -> None:
    from filelock import FileLock

    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")), tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        if (folder / MANIFEST).is_file():
            return  # another process did the work while this one waited
        # The manifest comes last and each file arrives whole, so a folder that has one is complete.
        for name, data in reduced_files(read_published(source or download())):
            Path(scratch, name).write_bytes(data)
            Path(scratch, name).replace(folder / name)
