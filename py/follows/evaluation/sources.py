"""The things that can be evaluated: a data set, one of the paper's experiments, a file, or pairs."""

from collections.abc import Callable, Iterable
from functools import partial
from os import PathLike
from pathlib import Path
from typing import BinaryIO, NamedTuple, cast

from follows import files
from follows.datasets import DATASETS, load
from follows.errors import FollowsError
from follows.evaluation import presets
from follows.evaluation.exposure import Overlap, Read, dataset_exposure
from follows.evaluation.presets import PRESETS, Preset
from follows.methods import Method
from follows.results import Pair
from follows.settings import Settings

Given = str | PathLike[str] | BinaryIO | files.Rows


class Source(NamedTuple):
    name: str
    pairs: Iterable[Pair]
    account: files.Report
    """Complete, like `exposure`, only once the pairs have been read."""
    exposure: Callable[[Method], str | None]
    preset: Preset | None = None
    claims: bool = False
    """Whether the pairs are judged as `follows check` judges a claim."""

    @property
    def settings(self) -> Settings:
        return presets.SETTINGS if self.preset else Settings()


def named_source(name: str, read: Read = None) -> Source:
    preset, account = PRESETS.get(name), files.Report()
    dataset = preset.dataset if preset else name
    pairs = load(dataset, read, account)
    exposure = partial(dataset_exposure, dataset=DATASETS[dataset])
    return Source(
        name, preset.choose(pairs) if preset else pairs, account, exposure, preset, DATASETS[dataset].claims
    )


def users_source(name: str, pairs: Iterable[Pair], account: files.Report, read: Read = None) -> Source:
    overlap = Overlap(read)
    return Source(name, map(overlap.see, pairs), account, overlap.exposure)


def open_source(given: Given, choices: files.Choices | None = None) -> Source:
    """A name wins over a file that happens to have it; ./fracas names the file."""
    if isinstance(given, str) and (given in DATASETS or given in PRESETS):
        if choices and choices != files.Choices():
            raise FollowsError(f"{given} is a data set, so it takes no choice of columns or labels.")
        return named_source(given)
    account = files.Report()
    if isinstance(given, str | PathLike):
        path = Path(given)
        if not path.exists() or path.is_dir():
            names = ", ".join([*DATASETS, *PRESETS])
            raise FollowsError(f"{str(given)!r} is neither a file nor a data set; the data sets are {names}.")
        return users_source(path.name, files.read_pairs(path, choices, account), account)
    if callable(getattr(given, "read", None)):
        return users_source("the input", files.read_pairs(cast(BinaryIO, given), choices, account), account)
    if not isinstance(given, Iterable):
        raise FollowsError(f"Cannot evaluate {given!r:.60}; give a data set's name, a path or pairs.")
    return users_source("the pairs", files.given_pairs(given, choices, account), account)
