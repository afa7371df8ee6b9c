"""The lecture's LocalLexicalMatching: the share of the hypothesis's words that the text covers.

Stop words are dropped. A text word covers a hypothesis word if they share a lemma or a sense, or if at most
three steps of one relation (kind of, part of, member of) lead from the first to the second. The lecture's
loop would count a word once for each text word that covers it; here it counts once.
"""

from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from follows.methods.batch import Batch
from follows.methods.sentences import Sentences
from follows.resources.lexicon import Lexicon
from follows.resources.lexicon.chains import CHAIN_STEPS, chain_graphs, shortest_chain
from follows.resources.lexicon.graph import Graph, Reach, union
from follows.resources.lexicon.readings import entries_of
from follows.resources.lexicon.stop_words import is_stop_word
from follows.results import Explanation, Judgement, Link, Pair
from follows.text import tokens
from follows.text.capitals import unshouted

NAME = "lexical"


class Working(NamedTuple):
    counted: tuple[int, ...]
    """The places of the hypothesis's words that are not stop words."""


class _Content:
    """The words of some sentences, without the stop words."""

    def __init__(self, sentences: Sentences, lexicon: Lexicon) -> None:
        words = list(chain.from_iterable(unshouted(sentences.words)))
        types = [word for word in dict.fromkeys(words) if not is_stop_word(word)]
        numbers = dict.fromkeys(words, -1) | {word: number for number, word in enumerate(types)}
        numbered = np.fromiter(map(numbers.__getitem__, words), np.intp, len(words))
        kept = np.flatnonzero(numbered >= 0)
        self.types, self._type_count = numbered[kept], len(types)
        self.pairs = np.repeat(np.arange(len(sentences.words)), sentences.lengths)[kept]
        self.places = kept - sentences.starts[self.pairs]
        self.identities = sentences.identities[kept]
        entries = entries_of(lexicon, types)
        # A lemma is shared whatever its part of speech; these nodes are numbered after the senses.
        self.lemmas = entries._replace(nodes=(entries.nodes >> 2) + len(lexicon.wordnet.categories))
        self.senses = entries.step(lexicon.wordnet.senses)

    def keys(self, reach: Reach) -> tuple[NDArray[np.signedinteger], NDArray[np.int64]]:
        """Each word with each node that it reaches, the node joined with the pair's number."""
        degrees = np.bincount(reach.words, minlength=self._type_count)
        graph = Graph(degrees, reach.nodes[reach.words.argsort(kind="stable")])
        words, edges = graph.edges(self.types)
        return words, graph.targets[edges].astype(np.int64) << 32 | self.pairs[words]


def _coverings(
    text: _Content, hypothesis: _Content, lexicon: Lexicon
) -> Iterator[tuple[NDArray[np.signedinteger], NDArray[np.signedinteger]]]:
    """Text words and the hypothesis words that they cover, the closest kind of match first."""
    wordnet = lexicon.wordnet
    wanted = np.zeros(len(wordnet.categories) + len(wordnet.lemmas), np.bool_)
    wanted[hypothesis.lemmas.nodes] = wanted[hypothesis.senses.nodes] = True
    chains = union(*(text.senses.chains(graph, CHAIN_STEPS) for graph in chain_graphs(lexicon).values()))
    senses = hypothesis.keys(hypothesis.senses)
    spellings = [
        (np.arange(len(side.types)), side.identities << 24 | side.pairs) for side in (text, hypothesis)
    ]
    offers = (text.keys(reach.where(wanted[reach.nodes])) for reach in (text.lemmas, text.senses, chains))
    needs = spellings[1], hypothesis.keys(hypothesis.lemmas), senses, senses
    for (givers, offered), (takers, needed) in zip((spellings[0], *offers), needs, strict=True):
        if len(offered):
            order = offered.argsort(kind="stable")
            nearest = order[offered[order].searchsorted(needed).clip(max=len(order) - 1)]
            met = offered[nearest] == needed
            yield givers[nearest[met]], takers[met]


def _match(batch: Batch) -> tuple[NDArray[np.float64], NDArray[np.intp]]:
    """The scores, and for each hypothesis word the place of a text word that covers it, or -1."""
    lexicon, size = batch.resources.lexicon, len(batch.pairs)
    text, hypothesis = _Content(batch.texts, lexicon), _Content(batch.hypotheses, lexicon)
    covers = np.full(len(hypothesis.types), -1, np.intp)
    for givers, takers in reversed(list(_coverings(text, hypothesis, lexicon))):
        covers[takers[::-1]] = text.places[givers[::-1]]
    matched = np.bincount(hypothesis.pairs[covers >= 0], minlength=size)
    partners = np.full(batch.hypotheses.lengths.sum(), -1, np.intp)
    partners[batch.hypotheses.starts[hypothesis.pairs] + hypothesis.places] = covers
    return (matched / np.bincount(hypothesis.pairs, minlength=size).clip(1)).round(6), partners


def scores(batch: Batch) -> NDArray[np.float64]:
    return batch.once(_match)[0]


def judge(batch: Batch) -> list[Judgement]:
    lexicon, threshold = batch.resources.lexicon, batch.threshold(NAME)
    signature = batch.signature(NAME, threshold=f"{threshold:g}", lexicon=lexicon.id)
    shares, partners = batch.once(_match)
    return [
        Judgement(
            pair,
            NAME,
            "entailment" if score > threshold else "not_entailment",
            score,
            signature,
            partial(_explain, lexicon, pair, partners[start:]),
            threshold,
            working=partial(_working, pair.hypothesis),
        )
        for pair, score, start in zip(
            batch.pairs, shares.tolist(), batch.hypotheses.starts.tolist(), strict=True
        )
    ]


def _working(hypothesis: str) -> Working:
    (words,) = unshouted([tokens.words(hypothesis)])
    return Working(tuple(place for place, word in enumerate(words) if not is_stop_word(word)))


def _explain(lexicon: Lexicon, pair: Pair, partners: NDArray[np.intp]) -> Explanation:
    text, hypothesis = tokens.tokens(pair.text), tokens.tokens(pair.hypothesis)
    return Explanation(
        tuple(
            Link(text[place].span, word.span, 1.0, shortest_chain(lexicon, text[place].text, word.text))
            for word, place in zip(hypothesis, partners[: len(hypothesis)].tolist(), strict=True)
            if place >= 0
        )
    )
