"""Common ways of saying a thing in other words, which a dictionary of word senses does not list."""

from follows.methods.features.evidence.comparison import Comparison
from follows.methods.features.evidence.feature import Feature
from follows.methods.features.evidence.paths import mentions, steps_between
from follows.syntax.word import Word, word_set

RESTATED = Feature("paraphrase", "for", "{t} in the text implies {h}")
UNDERSTOOD = Feature("verb understood", "for", "{h0} only spells out how the text ties {t0} to {t1}")
FEATURES = (RESTATED, UNDERSTOOD)

CONVERSES = [
    set(pair.split("/"))
    for pair in [
        "employ/work",
        "beat/lose",
        "defeat/lose",
        "give/receive",
        "give/get",
        "own/belong",
        "teach/learn",
        "follow/precede",
    ]
]
"""Verbs that tell one event from its two sides."""

_IMPLIED_BY = {
    word: word_set(sources)
    for words, sources in {
        "write author writer": "author writer novelist poet write creator publish book novel",
        "marry married": "wife husband spouse widow widower wedding",
        "wife husband": "marry married",
        "own have possess": "buy acquire purchase inherit owner belong",
        "belong": "own owner member",
        "die dead death": "kill murder assassinate execute drown funeral late posthumous",
        "kill": "murder assassinate slay execute",
        "work employ employee": "employ work employee job hire staff join spokesman spokeswoman colleague",
        "found founder establish": "founder found establish create set",
        "lead leader head run": "head chief president chairman leader director lead minister chancellor ceo",
        "live resident": "resident home reside settle inhabit inhabitant",
        "beat defeat win": "lose defeat beat victory winner champion",
        "give": "receive award",
        "receive get": "give award win",
        "cost price": "pay price worth cost",
        "visit": "trip tour travel visit arrive",
        "contain include": "include contain comprise",
        "make produce": "producer maker manufacturer produce manufacture",
    }.items()
    for word in words.split()
}
_LINKING = word_set(
    "locate situate base wear dress contain include hold take belong live work employ happen occur"
)
"""Verbs that often say no more than a preposition or a compound does."""
_OUTDOORS = word_set("outside outdoors outdoor")
_OPEN_AIR = word_set("""street road park field beach garden yard grass snow mountain hill forest wood lake
    river sea ocean sidewalk pavement playground trail sand rain desert meadow lawn""")


def examine(pair: Comparison) -> None:
    for word in pair.claimed:
        if pair.supported(word) or word in pair.settled or word.tag == "name":
            continue
        sources = _OPEN_AIR if word.form in _OUTDOORS else _IMPLIED_BY.get(word.lemma)
        found = [it for it in pair.stated if it.lemma in sources and it not in pair.used] if sources else []
        if pair.kind.get(word) == "antonym" and pair.match[word] not in found:
            continue
        if found:
            other = max(found, key=lambda it: pair.fit(word, it))
            pair.pair(word, other, "derived")
            pair.settled.add(word)
            pair.note(RESTATED, word, other)
        elif word.tag == "verb" and word.lemma in _LINKING:
            _examine_link(pair, word)


def _examine_link(pair: Comparison, verb: Word) -> None:
    """A girl in a coat wears it, and a pilot with an airline works for it."""
    subjects = [it for it in verb.filling(verb.subject_role) if it in pair.match]
    others = [it for _, it in verb.dependents if it in pair.match and it.index > verb.index]
    if subjects and others:
        ends = (mentions(pair.options[it]) for it in (subjects[0], others[0]))
        if steps_between(next(ends), next(ends), 1) <= 1:
            pair.unpair(verb)
            pair.settled.update(
                it for it in (verb, *verb.filling("object")) if it is verb or it.form == "place"
            )
            pair.note(UNDERSTOOD, verb, (pair.match[subjects[0]], pair.match[others[0]]))
