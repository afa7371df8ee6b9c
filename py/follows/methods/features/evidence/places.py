"""Places, by their whole names: Texas is in the United States, and Madrid is not in France."""

from functools import lru_cache

from follows.methods.features.evidence.comparison import Comparison
from follows.methods.features.evidence.feature import Feature, name_parts
from follows.methods.features.evidence.paths import verb_above
from follows.resources.lexicon import Lexicon
from follows.syntax.word import Word, word_set

ELSEWHERE = Feature("other place", "clash", "the text says {t}, the hypothesis {h}, which is elsewhere")
FEATURES = (ELSEWHERE,)

_ONE_PLACE = word_set(
    "be bear hold locate situate live die base found build happen occur take bury stay lie grow"
)
_SENSES = 3


@lru_cache(maxsize=4096)
def _place(lexicon: Lexicon, name: str) -> tuple[frozenset[int], frozenset[int]]:
    """The places of this name, and all that they are part of."""
    senses = lexicon.senses(name, "n")[:_SENSES]
    places = frozenset(it for it in senses if lexicon.category(it) in ("noun.location", "noun.object"))
    wholes: set[int] = set()
    level = set(places)
    while level := {whole for part in level for whole in lexicon.related(part, "part_of")} - wholes:
        wholes |= level
    return places, frozenset(wholes)


def _look_up(pair: Comparison, word: Word) -> tuple[frozenset[int], frozenset[int]]:
    found = _place(pair.lexicon, " ".join(part.text for part in name_parts(word)))
    if not found[0] and word.phrase is not word:
        # "an Italian city"
        return next(
            (
                it
                for name in sorted(pair.lexicon.derivations(word.text))
                if (it := _place(pair.lexicon, name))[0]
            ),
            found,
        )
    return found


def examine(pair: Comparison) -> None:
    for word in pair.claimed:
        if word.tag != "name" or (word.phrase and word.phrase is not word and word.phrase.tag == "name"):
            continue
        parts = name_parts(word)
        if all(pair.kind.get(part) == "same" for part in parts) or not (ours := _look_up(pair, word))[0]:
            continue
        rival = pair.rival(word) or pair.match.get(word)
        for other in [
            *filter(None, [rival]),
            *(it for it in pair.stated if it.tag == "name" and it.phrase is it),
        ]:
            places, wholes = _look_up(pair, other)
            kind = "synonym" if places & ours[0] else "whole" if wholes & ours[0] else ""
            if kind or (other is rival and places & ours[1]):
                for part in parts:
                    pair.pair(part, other, kind or "part")
                pair.settled.update(parts[:-1])
                break
        else:
            if (
                rival
                and _look_up(pair, rival)[0]
                and is_one_place(word)
                and not (word.negator or rival.negator)
            ):
                pair.note(ELSEWHERE, word, rival)
                pair.settled.update(parts)
                for part in parts:
                    pair.pair(part, rival, "other")


def is_one_place(word: Word) -> bool:
    """One can visit two cities, but be born in only one."""
    verb = verb_above(word) if word.tag == "name" else None
    placed = word.marker is not None and word.marker.form in ("in", "at", "from")
    return verb is not None and verb.lemma in _ONE_PLACE and (placed or verb.lemma == "be")
