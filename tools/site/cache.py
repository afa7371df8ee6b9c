"""Results of build steps, kept under .cache/ by the content of their inputs."""

import hashlib
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
CACHE = CHECKOUT / ".cache" / "site"

Input = Path | str | bytes


def files_under(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)


def fingerprint(inputs: Iterable[Input]) -> str:
    digest = hashlib.sha256()
    for item in inputs:
        if isinstance(item, Path):
            for file in files_under(item) if item.is_dir() else [item]:
                digest.update(file.relative_to(item).as_posix().encode())
                digest.update(hashlib.sha256(file.read_bytes()).digest())
        else:
            digest.update(hashlib.sha256(item.encode() if isinstance(item, str) else item).digest())
    return digest.hexdigest()[:16]


def cached(step: str, inputs: Iterable[Input], fill: Callable[[Path], object]) -> Path:
    """The folder that `fill` makes of these inputs. It appears whole, so builds may run side by side."""
    folder = CACHE / f"{step}-{fingerprint(inputs)}"
    if not folder.is_dir():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            made = Path(scratch, step)
            made.mkdir()
            fill(made)
            try:
                made.rename(folder)
            except OSError:
                if not folder.is_dir():
                    raise
    return folder
