"""Where data comes from outside the browser: the package's own pack, or folders that the user names."""

import os
from functools import cache, lru_cache
from pathlib import Path

from follows.errors import FollowsError
from follows.resources import Resources

Folder = str | os.PathLike[str] | None

PACKAGE_DATA = Path(__file__).parent.parent / "data"

in_the_page: Resources | None = None
"""What stands in for the package's files where the workbench runs a user's code."""


def default_pack() -> Path:
    """A wheel carries the pack inside the package; a checkout has it at the top."""
    installed = PACKAGE_DATA / "vectors"
    return installed if installed.is_dir() else PACKAGE_DATA.parents[2] / "vectors"


def open_resources(vectors: Folder = None, model: Folder = None) -> Resources:
    """Resources for a pack and a neural model. The same folders give the same object, already decoded."""
    if in_the_page and vectors is None:
        return in_the_page
    if not isinstance(vectors, str | os.PathLike | None):
        raise FollowsError(
            f"The vectors are a {type(vectors).__name__}; give a pack's folder. To judge, score or evaluate "
            "by likeness, a KeyedVectors or a mapping of words to arrays will do too."
        )
    pack = default_pack() if vectors is None else Path(vectors).absolute()
    try:
        built = (pack / "manifest.json").stat().st_mtime_ns
    except OSError:
        raise FollowsError(
            f"{pack} is not a vector pack: it has no manifest.json. Build one with npm run vectors."
        ) from None
    return _open(pack, built, None if model is None else Path(model).absolute())


@lru_cache(maxsize=4)
def _open(pack: Path, built: int, model: Path | None) -> Resources:
    """`built` is only part of the key, so that a pack rebuilt in place is read afresh."""

    @cache
    def network() -> Path:
        from follows.resources.network.install import model_folder

        return model_folder(model)

    def read(name: str) -> bytes:
        kind, _, file = name.partition("/")
        path = (network() if kind == "neural" else PACKAGE_DATA if kind == "package" else pack) / file
        try:
            return path.read_bytes()
        except OSError as error:
            raise FollowsError(f"Cannot read {path}: {error.strerror}. Build or install it again.") from error

    return Resources(read)
