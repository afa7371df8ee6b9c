"""For each key word of a hypothesis, the word of the text that best supports it."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from math import log
from typing import NamedTuple

import numpy as np

from follows.methods.batch import Batch
from follows.methods.features.words import Word, key_words
from follows.resources import Resources
from follows.resources.lexicon.relations import (
    FULL_STRENGTH,
    RELATION_BITS,
    RELATION_MASK,
    Relation,
    Walks,
    relation_codes,
)
from follows.resources.products import products
from follows.syntax.parser import Parser
from follows.syntax.tree import Sentence

SUPPORTED = 0.5
"""From this support on, a word counts as found."""
_SUPPORT = {
    Relation.FORM: 1.0, Relation.SYNONYM: 1.7, Relation.DERIVED: 1.3, Relation.HYPERNYM: 1.9,
    Relation.PART_OF: 1.3, Relation.ENTAILS: 1.2,
}  # fmt: skip
"""What the strength of a relation in WordNet is multiplied by. The other relations give no support."""
_PAIRS_AT_ONCE = 100
_UNDOING_PARTS = frozenset({"non", "anti", "ex", "un", "free", "would"})


class Match(NamedTuple):
    word: Word
    """Of the text."""
    relation: Relation
    support: float
    similarity: float


class Comparison(NamedTuple):
    """Only the sentences of the text that bear on the hypothesis are in it, so no other can sway a verdict."""

    sentences: list[Sentence]
    text: list[Word]
    hypothesis: list[Word]
    related: dict[Word, list[Match]]
    """For each word of the hypothesis, every word of the text that is related to it in any way."""
    matches: dict[Word, Match]
    """The words of the hypothesis that are supported."""
    nearest: dict[Word, float]
    """The highest cosine of each word of the hypothesis with a word of the text that supports no other."""
    weights: dict[Word, float]
    """Rare words count for more."""


def _word_cache(resources: Resources) -> Callable[[Sentence], list[Word]]:
    return lru_cache(4000)(partial(key_words, lexicon=resources.lexicon))


def compare(batch: Batch) -> Iterator[Comparison]:
    parses = batch.resources.shared(Parser).parse_all([side for pair in batch.pairs for side in pair[:2]])
    for start in range(0, len(parses), 2 * _PAIRS_AT_ONCE):
        some = parses[start : start + 2 * _PAIRS_AT_ONCE]
        yield from _compare(some[::2], some[1::2], batch.resources)


def _compare(
    texts: Sequence[list[Sentence]], hypotheses: Sequence[list[Sentence]], resources: Resources
) -> Iterator[Comparison]:
    words_of, vectors = resources.shared(_word_cache), resources.vectors
    offered = [[word for sentence in text for word in words_of(sentence)] for text in texts]
    needed = [
        [word for sentence in one for word in key_words(sentence, resources.lexicon)] for one in hypotheses
    ]
    rows, columns = (
        {
            entry: place
            for place, entry in enumerate(dict.fromkeys(word.entry for one in side for word in one))
        }
        for side in (offered, needed)
    )
    codes = relation_codes(Walks(resources.lexicon, list(rows)), Walks(resources.lexicon, list(columns)))
    for parse, text, hypothesis in zip(texts, offered, needed, strict=True):
        grid = codes[[rows[word.entry] for word in text]][:, [columns[word.entry] for word in hypothesis]]
        places = vectors.encode(word.token.form for word in (*hypothesis, *text)).rows
        whole, lengths, size = vectors.whole(places), vectors.to_unit(places), len(hypothesis)
        cosines = products(whole[:size], whole[size:]) * lengths[:size, None] * lengths[size:]
        related = {
            word: list(_related(word, text, its_codes, its_cosines))
            for word, its_codes, its_cosines in zip(
                hypothesis, grid.T.tolist(), cosines.tolist(), strict=True
            )
        }
        _add_spellings(related, text)
        # The pack's rows run from common to rare, and unknown words come last.
        weights = {
            word: 0.7 if word.kind == "pronoun" else log(min(row, 10_000) + 100) - 3.6
            for word, row in zip(hypothesis, places.tolist(), strict=False)
        }
        sentences = _bearing({it: words_of(it) for it in parse}, related, weights)
        kept = {word: None for sentence in sentences for word in words_of(sentence)}
        related = {word: [it for it in found if it.word in kept] for word, found in related.items()}
        matches = _choose(related)
        used = {match.word for match in matches.values()}
        free = cosines[:, np.array([word in kept and word not in used for word in text], np.bool_)]
        nearest = dict(zip(hypothesis, free.max(axis=1, initial=0).tolist(), strict=True))
        yield Comparison(sentences, list(kept), hypothesis, related, matches, nearest, weights)


def _related(word: Word, text: list[Word], codes: list[int], cosines: list[float]) -> Iterator[Match]:
    ours = word.token
    for other, code, cosine in zip(text, codes, cosines, strict=True):
        theirs = other.token
        if ours.lemma == theirs.lemma or ours.form == theirs.form:
            yield Match(other, Relation.SAME if ours.form == theirs.form else Relation.FORM, 1.0, cosine)
        elif word.kind == "number":
            amounts = ours.amount and theirs.amount and theirs.amount.within(ours.amount)
            if amounts or (ours.date and theirs.date and theirs.date.within(ours.date)):
                yield Match(other, Relation.ENTAILS, 1.0, cosine)
        elif code and "pronoun" not in (word.kind, other.kind) and other.kind != "number":
            relation = Relation(code & RELATION_MASK)
            support = _SUPPORT.get(relation, 0) * (code >> RELATION_BITS) / FULL_STRENGTH
            # Paris is in France, but whoever buys a wheel buys no car.
            sound = relation != Relation.PART_OF or other.kind == "name"
            yield Match(other, relation, sound * min(support, 0.95), cosine)


def _add_spellings(related: dict[Word, list[Match]], text: list[Word]) -> None:
    """Words that are written as one on one side and as several on the other: WHO, Paris-based."""
    names = [word for word in text if word.kind == "name"]
    hypothesis_names = [word for word in related if word.kind == "name"]
    for short, long in _acronyms(hypothesis_names, names):
        related[short].append(Match(long[-1], Relation.ACRONYM, 0.9, 0.0))
    for short, long in _acronyms(names, hypothesis_names):
        for word in long:
            related[word].append(Match(short, Relation.ACRONYM, 0.9, 0.0))
    parts = {
        part: word
        for word in text
        if _UNDOING_PARTS.isdisjoint(pieces := word.token.form.split("-"))
        for part in pieces
    }
    for word, found in related.items():
        pieces = word.token.form.split("-")
        if all(piece in parts for piece in pieces) and not any(it.support == 1 for it in found):
            found.append(Match(parts[pieces[-1]], Relation.PHRASE, 0.8, 0.0))


def _acronyms(shorts: list[Word], names: list[Word]) -> Iterator[tuple[Word, list[Word]]]:
    for short in shorts:
        letters = short.token.lemma
        if len(letters) > 1 and short.token.text.isupper():
            start = "".join(name.token.form[0] for name in names).find(letters)
            long = names[start : start + len(letters)]
            if start >= 0 and long[-1].token.index - long[0].token.index in range(1, len(letters) + 2):
                yield short, long


def _bearing(
    sentences: dict[Sentence, list[Word]], related: dict[Word, list[Match]], weights: dict[Word, float]
) -> list[Sentence]:
    """The sentence that supports most, and each that adds support and is linked to one already taken."""
    homes = {word: sentence for sentence, words in sentences.items() for word in words}
    gains: dict[Sentence, dict[Word, float]] = {}
    for word, found in related.items():
        for match in found:
            if match.support >= SUPPORTED or match.relation == Relation.ANTONYM:
                gain = gains.setdefault(homes[match.word], {})
                gain[word] = max(gain.get(word, 0), max(match.support, SUPPORTED) * weights[word])
    # Of equals the last is taken, since a text may correct itself.
    order = [sentence for sentence in reversed(sentences) if sentence in gains]
    chosen: list[Sentence] = []
    covered: set[Word] = set()
    while order:
        topics = {it.token.lemma for one in chosen for it in sentences[one] if it.kind in ("noun", "name")}
        linked = [
            one
            for one in order
            if gains[one].keys() - covered and (not chosen or _is_linked(one, chosen, sentences, topics))
        ]
        if not linked:
            break
        chosen.append(
            max(linked, key=lambda one: sum(n for it, n in gains[one].items() if it not in covered))
        )
        covered |= gains[chosen[-1]].keys()
    return sorted(chosen, key=lambda sentence: sentence.span)


def _is_linked(
    sentence: Sentence, chosen: list[Sentence], sentences: dict[Sentence, list[Word]], topics: set[str]
) -> bool:
    """By a noun or a name that they share, or by a pronoun in the later one."""
    later = [max(sentence, other, key=lambda it: it.span) for other in chosen]
    return any(word.token.lemma in topics for word in sentences[sentence]) or any(
        word.refers_back for one in later for word in sentences[one]
    )


def _choose(related: dict[Word, list[Match]]) -> dict[Word, Match]:
    """Among words that support alike, the one whose neighbours match too."""
    supporting = {word: [it for it in found if it.support >= SUPPORTED] for word, found in related.items()}

    def merit(word: Word, match: Match) -> float:
        around = match.word.reach(1.5)
        company = sum(
            max((1 - around[it.word] / 3 for it in supporting[other] if it.word in around), default=0)
            for other in word.neighbours
        )
        return match.support + 0.3 * company + 0.1 * (match.word.denied == word.denied)

    return {
        word: found[0] if len(found) == 1 else max(found, key=partial(merit, word))
        for word, found in supporting.items()
        if found
    }
