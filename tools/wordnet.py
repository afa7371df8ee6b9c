"""Export WordNet's database files to the lexicon: python -m tools.wordnet FOLDER [--out FILE]."""

import argparse
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, get_args

import numpy as np

from follows.resources.lexicon.columns import Integers, write_columns
from follows.resources.lexicon.wordnet import CAPITALISED, HEADS_ITS_SENSE, Pointer, WordPointer

FILES = ("noun", "verb", "adj", "adv")
PART_OF_SPEECH = {"n": 0, "v": 1, "a": 2, "s": 2, "r": 3}
SYMBOLS = {
    **{"@": "hypernym", "@i": "instance_of", "#p": "part_of", "#m": "member_of", "#s": "substance_of"},
    **{"&": "similar", "*": "entails", ">": "causes", "=": "attribute"},
    **{"!": "antonym", "+": "derivation", "\\": "pertainym"},
}

Key = tuple[int, int]
"""A synset's part of speech and its offset in that data file."""


class Synset(NamedTuple):
    category: int
    satellite: bool
    words: list[str]
    pointers: list[tuple[str, Key, int, int]]
    """Name, target and, for a pointer between words, their places in the two synsets counted from 1."""


def _records(path: Path) -> Iterator[list[str]]:
    for line in path.read_text(encoding="utf-8").splitlines():
        if not line.startswith(" "):
            yield line.partition("|")[0].split()


def _plain(word: str) -> str:
    return word.partition("(")[0].replace("_", " ")


def read_synsets(folder: Path) -> dict[Key, Synset]:
    synsets = {}
    for part, name in enumerate(FILES):
        for offset, category, kind, size, *rest in _records(folder / f"data.{name}"):
            end = 2 * int(size, 16)
            fields = rest[end + 1 : end + 1 + 4 * int(rest[end])]
            pointers = [
                (SYMBOLS[symbol], (PART_OF_SPEECH[pos], int(target)), int(ends[:2], 16), int(ends[2:], 16))
                for symbol, target, pos, ends in zip(*(fields[i::4] for i in range(4)), strict=True)
                if symbol in SYMBOLS
            ]
            words = [_plain(word) for word in rest[:end:2]]
            synsets[part, int(offset)] = Synset(int(category), kind == "s", words, pointers)
    return synsets


def read_index(folder: Path) -> dict[str, list[Key]]:
    """Each lemma's synsets, by part of speech and then commonest first."""
    index: dict[str, list[Key]] = defaultdict(list)
    for part, name in enumerate(FILES):
        for lemma, _, size, *rest in _records(folder / f"index.{name}"):
            index[_plain(lemma)] += [(part, int(offset)) for offset in rest[-int(size) :]]
    return dict(sorted(index.items()))


def read_counts(folder: Path) -> dict[tuple[str, Key], int]:
    counts = {}
    for key, offset, _, count in _records(folder / "index.sense"):
        lemma, place = key.split("%")
        counts[_plain(lemma), (PART_OF_SPEECH[" nvars"[int(place[0])]], int(offset))] = int(count)
    return counts


def read_exceptions(folder: Path) -> dict[str, str]:
    stems: dict[str, list[str]] = defaultdict(list)
    for part, name in enumerate(FILES):
        for form, *lemmas in _records(folder / f"{name}.exc"):
            stems[_plain(form)] += [f"{part}{_plain(lemma)}" for lemma in lemmas]
    return {form: ",".join(stems[form]) for form in sorted(stems)}


def _integers(values: Iterable[int]) -> Integers:
    return np.fromiter(values, np.int64)


def _pointer_columns(
    synsets: dict[Key, Synset], senses: dict[Key, int], readings: dict[tuple[str, Key], int]
) -> dict[str, Integers]:
    edges: dict[str, set[tuple[int, int]]] = {name: set() for name in SYMBOLS.values()}
    for key, synset in synsets.items():
        for name, target, source_word, target_word in synset.pointers:
            if name in get_args(Pointer):
                if name != "similar" or synset.satellite:
                    edges[name].add((senses[key], senses[target]))
            elif source_word:
                source = readings[synset.words[source_word - 1].lower(), key]
                edges[name].add((source, readings[synsets[target].words[target_word - 1].lower(), target]))
    columns = {}
    for name, pairs in edges.items():
        sources, targets = np.array(sorted(pairs), np.int64).reshape(-1, 2).T
        between_words = name in get_args(WordPointer)
        if between_words:
            targets = ((targets - sources) << 1) ^ ((targets - sources) >> 63)
        columns[f"{name}.degrees"] = np.bincount(
            sources, minlength=len(readings if between_words else senses)
        )
        columns[name] = targets
    return columns


def _flags(lemma: str, synset: Synset) -> int:
    spelling = next(word for word in synset.words if word.lower() == lemma)
    return CAPITALISED * (spelling != lemma) | HEADS_ITS_SENSE * (spelling == synset.words[0])


def export(folder: Path, source: str = "WordNet 3.0") -> bytes:
    synsets, index = read_synsets(folder), read_index(folder)
    counts, exceptions = read_counts(folder), read_exceptions(folder)
    listed = [(lemma, key) for lemma, keys in index.items() for key in keys]
    readings = {reading: number for number, reading in enumerate(listed)}
    senses: dict[Key, int] = {}
    back = []
    for _, key in listed:
        back.append(len(senses) - senses[key] if key in senses else 0)
        senses.setdefault(key, len(senses))
    entries = _integers(4 * place + part for place, keys in enumerate(index.values()) for part, _ in keys)
    return write_columns(
        source,
        {
            "licence": (folder / "LICENSE").read_text(encoding="utf-8").splitlines(),
            "lemmas": list(index),
            "irregular": list(exceptions),
            "regular": list(exceptions.values()),
            "senses.degrees": np.bincount(entries, minlength=4 * len(index)),
            "senses": _integers(back),
            "counts": _integers(counts.get(reading, 0) for reading in listed),
            "flags": _integers(_flags(lemma, synsets[key]) for lemma, key in listed),
            "categories": _integers(synsets[key].category for key in senses),
            "category_names": [name for _, name, _ in _records(folder / "lexnames")],
            **_pointer_columns(synsets, senses, readings),
        },
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="WordNet 3.0's dict folder, or NLTK's corpora/wordnet")
    parser.add_argument("--out", type=Path, default=Path("py/follows/data/lexicon.bin"))
    arguments = parser.parse_args()
    try:
        size = arguments.out.write_bytes(export(arguments.folder))
    except OSError as error:
        parser.error(f"{error.filename}: {error.strerror}")
    print(f"{arguments.out}: {size:,} bytes")


if __name__ == "__main__":
    main()
