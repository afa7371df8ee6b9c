"""Comparatives and superlatives."""

from typing import NamedTuple

from follows.methods.features.evidence.comparison import Comparison
from follows.methods.features.evidence.feature import Feature
from follows.methods.features.evidence.paths import mentions, verb_above
from follows.syntax.word import Word, word_set

AGREES = Feature("comparison agrees", "for", "{t0} in the text puts {h1} and {h2} in the same order")
REVERSED = Feature("comparison reversed", "clash", "{t0} in the text puts {h1} and {h2} the other way round")
STRONGER = Feature("stronger degree", "against", "the text says only {t}, the hypothesis {h}")
RELATIVE = Feature("only by comparison", "against", "the text says {t}, which need not be {h}")
NARROWER_FIELD = Feature("superlative widened", "against", "the text limits {t0} by {t1}")
FEATURES = (NARROWER_FIELD, RELATIVE, AGREES, REVERSED, STRONGER)


_EVERYWHERE = word_set("world earth history time all planet")


class Ranking(NamedTuple):
    scale: Word
    higher: Word
    lower: Word


def _rankings(passage: list[Word]) -> list[Ranking]:
    rankings = []
    for word in passage:
        verb = verb_above(word) if word.marker and word.marker.form == "than" else None
        if not (verb and word.marker):
            continue
        before = passage[verb.index + 1 : word.marker.index]
        degree = next(
            (it for it in before if it.ending == "er" or it.form in ("more", "less", "fewer")), None
        )
        subjects = verb.filling("object" if verb.passive else "subject")
        if degree and subjects:
            scale = degree if degree.ending == "er" else before[-1]
            sides = (word, subjects[0]) if degree.form in ("less", "fewer") else (subjects[0], word)
            rankings.append(Ranking(scale, *sides))
    return rankings


def examine(pair: Comparison) -> None:
    ours = _rankings(pair.hypothesis)
    theirs = _rankings(pair.text) if ours else []
    for ranking in ours:
        _compare(pair, ranking, theirs)
    for word, other in pair.match.items():
        if word.form == other.form and (word.form in ("first", "only") or _degree(word) == "est"):
            _examine_field(pair, word, other)
        if word.tag in ("adjective", "adverb") and word not in pair.settled and pair.supported(word):
            degree = _degree(word)
            if degree and _degree(other) not in (degree, "est"):
                pair.note(STRONGER, word, other)
            elif not degree and other.ending == "er" and word.role == "object" and word.form != other.form:
                pair.note(RELATIVE, word, other)
            elif degree == "est" and _is_one_of(other) and not _is_one_of(word):
                pair.note(STRONGER, word, (pair.text[other.index - 3], other))


def _examine_field(pair: Comparison, word: Word, other: Word) -> None:
    """The best player in her school need not be the best player, nor the second tallest the tallest."""
    ours, theirs = word.phrase, other.phrase
    for role, it in theirs.dependents if ours and theirs and theirs is not other else ():
        narrows = (
            it.marker is not None and it.tag != "verb" and role != "than" and it.lemma not in _EVERYWHERE
        )
        if (narrows or (it.amount and it.amount.unit == "rank")) and it not in pair.used and it is not other:
            pair.note(NARROWER_FIELD, word, (other, it))
            return


def _degree(word: Word) -> str:
    grades = {it.form for it in word.filling("modifier")}
    return "est" if "most" in grades else "er" if "more" in grades else word.ending


def _is_one_of(word: Word) -> bool:
    return word.index > 2 and word.phrase is not None and word.phrase.ending == "s"


def _is_same(pair: Comparison, ours: Word, theirs: Word) -> bool:
    """Whether two noun phrases are of one thing, as "the red car" and "the blue car" are not."""
    described = {it.lemma for it in theirs.filling("modifier")}
    if (
        ours.lemma == theirs.lemma
        and described
        and any(it.lemma not in described for it in ours.filling("modifier"))
    ):
        return False
    return ours in pair.match and not pair.referents(ours).isdisjoint(mentions([theirs]))


def _compare(pair: Comparison, ours: Ranking, rankings: list[Ranking]) -> None:
    steps = []
    for theirs in rankings:
        opposite = pair.kind.get(ours.scale) == "antonym" or ours.scale.lemma in pair.lexicon.antonyms(
            theirs.scale.lemma
        )
        if (
            opposite
            or theirs.scale in pair.options.get(ours.scale, ())
            or theirs.scale.form == ours.scale.form
        ):
            steps.append(
                Ranking(theirs.scale, theirs.lower, theirs.higher)
                if opposite and theirs.scale.lemma != ours.scale.lemma
                else theirs
            )
    steps += [
        Ranking(a.scale, a.higher, b.lower) for a in steps for b in steps if a.lower.lemma == b.higher.lemma
    ]
    for theirs in steps:
        for feature, higher, lower in (
            (AGREES, theirs.higher, theirs.lower),
            (REVERSED, theirs.lower, theirs.higher),
        ):
            if _is_same(pair, ours.higher, higher) and _is_same(pair, ours.lower, lower):
                if ours.scale.negator and not theirs.scale.negator and feature is REVERSED:
                    feature = AGREES
                    pair.pair(ours.scale, theirs.scale, "denied")
                else:
                    pair.pair(ours.scale, theirs.scale, "same")
                pair.note(feature, tuple(ours), theirs.scale)
                pair.settled.update(ours)
                pair.settled.update(it for it in pair.claimed if it.form in ("more", "less"))
                pair.placed.update(ours)
                return
