"""A first match in the text for each word of the hypothesis, from the aligner's relations and the parse."""

from functools import partial

from follows.methods.features.evidence.comparison import CLASSES, Comparison
from follows.resources.lexicon.relations import Relation
from follows.syntax.word import Word, word_set

_KINDS = {
    Relation.SAME: ("same", 4.0),
    Relation.FORM: ("same", 4.0),
    Relation.SPELLING: ("same", 3.0),
    Relation.ACRONYM: ("acronym", 3.0),
    Relation.SYNONYM: ("synonym", 1.2),
    Relation.DERIVED: ("derived", 1.5),
    Relation.HYPERNYM: ("wider", 1.0),
    Relation.PART_OF: ("whole", 1.0),
    Relation.ENTAILS: ("wider", 0.8),
    Relation.ANTONYM: ("antonym", 0.6),
    Relation.HYPONYM: ("narrower", 0.3),
    Relation.HAS_PART: ("part", 0.2),
    Relation.SIBLING: ("sibling", 0.0),
}
"""What each relation is called here, and its head start when several words of the text could match."""
_KIND_OF = [_KINDS.get(relation) for relation in sorted(Relation)]
_SAME_WORD, _DERIVED = int(Relation.FORM), int(Relation.DERIVED)
_MOST_OPTIONS = 10
"""A word repeated more often than this keeps the mentions that the aligner likes best, to bound the time."""
_EMPTY = word_set("be have do")
_SHARED = word_set("derived whole acronym")
"""Relations that may cross parts of speech, and may reuse a word that is already matched."""


def match_sentence(pair: Comparison) -> bool:
    """Whether the hypothesis is a sentence of the text, word for word. Then there is nothing to weigh."""
    text, size = pair.text, len(pair.hypothesis)
    for start, word in enumerate(text):
        if word.form == pair.hypothesis[0].form and (not start or text[start - 1].sentence != word.sentence):
            run, rest = text[start : start + size], text[start + size : start + size + 1]
            whole = not rest or rest[0].sentence > run[-1].sentence
            if whole and list(map(_reading, run)) == list(map(_reading, pair.hypothesis)):
                for ours, theirs in zip(pair.hypothesis, run, strict=True):
                    pair.pair(ours, theirs, "same")
                return True
    return False


def _reading(word: Word) -> tuple[object, ...]:
    return word.form, word.amount, any(hedge.kind == "question" for hedge in word.hedges)


def match_words(pair: Comparison, relations: list[list[int]]) -> None:
    """`relations` has a row for each token of the hypothesis. Numbers and dates are left to their units."""
    plain = [word for word in pair.stated if word.tag not in ("number", "date")]
    unmatched = []
    for word in pair.claimed:
        if word.tag in ("number", "date"):
            continue
        lemma, row = word.lemma, relations[word.token]
        inflects = word.tag != "pronoun"
        same = [it for it in plain if it.lemma == lemma or (inflects and 0 < row[it.token] <= _SAME_WORD)]
        if same:
            pair.used.update(same)
            if len(same) > _MOST_OPTIONS:
                same = sorted(same, key=lambda it: -pair.linked.get((it.token, word.token), 0))[
                    :_MOST_OPTIONS
                ]
            if word.tag == "verb":
                same += [it for it in plain if row[it.token] == _DERIVED and it.lemma != lemma]
            pair.match[word], pair.kind[word], pair.options[word] = same[0], "same", same
        elif inflects and lemma not in _EMPTY:
            unmatched.append(word)
    taken = set(pair.used)
    for word in unmatched:
        _match_related(pair, word, plain, relations[word.token], taken)
    for word, options in pair.options.items():
        if len(options) > 1:
            if word.tag in ("noun", "name"):
                options[:] = _described_alike(pair, word, options)
            pair.match[word] = max(options, key=partial(pair.fit, word))
    pair.used = set(pair.match.values())


def _described_alike(pair: Comparison, word: Word, options: list[Word]) -> list[Word]:
    """Of a black dog and a white dog, only one is "the white dog"."""
    wanted = {option for it in word.filling("modifier") for option in pair.options.get(it, ())}
    shared = [sum(it in wanted for _, it in other.dependents) for other in options]
    return [other for other, count in zip(options, shared, strict=True) if count == max(shared)]


def _match_related(pair: Comparison, word: Word, plain: list[Word], row: list[int], taken: set[Word]) -> None:
    """In a long text most words have some relative, so it must also stand in the right place."""
    best, most = None, 1.0
    for other in plain:
        related = _KIND_OF[row[other.token]]
        if related is None or other.tag in ("pronoun", "possessive") or other.lemma in _EMPTY:
            continue
        kind, score = related
        if kind not in _SHARED:
            if other in taken:
                continue
            tags = {CLASSES.get(it.tag, it.tag) for it in (word, other)}
            score -= len(tags) > 1 and tags != {"adjective", "verb"}
        score += pair.fit(word, other) + float(pair.similarities[other.token, word.token])
        if score > most:
            best, most = (other, kind), score
    if best:
        pair.pair(word, *best)
