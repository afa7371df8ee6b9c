"""Which words of a source go into a pack, and in what order."""

import json
from collections.abc import Iterable
from itertools import chain, repeat

import wordfreq

from follows.resources.vectors import Vectors
from follows.text import tokens
from follows.text.spelling import plain
from tools.vectors.pack import FORMAT
from tools.vectors.sources import Source

# wordfreq ignores case. These are the shares of a word's uses that go to "The" and "THE" beside "the".
_CAPITALISED_SHARE, _CAPITALS_SHARE = 0.1, 0.01


def can_be_typed(word: str) -> bool:
    """Phrases, Google's ## for digits and possessives never reach a pack as one word."""
    return word.removesuffix(".").isalpha() or word == "'s" or list(map(plain, tokens.words(word))) == [word]


def speller(words: list[str]) -> Vectors:
    """A pack with no rows, to ask which spelling the product's own look-up would choose."""
    manifest = {"format": FORMAT, "id": "", "dimensions": 0, "chunks": [{"file": "", "rows": len(words)}]}
    files = {
        "manifest.json": json.dumps(manifest).encode(),
        "words.txt": "\n".join(words).encode(),
        "estimated.bin": bytes(-(-len(words) // 8)),
    }
    return Vectors(files.__getitem__)


def frequencies(source: Source) -> dict[str, float]:
    """How common each usable word of the source is, on wordfreq's scale."""
    words = [word for word in source.rows if can_be_typed(word)]
    if source.commonest_first:
        by_rank = sorted(wordfreq.get_frequency_dict("en").values(), reverse=True)
        return dict(zip(words, chain(by_rank, repeat(0.0)), strict=False))
    return {word: frequency(word) * _share_of_case(word, source) for word in sorted(words)}


def frequency(word: str) -> float:
    return float(wordfreq.word_frequency(word, "en"))


def _share_of_case(word: str, source: Source) -> float:
    if word.islower():
        return 1
    if word != word.capitalize() and {word.lower(), word.capitalize()} & source.rows.keys():
        return _CAPITALS_SHARE
    return _CAPITALISED_SHARE if word.lower() in source.rows else 1


def commonest_first(frequencies: dict[str, float]) -> list[str]:
    return sorted(frequencies, key=lambda word: -frequencies[word])


def choose(offered: Iterable[str], kept: set[str], budget: int) -> list[str]:
    """Every kept word, and as many of the first others as the budget has room for."""
    room = budget - len(kept)
    return [word for word in offered if word in kept or (room := room - 1) >= 0]
