"""Antonyms, and siblings of which only one can hold."""

from follows.evidence.comparison import Comparison
from follows.evidence.feature import Feature
from follows.evidence.paths import verb_above
from follows.syntax.word import Word, word_set

ANTONYM = Feature("antonym", "clash", "the text says {t}, the hypothesis the opposite, {h}")
DENIED_ANTONYM = Feature(
    "opposite denied", "for", "the text says {t}, and the hypothesis denies its opposite, {h}"
)
LOOSE_ANTONYM = Feature("opposite not settled", "against", "denying {t} does not settle {h}")
EXCLUSIVE = Feature("exclusive sibling", "clash", "the text says {t}, the hypothesis {h}")
SIBLING = Feature("sibling", "clash", "the text says {t}, the hypothesis {h}")
FEATURES = (ANTONYM, DENIED_ANTONYM, LOOSE_ANTONYM, EXCLUSIVE, SIBLING)

# Within a group, words exclude one another unless a slash joins them. WordNet's antonyms lack these.
_GROUPS = """
    red green blue yellow black white brown pink purple orange grey/gray silver gold/golden
    spring summer autumn winter, morning afternoon evening/night, breakfast lunch dinner/supper
    north/northern south/southern east/eastern west/western, left right, round/circular square triangular
    wooden/wood metal/steel/iron plastic glass stone/brick, indoors/inside/indoor outdoors/outside/outdoor
    rise/increase/grow/climb/soar/jump/surge/gain/raise/double/expand fall/decrease/drop/decline/shrink/plunge/cut/reduce/lower/halve/slump
    improve/better worsen/deteriorate/worse, win/victory lose/defeat/loss, open/reopen close/closed/shut
    accept/approve/adopt/grant reject/refuse/deny/veto, allow/permit/legal ban/forbid/prohibit/illegal
    love/like/enjoy/adore hate/dislike/detest, support/back/favour oppose, praise criticise/criticize/condemn
    alive/survive dead/die/kill/perish, hire/employ/recruit fire/sack/dismiss, acquit/innocent convict/guilty
    sit/seated stand lie run/walk, asleep/sleep awake, arrive depart/leave, remember forget, find lose
    cheap/inexpensive/free expensive/costly, quiet/silent noisy/loud, safe dangerous/unsafe, profit loss
    easy/simple hard/difficult, happy/glad/cheerful/delighted sad/unhappy/miserable/upset/angry
    big/large/huge/enormous/giant small/little/tiny, hot/warm/boiling cold/cool/freezing, new/modern old/ancient
    start/begin end/finish/stop, build/construct destroy/demolish, married single/unmarried, punctual/early late
    succeed/pass/success fail/failure, full/crowded/packed empty/deserted, healthy/well ill/sick, smile/laugh cry/frown
"""
_SIDES: dict[str, dict[int, int]] = {}
for _group, _line in enumerate(_GROUPS.replace("\n", ",").split(",")):
    for _side, _words in enumerate(_line.split()):
        for _word in _words.split("/"):
            _SIDES.setdefault(_word, {})[_group] = _side

_ONE_PLACE = word_set("be bear hold locate situate live die base found build happen occur take bury stay lie")


def _listed(word: Word, other: Word) -> bool | None:
    """Whether the table above opposes two words; None if it has no group for both."""
    theirs = _SIDES.get(other.lemma) or _SIDES.get(other.form, {})
    for group, side in (_SIDES.get(word.lemma) or _SIDES.get(word.form, {})).items():
        if group in theirs:
            return theirs[group] != side
    return None


def match_listed(pair: Comparison) -> None:
    for word in pair.claimed:
        if (word.lemma in _SIDES or word.form in _SIDES) and pair.kind.get(word) != "same":
            for other in pair.stated:
                opposed = _listed(word, other)
                if opposed is not None and (other not in pair.used or pair.match.get(word) is other):
                    if pair.fit(word, other) > 0.9 and (opposed or not pair.supported(word)):
                        pair.pair(word, other, "antonym" if opposed else "synonym")
                        break


def examine(pair: Comparison) -> None:
    for word, other in pair.match.items():
        kind = pair.kind[word]
        if word in pair.settled or kind not in ("antonym", "sibling"):
            continue
        pair.settled.add(word)
        exclusive = kind == "antonym" or _is_exclusive(pair, word, other)
        if exclusive and word.negator and not other.negator:
            pair.note(DENIED_ANTONYM, word, other)
            pair.kind[word] = "denied"
        elif other.negator or word.negator:
            pair.note(LOOSE_ANTONYM if exclusive else SIBLING, word, other)
            pair.kind[word] = "denied"
        elif (
            kind == "antonym"
            and word.tag == "noun"
            and not _is_predicate(word)
            and _listed(word, other) is None
        ):
            pair.note(SIBLING, word, other)  # That a man sang does not rule out that a woman did.
        elif kind == "antonym" and len(_SIDES.get(word.lemma, ())) == 1 and 1 in _SIDES[word.lemma]:
            pair.note(EXCLUSIVE, word, other)
        else:
            pair.note(ANTONYM if kind == "antonym" else EXCLUSIVE if exclusive else SIBLING, word, other)


def _is_predicate(word: Word) -> bool:
    return word.role == "object" and word.head is not None and word.head.lemma == "be" and bool(word.aliases)


def _is_exclusive(pair: Comparison, word: Word, other: Word) -> bool:
    """A thing is of one kind and in one place, but a person can play two instruments or have two jobs."""
    verb = verb_above(word)
    if word.tag == "name":
        placed = word.marker is not None and word.marker.form in ("in", "at", "from")
        return verb is not None and verb.lemma in _ONE_PLACE and (placed or verb.lemma == "be")
    return _is_predicate(word) and not pair.lexicon.is_a(other.lemma, "person")
