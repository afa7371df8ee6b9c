"""Every reading of a list of words, weighted by how plausible it is out of context."""

from collections.abc import Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from follows.resources.lexicon import Lexicon
from follows.resources.lexicon.columns import Integers
from follows.resources.lexicon.graph import Reach
from follows.resources.lexicon.wordnet import CAPITALISED

_NAME_IN_LOWER_CASE = 0.4


def entries_of(lexicon: Lexicon, words: Sequence[str]) -> Reach:
    """Each word's commonest entry has weight 1."""
    ids = list(map(lexicon.entry_ids, words))
    owners = np.repeat(np.arange(len(words)), np.fromiter(map(len, ids), np.intp, len(ids)))
    entries = np.fromiter(chain.from_iterable(ids), np.intp, len(owners))
    counts = lexicon.wordnet.entry_counts[entries].astype(np.float32) + 1
    return Reach(owners, entries, np.sqrt(np.sqrt(_shares(counts, owners, len(words)))))


def readings_of(lexicon: Lexicon, words: Sequence[str], entries: Reach) -> Reach:
    """An entry's commonest reading has the entry's weight."""
    wordnet = lexicon.wordnet
    sources, readings = wordnet.senses.edges(entries.nodes)
    owners, nodes = entries.words[sources], entries.nodes[sources]
    ranks = readings - wordnet.senses.ends[nodes] + wordnet.senses.degrees[nodes]
    counts = (wordnet.counts[readings] + 2 / (ranks + 1)).astype(np.float32)
    weights = entries.weights[sources] * np.sqrt(_shares(counts, sources, len(entries.nodes)))
    lower = np.fromiter(map(str.islower, words), np.bool_, len(words))
    weights[lower[owners] & (wordnet.flags[readings] & CAPITALISED != 0)] *= _NAME_IN_LOWER_CASE
    return Reach(owners, readings, weights)


def _shares(counts: NDArray[np.float32], groups: Integers, size: int) -> NDArray[np.float32]:
    """Each count over the largest of its group."""
    largest = np.zeros(size, np.float32)
    np.maximum.at(largest, groups, counts)
    return counts / largest[groups]
