from itertools import pairwise

from follows import Sentence


def bigram_overlap(text: Sentence, hypothesis: Sentence) -> float:
    """The share of the hypothesis's pairs of neighbours that the text has too."""
    known = set(pairwise(word.lower() for word in text.words))
    wanted = list(pairwise(word.lower() for word in hypothesis.words))
    return sum(bigram in known for bigram in wanted) / max(1, len(wanted))
