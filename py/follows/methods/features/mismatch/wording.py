"""Words of the hypothesis that the text lacks, or has something else in the place of."""

from collections.abc import Iterator

from follows.methods.features.matching import Comparison
from follows.methods.features.mismatch.finding import Finding, finding, is_about_one_thing
from follows.methods.features.words import Word
from follows.methods.logic.consequences import ENDING, has_no_end
from follows.resources.lexicon.relations import Relation

_NEAR = 2.0
"""Words that are no further apart than this along their ties belong together."""
_SAYS = "the text says {t[0]}, the hypothesis {h[0]}"
_STRONG_QUANTIFIERS = ("every", "both", "most", "nearly_all", "many", "few")
_GENERAL = ("generic", "definition")
_WEAK_QUANTIFIERS = ("some", "most", "many", "several", "few", "at_least")
_DEGREES = {"JJR": 1, "RBR": 1, "JJS": 2, "RBS": 2}


def _in_its_place(pair: Comparison, word: Word) -> dict[Word, float]:
    """The words of the text that are near to what answers to the word's neighbours, with their distances."""
    near: dict[Word, float] = {}
    for other in word.reach(1.0 if word.neighbours.keys() & pair.matches.keys() else _NEAR):
        if other is not word and other in pair.matches:
            for theirs, distance in pair.matches[other].word.reach(_NEAR).items():
                near[theirs] = min(distance, near.get(theirs, distance))
    return near


def _exclusive(ours: Word, theirs: Word) -> bool:
    a, b = ours.phrase, theirs.phrase
    ends = {"before", "after", "since", "until", "by", *(("from", "to", "between") if a.date else ())}
    if a.marker != b.marker and {a.marker, b.marker} & ends:
        return False
    return bool(
        (a.amount and b.amount and a.amount.excludes(b.amount))
        or (a.date and b.date and a.date.excludes(b.date))
    )


def _has_one_value(word: Word) -> bool:
    """One can like two cities, but be born in only one."""
    sentence = word.sentence
    clause = sentence.clause(word.phrase)
    if word.phrase.role in ("nsubj", "flat", "compound"):
        return bool(clause.first("cop")) and sentence.quantifier(clause) in ("the", "own")
    places = clause.lemma in sentence.know["placing"] or clause.lemma in sentence.know["once_only"]
    placed = places and word.phrase.marker == "in"
    return placed or word.phrase.role == "xcomp" or (clause is word.phrase and bool(clause.first("cop")))


def _has_same_subject(pair: Comparison, ours: Word, theirs: Word) -> bool:
    """ "Ann is taller" is not at odds with "Bob is shorter"."""
    subjects = {it for subject in theirs.fillers("subject") for it in subject.reach(0.5)}
    matched = [pair.matches[it].word for it in ours.fillers("subject") if it in pair.matches]
    # What is bought is also sold.
    if any((old.verb, new.verb) == (theirs.lemma, ours.lemma) for old, new in ours.sentence.know.frames):
        return not subjects.isdisjoint(matched)
    return not subjects or not matched or not subjects.isdisjoint(matched)


def _has_same_role(pair: Comparison, ours: Word, theirs: Word) -> bool:
    return any(
        theirs in pair.matches[head].word.fillers(role)
        for head in ours.neighbours
        if head in pair.matches
        for _, role, dependent in head.ties
        if dependent is ours and role in ("subject", "object")
    )


def _rivals(pair: Comparison, word: Word) -> Iterator[tuple[str, Word]]:
    """The spare words of the text that stand in a word's place, the plainest clash first."""
    near = _in_its_place(pair, word)
    free = sorted((it for it in near if it not in pair.claims), key=near.__getitem__)
    relations = {it.word: it.relation for it in pair.related[word] if it.word not in pair.claims}
    # A number that the text has elsewhere is still wrong if another stands clearly nearer.
    own = near.get(pair.matches[word].word, _NEAR + 1) if word in pair.matches else _NEAR + 1
    yield from (("number_clash", it) for it in free if _exclusive(word, it) and near[it] + 0.5 < own)
    for it, relation in relations.items():
        is_opposite = relation == Relation.ANTONYM and it.denied == word.denied
        if is_opposite and (it in near or not near) and _has_same_subject(pair, word, it):
            yield "opposite" if word.kind != "noun" or _has_same_role(pair, word, it) else "sibling", it
    for it in (it for it in free if near[it] <= 1):
        is_phrase = it.kind == word.kind == "noun" and it.entry != it.lemma
        if is_phrase and it.sentence.know.is_kind(it.lemma, word.lemma):
            yield "meaning_changed", it  # A hot dog is no animal.
        if it.kind == word.kind == "name" and relations.get(it) != Relation.HAS_PART:
            yield "name_clash", it
        elif word.kind != "verb" and relations.get(it) == Relation.SIBLING:
            yield "sibling", it
    yield from (
        ("replaced", it) for it in free if word.kind == it.kind == "noun" and _has_same_role(pair, word, it)
    )


def replaced(pair: Comparison) -> Iterator[Finding]:
    for word in pair.hypothesis:
        if word in pair.matches and word.kind != "number":
            continue
        if found := next(_rivals(pair, word), None):
            name, rival = found
            decisive = name == "number_clash" or (name == "opposite" and word.kind != "noun")
            excludes = (decisive or _has_one_value(word)) and is_about_one_thing(word) and not word.denied
            yield finding(name, _SAYS, [rival], [word], excludes)
        elif word not in pair.matches and word.phrase.form != "one":
            yield _missing(pair, word)


def _missing(pair: Comparison, word: Word) -> Finding:
    wording = "no word was found in the text for {h[0]}"
    if word in pair.elsewhere:
        wording = "the text has a word for {h[0]}, but in another connection"
    if word.kind == "name" and any(it.kind == "name" and it in pair.matches for it in word.reach(0.5)):
        return finding("partial_name", wording, [], [word])
    if word.kind in ("name", "number"):
        return finding(f"missing_{word.kind}", wording, [], [word])
    if word.lemma in word.sentence.know["relating"]:
        return finding("missing_relation", wording, [], [word])
    kind = "noun" if word.kind == "pronoun" else word.kind
    name = "missing_predicate" if word.phrase is word.sentence.root else f"missing_{kind}"
    # A common word, or one that has a likeness in the text, may well be a paraphrase.
    strength = pair.weights[word] / 4 * (1.3 - pair.nearest[word])
    return finding(name, wording, [], [word])._replace(strength=strength)


def _degree(word: Word) -> int:
    return max(_DEGREES.get(it.tag, 0) for it in (word.phrase, *word.phrase.all("advmod")))


def _is_of_more(word: Word, other: Word) -> bool:
    """As "all dogs" and "dogs" are, beside "some dogs"."""
    ours, theirs = (it.sentence.quantifier(it.phrase) for it in (word, other))
    if ours == theirs or ours in word.sentence.know.quantifiers[theirs].implies:
        return False
    if ours in _GENERAL:
        return (
            theirs in _WEAK_QUANTIFIERS
            and word.phrase.role == "nsubj"
            and bool(other.phrase.first("det", "nummod"))
        )
    return ours in _STRONG_QUANTIFIERS and (theirs, ours) != ("definition", "every")


def _is_whole(pair: Comparison, word: Word, other: Word) -> bool:
    """As "the pizza" is, beside "a third of the pizza"."""
    shares = [it for it in other.neighbours if it.kind == "number" and other in it.fillers("share")]
    return word.sentence.refers(word.phrase) and any(it not in pair.claims for it in shares)


def _is_at_another_time(word: Word, other: Word) -> bool:
    """News tells of past events in the present tense, so that difference counts only for a state."""
    ours, theirs = word.phrase.tense, other.phrase.tense
    # Who founded a firm is its founder.
    is_result = theirs == "past" and other.kind == "verb" != word.kind
    if not ours or not theirs or ours == theirs or is_result:
        return False
    is_state = bool(word.phrase.first("cop")) or word.lemma in word.sentence.know["stative"]
    has_ended = is_state and (ours, theirs) == ("present", "past")
    return has_ended or "will" in (ours, theirs) or ours in ("must", "should", "shall")


def _is_in_another_aspect(word: Word, other: Word) -> bool:
    """Who was crossing the road may not have crossed it, and who has lived in Rome may have left."""
    ours, theirs, know = word.phrase, other.phrase, word.sentence.know
    if word.kind != "verb" or ours.auxiliaries or not theirs.tense:
        return False
    if ours.tense == "present":
        return theirs.tag == "VBN" and theirs.episodic and word.lemma in know["placing"] | know["stative"]
    has_goal = any(it.marker in ENDING for it in theirs.all("obl"))
    has_end = has_goal or bool(theirs.first("obj")) or word.lemma in know["culminating"]
    return ours.tense == "past" and theirs.progressive and has_end and not has_no_end(other.sentence, theirs)


def small_words(pair: Comparison) -> Iterator[Finding]:
    """The same word with a stronger quantifier, or in another tense or degree."""
    for other, word in pair.claims.items():
        if word.kind == other.kind == "noun" and (_is_of_more(word, other) or _is_whole(pair, word, other)):
            yield finding("overstated", "{h[0]} has another quantifier than in the text", [other], [word])
        elif word.kind == other.kind == "modifier" and _degree(word) != _degree(other):
            yield finding("overstated", "{h[0]} is in another degree than in the text", [other], [word])
        if _is_in_another_aspect(word, other):
            yield finding("overstated", "{h[0]} has another aspect than in the text", [other], [word])
        if _is_at_another_time(word, other):
            yield finding("other_tense", "{h[0]} has another tense or mood than in the text", [other], [word])
