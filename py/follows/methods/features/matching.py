"""For each key word of a hypothesis, the word of the text that best supports it."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from math import log
from typing import NamedTuple

import numpy as np

from follows.methods.batch import Batch
from follows.methods.features.relating import SUPPORTED, Match, relate
from follows.methods.features.words import Word, key_words
from follows.methods.logic import Attempt, attempts
from follows.methods.logic.polarity import DOWN
from follows.resources import Resources
from follows.resources.lexicon.relations import Relation, Walks, relation_codes
from follows.resources.products import products

_PAIRS_AT_ONCE = 100
_NARROWING = ("amod", "compound", "nmod", "obl", "acl", "advmod")


class Comparison(NamedTuple):
    """It has only the sentences of the text that bear on the hypothesis, so no other can sway a verdict."""

    text: list[Word]
    hypothesis: list[Word]
    related: dict[Word, list[Match]]
    """For each word of the hypothesis, every word of the text that is related to it in any way."""
    matches: dict[Word, Match]
    """The words of the hypothesis that are supported."""
    claims: dict[Word, Word]
    """The same from the text's side."""
    narrowing: list[Word]
    """Words that need no support, and are left out of `hypothesis`: who has no dog has no *big* dog."""
    elsewhere: set[Word]
    """The words of the hypothesis that some sentence of the text supports, whether or not it bears."""
    nearest: dict[Word, float]
    """The highest cosine of each word of the hypothesis with a word of the text that supports no other."""
    weights: dict[Word, float]
    """Rare words count for more."""

    def answers(self, word: Word) -> list[Word]:
        """Any mention will do for a word with nothing attached. Another must be the one that was matched."""
        if word.kind in ("name", "pronoun") or not any(tie.dependent in self.matches for tie in word.ties):
            return [
                self.matches[word].word,
                *(it.word for it in self.related[word] if it.support >= SUPPORTED),
            ]
        return [self.matches[word].word]


def compare(batch: Batch) -> Iterator[Comparison]:
    read = batch.once(attempts)
    for start in range(0, len(read), _PAIRS_AT_ONCE):
        yield from _compare(read[start : start + _PAIRS_AT_ONCE], batch.resources)


def _places(sides: Sequence[list[Word]]) -> dict[str, int]:
    entries = dict.fromkeys(word.entry for side in sides for word in side)
    return {entry: place for place, entry in enumerate(entries)}


def _compare(read: Sequence[Attempt], resources: Resources) -> Iterator[Comparison]:
    vectors, lexicon = resources.vectors, resources.lexicon
    sentences = {side: key_words(side.utterances) for side in {it.text for it in read}}
    texts = [[word for words in sentences[it.text] for word in words] for it in read]
    hypotheses = [[word for words in key_words(it.hypothesis.utterances) for word in words] for it in read]
    rows, columns = _places(texts), _places(hypotheses)
    codes = relation_codes(Walks(lexicon, list(rows)), Walks(lexicon, list(columns)))
    for attempt, text, hypothesis in zip(read, texts, hypotheses, strict=True):
        grid = codes[[rows[word.entry] for word in text]][:, [columns[word.entry] for word in hypothesis]]
        places = vectors.encode(word.phrase.form for word in (*hypothesis, *text)).rows
        whole, lengths, size = vectors.whole(places), vectors.to_unit(places), len(hypothesis)
        cosines = products(whole[:size], whole[size:]) * lengths[:size, None] * lengths[size:]
        related = relate(text, hypothesis, grid.T.tolist(), cosines.tolist())
        # The pack's rows run from common to rare, and unknown words come last.
        weights = {
            word: 0.7 if word.kind == "pronoun" else log(min(row, 10_000) + 100) - 3.6
            for word, row in zip(hypothesis, places.tolist(), strict=False)
        }
        bearing = {
            place
            for _, words in groupby(hypothesis, lambda word: word.sentence)
            for place in _bearing(sentences[attempt.text], {it: related[it] for it in words}, weights)
        }
        kept = {word: None for place in sorted(bearing) for word in sentences[attempt.text][place]}
        elsewhere = {word for word, found in related.items() if any(it.support >= SUPPORTED for it in found)}
        related = {word: [it for it in found if it.word in kept] for word, found in related.items()}
        matches = _choose(related)
        _match_pronouns(hypothesis, matches, kept)
        claims = {match.word: word for word, match in matches.items()}
        free = cosines[:, np.array([word in kept and word not in claims for word in text], np.bool_)]
        nearest = dict(zip(hypothesis, free.max(axis=1, initial=0).tolist(), strict=True))
        narrowing = _narrowing(hypothesis, matches)
        needed = [word for word in hypothesis if word not in narrowing]
        yield Comparison(list(kept), needed, related, matches, claims, narrowing, elsewhere, nearest, weights)


def _bearing(
    sentences: list[list[Word]], related: dict[Word, list[Match]], weights: dict[Word, float]
) -> list[int]:
    """The sentence that supports most, and each that adds support and is linked to one already taken."""
    homes = {word: place for place, words in enumerate(sentences) for word in words}
    gains: dict[int, dict[Word, float]] = {}
    for word, found in related.items():
        for match in found:
            if match.support >= SUPPORTED or match.relation == Relation.ANTONYM:
                gain = gains.setdefault(homes[match.word], {})
                gain[word] = max(gain.get(word, 0), max(match.support, SUPPORTED) * weights[word])
    # Of equals the last is taken, since a text may correct itself.
    linked = order = sorted(gains, reverse=True)
    chosen: list[int] = []
    covered: set[Word] = set()
    while linked:
        chosen.append(
            max(linked, key=lambda one: sum(n for it, n in gains[one].items() if it not in covered))
        )
        covered |= gains[chosen[-1]].keys()
        topics = _topics([word for one in chosen for word in sentences[one]])
        beside = {one + step for one in chosen for step in (-1, 1) if _goes_on(sentences, one + max(step, 0))}
        adding = (one for one in order if gains[one].keys() - covered)
        linked = [one for one in adding if one in beside or topics & _topics(sentences[one])]
    return chosen


def _goes_on(sentences: list[list[Word]], place: int) -> bool:
    """Whether a sentence may call what the last one named "the company"."""
    if not 0 < place < len(sentences) or all(it.kind != "name" for it in sentences[place - 1]):
        return False
    subjects = (it for it in sentences[place] if it.kind == "noun" and it.phrase.role == "nsubj")
    return any(it.sentence.refers(it.phrase) for it in subjects)


def _topics(words: list[Word]) -> set[str]:
    """What the words name, and what their pronouns stand for."""
    meant = [it for word in words for it in (word.reach(0) if word.refers_back else [word])]
    return {word.lemma for word in meant if word.kind in ("noun", "name", "pronoun")}


def _choose(related: dict[Word, list[Match]]) -> dict[Word, Match]:
    """Among words that support alike, the one whose neighbours match too."""
    supporting = {word: [it for it in found if it.support >= SUPPORTED] for word, found in related.items()}

    def merit(word: Word, match: Match) -> float:
        around = match.word.reach(1.5)
        company = sum(
            max((1 - around[it.word] / 3 for it in supporting[other] if it.word in around), default=0)
            for other in word.neighbours
        )
        alike = (match.word.denied == word.denied) + (match.word.phrase.role == word.phrase.role)
        return match.support + 0.4 * company + 0.05 * alike

    matches = {
        word: found[0] if len(found) == 1 else max(found, key=partial(merit, word))
        for word, found in supporting.items()
        if found
    }
    # A word that the hypothesis repeats is spent: "a man" does not bear out "a man and a person".
    spent = {match.word for word, match in matches.items() if match.support == 1}
    return {
        word: it
        for word, it in matches.items()
        if it.support == 1
        or it.word not in spent
        or it.relation in (Relation.PHRASE, Relation.PART_OF, Relation.ACRONYM)
    }


def _match_pronouns(hypothesis: list[Word], matches: dict[Word, Match], text: dict[Word, None]) -> None:
    """ "She" may be a woman that the text names in the same role, or that the hypothesis has named."""
    for head in hypothesis:
        for _, role, word in head.ties:
            if word.refers_back and word not in matches:
                named = [matches[it].word for it in word.reach(0) if it in matches]
                fillers = matches[head].word.fillers(role) if head in matches else []
                others = fillers or (it for it in text if it.phrase.role == "nsubj")
                if found := [*named, *(it for it in others if it.may_be_called(word.lemma))]:
                    matches[word] = Match(found[0], Relation.SIMILAR, 0.8, 0.0)


def _narrowing(hypothesis: list[Word], matches: dict[Word, Match]) -> list[Word]:
    """Modifiers that are added to a word which is in a downward place on both sides."""
    found: list[Word] = []
    for host, match in matches.items():
        if host.sign == match.word.sign == DOWN:
            sentence = host.sentence
            for added in host.phrase.all(*_NARROWING):
                stretch = sentence.stretch[added]
                words = [
                    it
                    for it in hypothesis
                    if it.sentence is sentence and sentence.place[it.phrase] in stretch
                ]
                turns = any(
                    sentence.place[op.trigger] in stretch and op.effect in ("negates", "suspends")
                    for op in sentence.operators
                )
                if not turns and all(it not in matches and it.sign == DOWN for it in words):
                    found += words
    return found
