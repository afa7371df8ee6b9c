"""How closely the text ties together two words that the hypothesis joins, and by which preposition."""

from follows.methods.features.evidence.comparison import Comparison
from follows.methods.features.evidence.feature import Feature
from follows.methods.features.evidence.paths import steps_between
from follows.syntax.word import Word, word_set

AGREES = Feature("ties agree", "for", "the text ties the words together as the hypothesis does")
LOOSE = Feature("loosely tied", "doubt", "the text ties {h0} to {h1} only loosely")
UNTIED = Feature("not tied", "doubt", "the text has {h0} and {h1} but does not tie them together")
APART = Feature("in different sentences", "against", "the text has {h0} and {h1} only in different sentences")
OPPOSITE = Feature("opposite preposition", "clash", "the text says {t0} {t1}, the hypothesis {h0} {h1}")
OTHER = Feature("other preposition", "against", "the text says {t0} {t1}, the hypothesis {h0} {h1}")
BACKWARDS = Feature("other direction", "against", OTHER.wording)
FEATURES = (BACKWARDS, AGREES, LOOSE, UNTIED, APART, OPPOSITE, OTHER)

_OPPOSED = [
    (word_set(one), word_set(other))
    for one, other in (
        ("before prior_to", "after"),
        ("above over on on_top_of atop", "below under beneath underneath"),
        ("in inside into within inside_of", "outside out_of outside_of"),
        ("in_front_of ahead_of", "behind"),
        ("for", "against"),
        ("up", "down"),
        ("on onto", "off"),
        ("towards toward", "away_from"),
    )
]
_ENDS = word_set("from since to until till")
NEAR = word_set("near by beside next_to close_to at around alongside along with")
_ALIKE = [
    word_set("in on at of by with for as into onto inside within during upon over through across among"),
    word_set("about on over of"),
    word_set("to into onto for towards toward"),
    word_set("from since of out_of off"),
    word_set("to until till"),
    word_set("down up along on through"),
    NEAR,
    *(side for sides in _OPPOSED for side in sides),
]


def opposed(ours: str, theirs: str) -> bool:
    return any((ours in a and theirs in b) or (ours in b and theirs in a) for a, b in _OPPOSED)


def note_distance(pair: Comparison, head: Word, word: Word, near: int) -> None:
    """Note how far apart the text keeps two words that the hypothesis joins, if more than `near` steps."""
    theirs = pair.match[head], pair.match[word]
    if theirs[1].head is theirs[0] or is_quoted(pair, head, word):
        pair.note(AGREES, (head, word), theirs)
        return
    heads, words = pair.referents(head), pair.referents(word)
    steps = steps_between(heads, words, near + 1)
    if steps <= near:
        pair.note(AGREES, (head, word), theirs)
    elif {it.sentence for it in heads}.isdisjoint(it.sentence for it in words):
        pair.note(APART, (head, word), theirs)
    else:
        pair.note(LOOSE if steps == near + 1 else UNTIED, (head, word), theirs)


def is_quoted(pair: Comparison, one: Word, other: Word) -> bool:
    """Whether the text has the very words from one to the other. Then no slip of the parser can part them."""
    first, last = (one, other) if one.index < other.index else (other, one)
    start, end = pair.match[first], pair.match[last]
    if end.index - start.index != last.index - first.index or start.sentence != end.sentence:
        return False
    ours, theirs = pair.hypothesis[first.index + 1 : last.index], pair.text[start.index + 1 : end.index]
    return all(a.form == b.form for a, b in zip(ours, theirs, strict=True))


def compare_prepositions(pair: Comparison, word: Word, other: Word) -> None:
    if not (word.marker and other.marker) or word in pair.placed or word.denial or other.denial:
        return
    pair.placed.add(word)
    ours, theirs = word.marker.form, other.marker.form
    if any(it.marker and it.marker.form == ours for it in pair.options[word]):
        return
    if word.tag == "date" and not {ours, theirs} <= _ENDS:
        return
    if {ours, theirs} == {"from", "to"} or (word.amount and {ours, theirs} <= {"from", "to", "by"}):
        pair.note(BACKWARDS, (word.marker, word), (other.marker, other))
    elif opposed(ours, theirs):
        pair.note(OPPOSITE, (word.marker, word), (other.marker, other))
    elif not any(ours in group and theirs in group for group in _ALIKE):
        pair.note(OTHER, (word.marker, word), (other.marker, other))
