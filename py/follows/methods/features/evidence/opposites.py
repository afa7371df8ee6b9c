"""Antonyms, and siblings of which only one can hold."""

from follows.methods.features.evidence import scales
from follows.methods.features.evidence.comparison import Comparison
from follows.methods.features.evidence.feature import Feature
from follows.syntax.word import Word, word_set

ANTONYM = Feature("antonym", "clash", "the text says {t}, the hypothesis the opposite, {h}")
DENIED_ANTONYM = Feature(
    "opposite denied", "for", "the text says {t}, and the hypothesis denies its opposite, {h}"
)
LOOSE_ANTONYM = Feature("opposite not settled", "against", "denying {t} does not settle {h}")
NO_MIDDLE = Feature("opposite of a denial", "for", "the text denies {t}, which leaves {h}")
EXCLUSIVE = Feature("exclusive sibling", "clash", "the text says {t}, the hypothesis {h}")
SIBLING = Feature("sibling", "against", "the text says {t}, the hypothesis {h}")
FEATURES = (ANTONYM, DENIED_ANTONYM, NO_MIDDLE, LOOSE_ANTONYM, EXCLUSIVE, SIBLING)

_NO_MIDDLE = word_set("""allow permit legal illegal open closed alive dead true false present absent awake
    asleep married possible impossible correct incorrect guilty innocent available unavailable lock locked""")


def are_opposed(pair: Comparison, word: Word, other: Word) -> bool:
    return scales.relation(other, word) in ("antonym", "rival") or other.lemma in pair.lexicon.antonyms(
        word.lemma
    )


def match_listed(pair: Comparison) -> None:
    """The table of scales outranks WordNet, which has "love" and "like" as synonyms."""
    for word in pair.claimed:
        if scales.lists(word) and pair.kind.get(word) != "same":
            for other in pair.stated:
                free = other not in pair.used or pair.match.get(word) is other
                if free and (kind := scales.relation(other, word)) and pair.fit(word, other) > 0.9:
                    pair.pair(word, other, "antonym" if kind == "rival" else kind)
                    break


def examine(pair: Comparison) -> None:
    for word, other in pair.match.items():
        kind = pair.kind[word]
        if word in pair.settled or kind not in ("antonym", "sibling"):
            continue
        pair.settled.add(word)
        listed = scales.relation(other, word)
        # That a man sang does not rule out that a woman did.
        opposite = kind == "antonym" and bool(listed or word.tag != "noun")
        if not opposite and not _is_exclusive(pair, word, other):
            pair.note(SIBLING, word, other)
        elif not (word.negator or other.negator):
            pair.note(ANTONYM if opposite and listed != "rival" else EXCLUSIVE, word, other)
        else:
            pair.kind[word] = "denied"
            settles = not word.negator and other.lemma in _NO_MIDDLE
            pair.note(
                DENIED_ANTONYM if not other.negator else NO_MIDDLE if settles else LOOSE_ANTONYM, word, other
            )


def _is_predicate(word: Word) -> bool:
    return word.role == "object" and word.head is not None and word.head.lemma == "be" and bool(word.aliases)


def _is_exclusive(pair: Comparison, word: Word, other: Word) -> bool:
    """A thing is of one kind, but a person can have two jobs."""
    people = all(pair.lexicon.is_a(it.lemma, "person") for it in (word, other))
    return _is_predicate(word) and (not people or pair.kind[word] == "antonym")
