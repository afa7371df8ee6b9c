"""The direction of hypernymy: "dog" gives "animal", but under "no" or "every" it is the other way round."""

from functools import partial

from follows.methods.features.evidence.comparison import Comparison
from follows.methods.features.evidence.feature import Feature, name_parts
from follows.syntax.closed_classes import NEGATIVE_PRONOUNS, UNIVERSAL_PRONOUNS
from follows.syntax.word import Word, word_set, word_table

SYNONYM = Feature("synonym", "for", "{t} in the text means the same as {h}")
KIND_OF = Feature("wider word", "for", "{t} in the text implies {h}")
PART_OF = Feature("wider place", "for", "{t} is part of {h}")
COVERED = Feature("narrower word under no or all", "for", "what the text says of {t} covers {h}")
TOO_NARROW = Feature("narrower word", "against", "the text says only {t}, which need not be {h}")
TOO_WIDE = Feature(
    "wider word under no or all", "against", "the text speaks only of {t}, the hypothesis of any {h}"
)
FEATURES = (SYNONYM, KIND_OF, PART_OF, COVERED, TOO_NARROW, TOO_WIDE)


_EVERYDAY_KINDS = word_table(
    flower="rose tulip daffodil lily carnation violet",
    teacher="professor lecturer tutor",
    fruit="tomato strawberry raspberry",
    animal="lamb duck chicken turkey salmon trout tuna",
    food="pizza sandwich soup salad rice egg breakfast lunch dinner apple banana orange",
    vehicle="bus train tram coach taxi",
    pet="cat dog hamster rabbit puppy kitten",
    child="boy girl toddler baby schoolboy schoolgirl",
)
"""Kinds that WordNet files elsewhere, or only under a rare sense."""
_WIDE_SENSES = 7
_PEOPLE = word_set("person people human individual")


def match_general(pair: Comparison) -> None:
    """Match "people" with any people, and anyone at all with "everybody" or "nobody"."""
    for word in pair.claimed:
        if word.tag not in ("noun", "name") or word.phrase is not word or pair.supported(word):
            continue
        rival = pair.rival(word)
        if word.lemma in _PEOPLE:
            people = [it for it in pair.stated if it.phrase is it and _is_human(pair, it)]
            rival = (
                rival
                if rival and rival.tag != "noun"
                else max(people, key=partial(pair.fit, word), default=None)
            )
            if rival:
                pair.pair(word, rival, "narrower" if rival.form in NEGATIVE_PRONOUNS else "wider")
        elif (
            rival
            and not rival.dependents
            and rival.form
            in UNIVERSAL_PRONOUNS
            | NEGATIVE_PRONOUNS
            | {
                "anyone",
                "anybody",
                "anything",
            }
        ):
            for part in name_parts(word):
                pair.pair(part, rival, "narrower")
            pair.settled.update(name_parts(word)[:-1])
        elif (
            (rival := pair.match.get(word, rival)) and word.tag == "noun" and pair.kind.get(word) != "antonym"
        ):
            if _is_kind_of(pair, rival, word):
                pair.pair(word, rival, "wider")
            elif _is_kind_of(pair, word, rival):
                pair.pair(word, rival, "narrower")


def _is_kind_of(pair: Comparison, narrow: Word, wide: Word) -> bool:
    """Two words in one place may be read in rarer senses: a guitar is an instrument, though not a gauge."""
    if _EVERYDAY_KINDS.get(narrow.lemma) == ("child" if wide.lemma == "kid" else wide.lemma):
        return True
    wanted = pair.lexicon.senses(wide.lemma, "n")[:_WIDE_SENSES]
    senses = pair.lexicon.senses(narrow.lemma, "n")[:1]
    return any(not pair.lexicon.ancestors(sense).isdisjoint(wanted) for sense in senses)


def _is_human(pair: Comparison, word: Word) -> bool:
    return (
        word.lemma in _PEOPLE
        or word.lemma in ("crowd", "couple", "family")
        or pair.lexicon.is_a(word.lemma, "person")
    )


def examine(pair: Comparison) -> None:
    for word, other in pair.match.items():
        kind = pair.kind[word]
        if word in pair.settled:
            continue
        if kind == "synonym":
            pair.note(SYNONYM, word, other)
        elif kind in ("wider", "whole"):
            if other.downward and (word.downward or other.negator):
                pair.note(TOO_WIDE, word, other)
            else:
                pair.note(KIND_OF if kind == "wider" else PART_OF, word, other)
        elif kind in ("narrower", "part"):
            universal = other.downward is not None and other.downward.form != "most"
            pair.note(COVERED if universal or word.negator else TOO_NARROW, word, other)
