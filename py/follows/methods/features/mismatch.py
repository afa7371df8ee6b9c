"""What tells against a hypothesis. Each unit is a pure function from a comparison to findings."""

from collections.abc import Iterator
from typing import NamedTuple

from follows.methods.features.matching import Comparison
from follows.methods.features.words import Tie, Word
from follows.resources.lexicon.relations import Relation
from follows.results import Span

_NEAR = 2.0
"""Words that are no further apart than this along their ties belong together."""
_LOOSE_ROLES = ("same", "and", "part", "other")
_OPPOSITE_ROLES = [
    set(pair.split("/"))
    for pair in "for/against before/after with/without under/on under/over above/below inside/outside in/outside from/to on/off up/down".split()
]


class Finding(NamedTuple):
    name: str
    statement: str
    """True whatever the verdict."""
    text: tuple[Span, ...] = ()
    hypothesis: tuple[Span, ...] = ()
    strength: float = 1.0


def _quoted(word: Word) -> str:
    return word.token.text if word.kind == "number" else f"“{word.token.text}”"


def _finding(name: str, wording: str, theirs: list[Word], ours: list[Word]) -> Finding:
    """`wording` has {t[0]} for the first of the text's words, and {h[0]} for that of the hypothesis."""
    statement = wording.format(t=[*map(_quoted, theirs)], h=[*map(_quoted, ours)])
    return Finding(name, statement, *(tuple(word.token.span for word in side) for side in (theirs, ours)))


def _in_its_place(pair: Comparison, word: Word) -> dict[Word, float]:
    """The words of the text that are near to what answers to the word's neighbours, with their distances."""
    near: dict[Word, float] = {}
    for other in word.reach(1.0 if word.neighbours.keys() & pair.matches.keys() else _NEAR):
        if other is not word and other in pair.matches:
            for theirs, distance in pair.matches[other].word.reach(_NEAR).items():
                near[theirs] = min(distance, near.get(theirs, distance))
    return near


def _exclusive(ours: Word, theirs: Word) -> bool:
    a, b = ours.token, theirs.token
    return bool(
        (a.amount and b.amount and a.amount.excludes(b.amount))
        or (a.date and b.date and a.date.excludes(b.date))
    )


def replaced(pair: Comparison) -> Iterator[Finding]:
    """A word of the hypothesis that the text lacks, or has something else in the place of."""
    used = {match.word for match in pair.matches.values()}
    for word in pair.hypothesis:
        match = pair.matches.get(word)
        if match and word.kind != "number":
            continue
        near = _in_its_place(pair, word)
        free = sorted((it for it in near if it not in used), key=near.__getitem__)
        relations = {it.word: it.relation for it in pair.related[word] if it.word not in used}
        own = near.get(match.word, _NEAR + 1) if match else _NEAR + 1
        rivals = {
            "number_clash": [it for it in free if _exclusive(word, it) and near[it] + 0.5 < own],
            "opposite": [
                it
                for it, relation in relations.items()
                if relation == Relation.ANTONYM and (it in near or not near)
            ],
            "name_clash": [it for it in free if it.kind == word.kind == "name" and near[it] <= 1],
            "sibling": [it for it in free if relations.get(it) == Relation.SIBLING and near[it] <= 1],
        }
        name = next((name for name, found in rivals.items() if found), None)
        if name and (name != "opposite" or rivals[name][0].denied == word.denied):
            yield _finding(name, "the text says {t[0]}, the hypothesis {h[0]}", rivals[name][:1], [word])
        elif not match and word.kind != "pronoun" and word.token.form != "one":
            missing = _finding(f"missing_{word.kind}", "no word was found in the text for {h[0]}", [], [word])
            # A common word, or one that has a likeness in the text, may well be a paraphrase.
            doubt = pair.weights[word] / 4 * (1.3 - pair.nearest[word])
            yield missing if word.kind in ("name", "number") else missing._replace(strength=doubt)


def recast(pair: Comparison) -> Iterator[Finding]:
    """Whoever eats slices need not slice."""
    for word, match in pair.matches.items():
        if word.kind == "verb" != match.word.kind:
            yield _finding("recast", "the text has {t[0]}, but no verb for {h[0]}", [match.word], [word])


def denial(pair: Comparison) -> Iterator[Finding]:
    """The two sides differ in whether they deny what they both speak of."""
    predicates = [word for word in pair.hypothesis if word in pair.matches]
    theirs = [pair.matches[word].word for word in predicates if pair.matches[word].word.denied]
    ours = [word for word in predicates if word.denied]
    if theirs and not any(word.denied for word in pair.hypothesis):
        word = next(word for word in predicates if pair.matches[word].word is theirs[0])
        yield _finding(
            "denial", "{t[0]} is negated in the text, but not in the hypothesis", theirs[:1], [word]
        )
    elif ours and not theirs:
        wording = "{h[0]} is negated in the hypothesis, but not in the text"
        yield _finding("denial", wording, [pair.matches[ours[0]].word], ours[:1])


def _matched_ties(pair: Comparison) -> Iterator[tuple[Tie, Word, Word]]:
    """Each tie of the hypothesis whose words are both supported, with the two words that support them."""
    for word in pair.matches:
        for tie in word.ties:
            if tie.dependent in pair.matches:
                yield tie, pair.matches[word].word, pair.matches[tie.dependent].word


def tie_strengths(pair: Comparison) -> dict[Tie, float]:
    """From 1, where the text ties the two words as closely, to 0. A pronoun may stand for an earlier word."""
    strengths = {}
    for tie, head, dependent in _matched_ties(pair):
        earlier, later = sorted((head, dependent), key=lambda word: word.token.start)
        around = later.reach(4)
        pronouns = [
            far + 0.5 for it, far in around.items() if it.refers_back and earlier.kind in ("noun", "name")
        ]
        strengths[tie] = min(1.0, max(0.0, (4 - min([around.get(earlier, 4), *pronouns])) / 3))
    return strengths


def roles(pair: Comparison) -> Iterator[Finding]:
    """Both sides have the words, but not in the same parts."""
    claims = {match.word: word for word, match in pair.matches.items()}
    for tie, head, dependent in _matched_ties(pair):
        if tie.role in _LOOSE_ROLES or head is dependent:
            continue
        alike = dependent.reach(0.5)
        played = {it.role for it in head.ties if it.dependent in alike}
        others = [it for it in head.fillers(tie.role) if it.kind != "pronoun"]
        if tie.role in played:
            continue
        rival = next((claims[it] for it in others if it in claims), None)
        if played and rival and any(rival in tie.head.fillers(role) for role in played):
            wording = "{h[0]} and {h[1]} have changed places"
            yield _finding("swapped", wording, [dependent, pair.matches[rival].word], [tie.dependent, rival])
        elif any({role, tie.role} in _OPPOSITE_ROLES for role in played):
            wording = f"the text says “{min(played)}” {{t[0]}}, the hypothesis “{tie.role}”"
            yield _finding("opposite", wording, [dependent], [tie.dependent])
        elif others and tie.role in ("subject", "object") and not any(map(_is_collective, others)):
            wording = f"in the text, the {tie.role} of {{t[0]}} is {{t[1]}}"
            yield _finding("displaced", wording, [head, others[0]], [tie.dependent])
        elif played - {*_LOOSE_ROLES, "of"} and tie.role != "of":
            wording = "{h[0]} is tied to {h[1]} in another way than in the text"
            yield _finding("other_role", wording, [dependent, head], [tie.dependent, tie.head])


def _is_collective(word: Word) -> bool:
    """What a group of people does, people do."""
    return word.token.lemma in ("group", "crowd", "couple", "pair", "lot", "number", "team", "bunch", "piece")


UNITS = (replaced, recast, denial, roles)
