"""Nouns that relate two people or things, read from the other side: her husband, his wife."""

from follows.methods.features.evidence.comparison import Comparison
from follows.methods.features.evidence.feature import Feature
from follows.syntax.word import Word, word_set

CONVERSE = Feature("converse relation", "for", "{t} in the text is {h} seen from the other side")
REVERSED = Feature("relation reversed", "clash", "the text has {h1} and {h2} the other way round, with {t}")
FEATURES = (CONVERSE, REVERSED)

_MUTUAL = word_set("friend cousin neighbour neighbor colleague partner spouse sibling relative rival twin")
_EITHER_WAY = word_set("brother sister")
_CONVERSES = {
    word: word_set(others)
    for word, others in {
        "husband": "wife",
        "wife": "husband",
        "child": "father mother parent",
        "parent": "son daughter child",
        "employer": "employee",
        "employee": "employer",
        "teacher": "pupil student",
        "pupil": "teacher",
        "student": "teacher",
    }.items()
}


def _sides(noun: Word) -> tuple[Word, Word] | None:
    """In "Tom is Ann's father", Tom and Ann."""
    owners = noun.filling("owner")
    holders = [it for it in noun.aliases if it.lemma != noun.lemma]
    return (holders[0], owners[0]) if noun.tag == "noun" and owners and holders else None


def examine(pair: Comparison) -> None:
    for word in pair.claimed:
        ours = _sides(word)
        if not ours or ours[0] is ours[1] or not all(it in pair.match for it in ours):
            continue
        for other in pair.stated:
            theirs = _sides(other)
            if not theirs or theirs[1] not in pair.options[ours[0]] or theirs[0] not in pair.options[ours[1]]:
                continue
            if theirs[0] in pair.options[ours[0]]:
                continue
            same = other.lemma == word.lemma
            if other.lemma in _CONVERSES.get(word.lemma, ()) or (same and word.lemma in _MUTUAL):
                pair.note(CONVERSE, word, other)
            elif same and word.lemma not in _EITHER_WAY:
                pair.note(REVERSED, (word, *ours), other)
            else:
                continue
            pair.pair(word, other, "same")
            pair.placed.add(word)
