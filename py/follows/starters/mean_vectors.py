import numpy as np

from follows import Sentence


def mean_vectors(text: Sentence, hypothesis: Sentence) -> float:
    """The paper's bag of words: the cosine between the two mean vectors."""
    a, b = text.vectors.mean(axis=0), hypothesis.vectors.mean(axis=0)
    return float(a @ b / np.sqrt((a @ a) * (b @ b)))
