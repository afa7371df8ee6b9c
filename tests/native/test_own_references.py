"""The library beside pandas, gensim and NLTK."""

import numpy as np
import pandas as pd
import pytest

import follows
from follows import datasets
from follows.methods.own import best_threshold
from follows.starters.edit_distance import edit_distance
from follows.starters.overlap import overlap
from follows.text import tokens


def test_results_make_a_tidy_frame():
    given = pd.DataFrame({"premise": ["A dog runs."] * 2, "hypothesis": ["A dog runs.", "Taxes fell."]})
    given["Gold label"] = ["yes", "no"]
    frame = pd.DataFrame(follows.score(given, ["alignment", overlap]))
    table = frame.pivot(index="hypothesis", columns="method", values="verdict")
    assert table.to_numpy().tolist() == [["entailment"] * 2, ["not_entailment"] * 2]
    assert frame.label.tolist() == ["yes", "yes", "no", "no"]
    assert all(map(pd.api.types.is_scalar, frame.to_numpy().ravel()))
    rivals = follows.judge("A dog runs.", ["A dog runs.", "Taxes fell."])
    assert list(pd.DataFrame(rivals)) == list(frame)


def test_keyed_vectors_give_gensims_own_similarities():
    from gensim.models import KeyedVectors

    pairs = datasets.load("rte3-dev")
    words = sorted({word for pair in pairs for word in tokens.words(f"{pair.text} {pair.hypothesis}")})
    vectors = KeyedVectors(1200)
    vectors.add_vectors(words, np.random.default_rng(0).normal(size=(len(words), 1200)))
    text, hypothesis = ["the", "city", "of", "oil"], ["a", "city"]
    result = follows.judge(" ".join(text), " ".join(hypothesis), "alignment", vectors=vectors)
    expected = [[vectors.similarity(one, other) for one in text] for other in hypothesis]
    assert result.working.similarities == pytest.approx(np.array(expected), abs=2e-6)
    report = follows.evaluate(pairs, "bag-of-words", vectors=vectors)
    cosines = [result.score for result in follows.score(pairs, "bag-of-words", vectors=vectors, threshold=0)]
    fitted = best_threshold(cosines, [pair.label == "entailment" for pair in pairs])
    assert report["bag-of-words"].threshold == fitted and "fitted on RTE-3 dev" in str(report)


def test_the_edit_distance_starter_agrees_with_nltk():
    nltk = pytest.importorskip("nltk")
    for result in follows.score(datasets.load("rte3-dev")[:40], edit_distance, threshold=0):
        text, hypothesis = (tokens.words(side.lower()) for side in result.pair[:2])
        assert (1 - result.score) * len(text + hypothesis) == pytest.approx(
            nltk.edit_distance(text, hypothesis)
        )
