"""The paper's two methods against gensim and Biopython, on real pairs."""

from itertools import pairwise

import numpy as np
import pytest
from Bio import Align
from Bio.Align import substitution_matrices
from gensim.models import KeyedVectors

import follows
from follows import datasets
from follows.text.tokens import spans, words

PAIRS = [pair for pair in datasets.load("rte3-dev")[::8] if not pair.hypothesis.istitle()]


def test_bag_of_words_is_gensims_n_similarity(resources):
    vectors = resources.vectors
    for pair, judgement in zip(PAIRS, follows.score(PAIRS, "bag-of-words"), strict=True):
        text, hypothesis = (
            [f for f in map(vectors.lookup, words(side)) if f.row is not None] for side in pair[:2]
        )
        rows = {found.form: found.row for found in text + hypothesis}
        model = KeyedVectors(vectors.manifest["dimensions"])
        model.add_vectors(list(rows), vectors.unit(np.array(list(rows.values()))))
        expected = model.n_similarity([found.form for found in text], [found.form for found in hypothesis])
        assert judgement.score == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize("gap", [0, 0.01, 0.1, 0.4])
def test_alignment_is_as_good_as_biopythons(similarities, resources, gap):
    for pair, judgement in zip(PAIRS, follows.score(PAIRS, "alignment", gap=gap), strict=True):
        text, hypothesis = spans(pair.text), spans(pair.hypothesis)
        both = words(pair.text) + words(pair.hypothesis)
        letters = "".join(chr(0x100 + place) for place in range(len(both)))
        grid = similarities(resources.vectors, both, both).astype(float)
        aligner = Align.PairwiseAligner(mode="global", open_gap_score=-gap, extend_gap_score=0)
        aligner.substitution_matrix = substitution_matrices.Array(letters, 2, grid)
        links = [(text.index(link.text), hypothesis.index(link.hypothesis)) for link in judgement.links]
        corners = [(-1, -1), *links, (len(text), len(hypothesis))]
        runs = sum((b[0] - a[0] > 1) + (b[1] - a[1] > 1) for a, b in pairwise(corners))
        expected = aligner.score(letters[: len(text)], letters[len(text) :])
        assert judgement.score * len(hypothesis) - gap * runs == pytest.approx(expected, abs=1e-4)
