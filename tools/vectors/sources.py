"""Find, download and read the word2vec model that a pack is made from."""

import hashlib
import pickle
import re
import tempfile
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pooch
import smart_open
from gensim.models import KeyedVectors
from gensim.utils import SaveLoad
from numpy.typing import NDArray

from follows.errors import FollowsError
from follows.resources.cache import cache_root


class Download(NamedTuple):
    address: str
    sha256: str


GOOGLE_NEWS = "google-news"
SAMPLE = "google-news-sample"
DOWNLOADS = {
    GOOGLE_NEWS: Download(
        "https://huggingface.co/LoganKilpatrick/GoogleNews-vectors-negative300"
        "/resolve/main/GoogleNews-vectors-negative300.bin.gz",
        "21c05ae916a67a4da59b1d006903355cced7de7da1e42bff9f0504198c748da8",
    ),
    SAMPLE: Download(
        "https://raw.githubusercontent.com/nltk/nltk_data/gh-pages/packages/models/word2vec_sample.zip",
        "d29ff84a6ceca407f8578648568c55894dac34641ceb1fa02f920264fe326b43",
    ),
}
_SAMPLE_FILE = "word2vec_sample/pruned.word2vec.txt"
# A known model gives the same pack whether it was downloaded or named by its path.
_KNOWN_FILES = {
    DOWNLOADS[GOOGLE_NEWS].sha256: GOOGLE_NEWS,
    "4403cec2c88240cfc6365b04809a242b5023bae314fbc4ed8784adddd4990a94": SAMPLE,
}
_UNREADABLE = (ValueError, EOFError, OSError, zlib.error, pickle.UnpicklingError, zipfile.BadZipFile)


class Source(NamedTuple):
    name: str
    sha256: str
    rows: Mapping[str, int]
    """The row of each word, in the file's order."""
    matrix: NDArray[np.float32]

    @property
    def commonest_first(self) -> bool:
        """word2vec and gensim sort by frequency; NLTK shuffled its sample."""
        return self.name != SAMPLE

    def unit_vectors(self, words: list[str]) -> NDArray[np.float64]:
        return unit(self.matrix[[self.rows[word] for word in words]])


def unit(matrix: NDArray[np.floating]) -> NDArray[np.float64]:
    rows = matrix.astype(np.float64)
    lengths = np.linalg.norm(rows, axis=1, keepdims=True)
    rows /= np.where(lengths == 0, 1, lengths)
    return rows


def open_source(source: str) -> Source:
    """`source` is a name in `DOWNLOADS`, a model's file, or NLTK's data folder or zip."""
    path = _download(source) if source in DOWNLOADS else Path(source).expanduser()
    if path.is_dir():
        path = _sample_in(path)
    if not path.is_file():
        raise FollowsError(f"There is no file {source}; give a path, or one of {', '.join(DOWNLOADS)}.")
    try:
        if path.suffix.lower() != ".zip":
            return _read(path)
        with zipfile.ZipFile(path) as archive, tempfile.TemporaryDirectory() as folder:
            largest = max(archive.infolist(), key=lambda member: member.file_size)
            return _read(Path(archive.extract(largest, folder)))
    except _UNREADABLE as error:
        raise FollowsError(
            f"Cannot read {path.name} as a word2vec file or a gensim model; is it whole? ({error!s:.120})"
        ) from error


def _download(name: str) -> Path:
    address, sha256 = DOWNLOADS[name]
    folder = cache_root() / "sources"
    try:
        return Path(pooch.retrieve(address, f"sha256:{sha256}", Path(address).name, folder, progressbar=True))
    except (OSError, ValueError) as error:
        cause = "its checksum differs" if "SHA256" in str(error) else type(error).__name__
        raise FollowsError(f"Cannot download {address} ({cause}); fetch a copy and give its path.") from error


def _sample_in(folder: Path) -> Path:
    places = [f"models/{_SAMPLE_FILE}", _SAMPLE_FILE, Path(_SAMPLE_FILE).name]
    for place in [*places, "models/word2vec_sample.zip", "word2vec_sample.zip"]:
        if (folder / place).is_file():
            return folder / place
    raise FollowsError(f"{folder} is a folder without NLTK's word2vec_sample; name the model's file.")


def _read(path: Path) -> Source:
    model = _load(path)
    with path.open("rb") as file:
        sha256 = hashlib.file_digest(file, "sha256").hexdigest()
    name = _KNOWN_FILES.get(sha256) or re.sub(r"[^\w-]+", "-", path.name.lstrip(".").split(".")[0])
    return Source(name, sha256, model.key_to_index, model.vectors)


def _load(path: Path) -> KeyedVectors:
    """gensim must be told the layout, and file names do not say: its own binary download ends in .gz."""
    with smart_open.open(path, "rb") as file:
        first, second = file.readline(1 << 20), file.readline(1 << 20)
    if first.startswith(pickle.PROTO):
        model = SaveLoad.load(str(path), mmap=None if path.suffix in (".gz", ".bz2") else "r")
        vectors = getattr(model, "wv", model)
        if not isinstance(vectors, KeyedVectors):
            raise ValueError(f"it holds a {type(model).__name__}")
        return vectors
    header = re.fullmatch(rb"\s*\d+\s+\d+\s*", first)
    is_text = re.fullmatch(rb"\S+(?: [-+.\deE]+){2,}\s*", second if header else first)
    if not header and not is_text:
        raise ValueError("it starts with neither a header nor a word and its numbers")
    # The original word2vec cuts long words off in the middle of a character.
    return KeyedVectors.load_word2vec_format(
        str(path), binary=not is_text, no_header=not header, unicode_errors="replace"
    )
