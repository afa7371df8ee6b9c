"""A pack of word vectors: which row a typed word gets, and what that row holds."""

import json
import struct
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from follows.errors import FollowsError
from follows.resources.products import products
from follows.resources.table import Table
from follows.text import tokens
from follows.text.capitals import is_shouted
from follows.text.language import FOREIGN_WORDS, may_be_foreign
from follows.text.spelling import american, fold, plain, unaccented

PACK_FORMAT = 1
LEFT_OUT = frozenset({"a", "and", "of", "to"})
"""Google left these four words out. Their capitalised rows are no stand-ins: `A` is mostly a grade."""

_MOST_REMEMBERED = 200_000
_LONGEST_REMEMBERED = 60
# A word's `Encoded` fields as a record, so that a text's words are joined and read without a Python loop.
_RECORD = struct.Struct("<qi?")
_RECORDS = np.dtype([("identity", "<i8"), ("row", "<i4"), ("doubtful", "?")])


class Lookup(NamedTuple):
    form: str
    """The spelling that was found, or that stands for the word if none was."""
    row: int | None
    estimated: bool


class Encoded(NamedTuple):
    """Words as numbers, one entry a word."""

    rows: NDArray[np.intp]
    """The row of each word. One that has no vector gets `Vectors.no_row`, which is all zeros."""
    identities: NDArray[np.int64]
    """Equal for spellings of one word."""
    doubtful: NDArray[np.bool_]
    """Whether the word may not be English."""


class _Memo(dict[str, bytes]):
    """A cache whose hits cost one dictionary look-up, with no Python call."""

    def __init__(self, compute: Callable[[str], bytes]) -> None:
        self._compute = compute

    def __missing__(self, key: str) -> bytes:
        value = self._compute(key)
        if len(self) > _MOST_REMEMBERED:
            self.clear()
        if len(key) <= _LONGEST_REMEMBERED:
            self[key] = value
        return value


def _encoded(joined: bytes) -> Encoded:
    records = np.frombuffer(joined, _RECORDS)
    return Encoded(records["row"].astype(np.intp), records["identity"].copy(), records["doubtful"].copy())


class Vectors:
    """Rows are decoded when first needed, so a result reads only the chunks that hold its words."""

    left_out = LEFT_OUT

    def __init__(self, read: Callable[[str], bytes]) -> None:
        self._read = read
        manifest, words, flags = map(read, ("manifest.json", "words.txt", "estimated.bin"))
        damaged = FollowsError("The vector pack is damaged or cut off; fetch or build it again.")
        try:
            self.manifest: dict[str, Any] = json.loads(manifest)
            newer = self.manifest["format"] > PACK_FORMAT
            if not newer:
                self.id = str(self.manifest["id"])
                self.words = words.decode().split("\n")
                self._files = [str(chunk["file"]) for chunk in self.manifest["chunks"]]
                self._starts = np.cumsum([0, *(int(chunk["rows"]) for chunk in self.manifest["chunks"])])
                # Left unwritten, since in the browser zeros would take up memory for rows never used.
                self._codes = np.empty((len(self.words) + 1, self.manifest["dimensions"]), np.int8)
                self._codes[-1] = 0
        except (ValueError, KeyError, TypeError) as error:
            raise damaged from error
        if newer:
            raise FollowsError(f"The vector pack has format {self.manifest['format']}; upgrade Follows.")
        self.no_row = len(self.words)
        if self._starts[-1] != self.no_row or len(flags) != -(-self.no_row // 8):
            raise damaged
        self.estimated = np.unpackbits(np.frombuffer(flags, np.uint8), count=self.no_row).view(np.bool_)
        self._is_estimate = self.estimated.tobytes()  # quicker than the array for one row
        self._rows = dict(zip(self.words, range(self.no_row), strict=True))
        self._tables: dict[int, Table] = {}
        self._to_unit = np.zeros(self.no_row + 1, np.float32)
        self._decoded = np.arange(self.no_row + 1) == self.no_row
        self._start_remembering(self._records)

    def _start_remembering(self, records: Callable[[bool, str], bytes]) -> None:
        self._words = [_Memo(partial(self._record, estimated)) for estimated in (False, True)]
        self._pieces = [_Memo(partial(records, estimated)) for estimated in (False, True)]

    def lookup(self, word: str, estimated: bool = True) -> Lookup:
        """The word as typed, in lower case, unaccented, in American spelling, with a stop, or as a name."""
        word = plain(word)
        lower = word.lower()
        if lower in self.left_out:
            return Lookup(lower, None, False)
        if found := self._first((word,), False):
            return found
        bare = unaccented(lower)
        forms = [word, lower] if word.isascii() else [word, unaccented(word), lower, bare]
        found = self._first(forms, False)
        if not found:
            forms += american(bare)
            found = self._first(forms, False) or (self._first(forms, True) if estimated else None)
        if not found and len(word) > 1:
            found = self._first([f"{word}.", word.capitalize(), bare.capitalize(), bare.upper()], False)
        return found or Lookup(word, None, False)

    def _first(self, forms: Iterable[str], estimated: bool) -> Lookup | None:
        for form in forms:
            row = self._rows.get(form)
            if row is not None and self._is_estimate[row] == estimated:
                return Lookup(form, row, estimated)
        return None

    def _record(self, estimated: bool, word: str) -> bytes:
        found = self.lookup(word, estimated)
        row = self.no_row if found.row is None else found.row
        return _RECORD.pack(hash(fold(found.form)), row, self._is_doubtful(word, found, estimated))

    def _is_doubtful(self, word: str, found: Lookup, estimated: bool) -> bool:
        known = found.row is not None or found.form in LEFT_OUT
        return may_be_foreign(word, known or (not estimated and self.lookup(word).row is not None))

    def _records_of_words(self, estimated: bool, piece: str) -> bytes:
        return b"".join(map(self._words[estimated].__getitem__, tokens.words(piece)))

    def _records(self, estimated: bool, piece: str) -> bytes:
        """Of the words between two spaces. Most such pieces are one word that the source has as it is."""
        word = piece.strip(',."()')
        if not (word.isascii() and word.isalpha()):
            return self._records_of_words(estimated, piece)
        row, lower = self._rows.get(word), word.lower()
        if row is None or self._is_estimate[row] or lower in LEFT_OUT:
            return self._words[estimated][word]
        return _RECORD.pack(hash(lower), row, lower in FOREIGN_WORDS)

    def encode(self, words: Iterable[str], estimated: bool = True) -> Encoded:
        return _encoded(b"".join(map(self._words[estimated].__getitem__, words)))

    def encode_texts(self, texts: Sequence[str], estimated: bool = True) -> tuple[Encoded, NDArray[np.intp]]:
        """The words of all the texts in one run, and how many each has.

        No word spans a space, so each piece between spaces is tokenised only the first time it is met.
        """
        records_of = self._pieces[estimated].__getitem__
        distinct = {
            text: b"".join([self._words[estimated][word.lower()] for word in tokens.words(text)])
            if is_shouted(text)
            else b"".join(map(records_of, text.split()))
            for text in set(texts)
        }
        joined = list(map(distinct.__getitem__, texts))
        return _encoded(b"".join(joined)), np.fromiter(map(len, joined), np.intp) // _RECORD.size

    def _decode(self, rows: NDArray[np.intp]) -> None:
        if self._decoded[rows].all():
            return
        wanted = np.zeros(self.no_row + 1, np.bool_)
        wanted[rows] = True
        missing = np.flatnonzero(wanted & ~self._decoded)
        for chunk, part in enumerate(np.split(missing, missing.searchsorted(self._starts[1:-1]))):
            if len(part):
                table, within = self._table(chunk), part - self._starts[chunk]
                codes = self._codes[part] = table.codes(within)
                lengths = np.sqrt(np.einsum("ik,ik->i", codes, codes, dtype=np.int32).clip(1))
                self._to_unit[part] = np.sign(table.scales[within, 0]) / lengths
                self._decoded[part] = True

    def _table(self, chunk: int) -> Table:
        if chunk not in self._tables:
            name = self._files[chunk]
            table = Table(self._read(name), name)
            rows, columns = self._starts[chunk + 1] - self._starts[chunk], self._codes.shape[1]
            if (table.rows, table.columns, table.group) != (rows, columns, columns) or table.bits > 8:
                raise FollowsError(f"{name} does not belong to this vector pack; fetch or build it again.")
            self._tables[chunk] = table
        return self._tables[chunk]

    def whole(self, rows: NDArray[np.intp]) -> NDArray[np.float32]:
        """Rows as whole numbers. Their dot products are exact in float32, and so alike on every machine."""
        self._decode(rows)
        return self.decoded(rows)

    def decoded(self, rows: NDArray[np.intp]) -> NDArray[np.float32]:
        """`whole`, without the check, for rows that have been through it or through `to_unit`."""
        return self._codes.take(rows, axis=0).astype(np.float32)

    def to_unit(self, rows: NDArray[np.intp]) -> NDArray[np.float32]:
        """What each whole row must be multiplied by to have length 1."""
        self._decode(rows)
        return self._to_unit[rows]

    def unit(self, rows: NDArray[np.intp]) -> NDArray[np.float32]:
        return self.whole(rows) * self.to_unit(rows)[:, None]

    def neighbours(self, word: str, count: int = 8, estimated: bool = True) -> list[tuple[str, float]]:
        """The words nearest to a word, without its own other spellings. This reads the whole pack."""
        form, row, _ = self.lookup(word, estimated)
        if row is None:
            return []
        target = self.unit(np.array([row]))
        parts = np.array_split(np.arange(self.no_row), self.no_row // 2048 + 1)
        cosines = np.concatenate([products(self.whole(p), target)[:, 0] * self.to_unit(p) for p in parts])
        nearest: dict[str, tuple[str, float]] = {}
        for other in np.argsort(-cosines, kind="stable"):
            key = fold(self.words[other])
            if key != fold(form) and (estimated or not self.estimated[other]):
                nearest.setdefault(key, (self.words[other], round(float(cosines[other]), 4)))
                if len(nearest) >= count:
                    break
        return list(nearest.values())
