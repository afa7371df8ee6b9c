"""The texts whose words a pack must keep."""

from collections.abc import Iterable
from pathlib import Path

from follows.datasets import DatasetUnavailable, load
from follows.errors import FollowsError
from follows.files.decoding import read_text
from follows.gallery import PAPER

DATA_SETS = {
    "RTE-1": ("rte1-dev", "rte1-test"),
    "RTE-2": ("rte2-dev-full", "rte2-test"),
    "RTE-3": ("rte3-dev", "rte3-test"),
    "FraCaS": ("fracas",),
    "SICK": ("sick-train", "sick-trial", "sick-test"),
}
_SHIPPED_PARTS = {"rte2-dev-full": "rte2-dev"}


def kept_texts(files: Iterable[Path]) -> dict[str, list[str]]:
    """The texts of the paper, of each data set that can be had, and of the user's files."""
    corpora = {"the paper": [text for example in PAPER for text in (example.text, *example.hypotheses)]}
    for title, names in DATA_SETS.items():
        if texts := [text for name in names for text in _texts_of(name)]:
            corpora[title] = texts
    for path in files:
        try:
            with path.open("rb") as file:
                corpora.setdefault(path.name, []).append(read_text(file))
        except (OSError, FollowsError) as error:
            raise FollowsError(f"Cannot keep the words of {path}: {error}") from error
    return corpora


def _texts_of(name: str) -> list[str]:
    try:
        return [text for pair in load(name) for text in (pair.text, pair.hypothesis)]
    except DatasetUnavailable as error:
        print(f"The words of {name} are not all kept. {error}")
        return _texts_of(_SHIPPED_PARTS[name]) if name in _SHIPPED_PARTS else []
