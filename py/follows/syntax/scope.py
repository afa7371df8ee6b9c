"""What a sentence denies, what it only supposes, and where narrower terms follow rather than wider ones."""

from typing import NamedTuple

from follows.syntax import closed_classes as closed
from follows.syntax.verb_classes import (
    ATTITUDES,
    CONDITIONS,
    HEDGING_ADVERBS,
    MODALS,
    OF_THINGS,
    SEEMING,
    attitude_to,
)
from follows.syntax.word import Hedge, Word, word_set

_NEGATIVE_DETERMINERS = word_set("no neither none")
_EXCLUDING = word_set("without instead_of rather_than except except_for other_than")
_RESTRICTING = word_set("all every each any few most") | closed.UNIVERSAL_PRONOUNS
_GOVERNORS = SEEMING | {phrase.split()[0] for phrase in OF_THINGS}
_LOCAL = word_set("not non free")
_DEFINITE = word_set("the this that these those")
_BACKGROUND = frozenset({"relative", "same", "when"})
_SUPPOSING = word_set("should were had provided providing suppose imagine")
_LACKING = word_set("lack")


class Scope(NamedTuple):
    negator: Word | None
    hedges: tuple[Hedge, ...]
    downward: Word | None


_PLAIN = Scope(None, (), None)


def mark_scope(words: list[Word], question: bool) -> None:
    """Fill in the negator, hedges and direction of each word of a sentence."""
    for word in words:
        _find_denial(word)
    for word in words:
        if word.tag == "verb":
            _find_denial_of_verb(word)
    pending = [(root, Scope(None, hedges, None)) for root, hedges in _roots(words, question)]
    while pending:
        word, (negator, hedges, downward) = pending.pop()
        if word.tag == "verb" or word.either:
            hedges += _own_hedges(word)
        if word.denial and word.denial is not negator:
            negator = None if negator and word.tag == "verb" else word.denial
        downward = negator or _restrictor(word) or downward
        scope = Scope(negator, hedges, downward) if downward or hedges else _PLAIN
        word.negator, word.hedges, word.downward = scope
        for role, child in word.dependents:
            if child.head is word and child.role == role:
                plain = scope is _PLAIN and role != "clause"
                below = scope if plain else _inherited(word, role, child, scope)
                if word.lemma in _GOVERNORS and (kind := _attitude_to_thing(word, role, child)):
                    below = below._replace(hedges=(*below.hedges, Hedge(kind, word)))
                pending.append((child, below))


def _roots(words: list[Word], question: bool) -> list[tuple[Word, tuple[Hedge, ...]]]:
    """The heads of the main clauses, each with the hedges that the whole sentence puts on it."""
    roots = [word for word in words if word.head is None and (word.dependents or word.tag == "verb")]
    first, last = next((word for word in words if word.tag != "filler"), words[0]), words[-1]
    outer: tuple[Hedge, ...] = ()
    if question:
        outer = (Hedge("question", Word("?", "?", "?", last.token, last.end, last.end + 1)),)
    elif first.form in _SUPPOSING:
        outer = (Hedge("condition", first),)  # "Should it rain, ..."
    hedges = dict.fromkeys(roots, outer)
    if first in hedges and first.tag == "verb" and first.lemma == first.form and not first.filling("subject"):
        hedges[first] = outer or (Hedge("command", first),)
    # A source named at the end, as in "..., he said", still covers the sentence.
    for source in roots[1:][-1:]:
        attitude = ATTITUDES.get(source.lemma, "")
        if attitude in ("report", "belief") and not (source.filling("clause") or source.filling("object")):
            hedges |= {root: (*hedges[root], Hedge(attitude, source)) for root in roots[:-1]}
    return list(hedges.items())


def _attitude_to_thing(word: Word, role: str, thing: Word) -> str:
    if thing.tag == "adjective":
        return "belief" if word.lemma in SEEMING and word.tag == "verb" else ""
    if thing.tag != "noun" or word.negator:
        return ""
    if role == "object" or (role == "owner" and thing.marker):
        return OF_THINGS.get(word.lemma, "")
    return OF_THINGS.get(f"{word.lemma} {role}", "")


def _restrictor(word: Word) -> Word | None:
    """The word, other than a negation, that turns this one's phrase or clause downward."""
    if word.marker and word.marker.form in CONDITIONS:
        return word.marker
    if word.tag == "verb":
        subjects = (it for it in word.filling("subject") if it.head is word)
        return next(filter(None, map(_upper_limit, subjects)), None)
    quantifier = word.determiner or word
    restricts = quantifier.form in _RESTRICTING and (
        word.determiner or word.form in closed.UNIVERSAL_PRONOUNS
    )
    return quantifier if restricts and not quantifier.contradicted else None


def _find_denial_of_verb(verb: Word) -> None:
    for role, it in verb.dependents:
        # "Nobody came" and "has no pool" deny the verb; "tea, not coffee" does not.
        if role in ("subject", "object") and it.denial and it.head is verb and it.denial.form not in _LOCAL:
            verb.denial = verb.denial or it.denial
    if verb.denial and any(it.marker and it.marker.form in ("until", "till") for _, it in verb.dependents):
        for _, it in (("", verb), *verb.dependents):
            it.denial = None  # Whoever did not leave until midnight did leave.


def _upper_limit(subject: Word) -> Word | None:
    """A subject with "few" or "at most ten" turns the whole of its clause downward."""
    if subject.determiner and subject.determiner.form == "few":
        return subject.determiner
    return next((it for it in subject.filling("modifier") if it.amount and it.amount.bound == "under"), None)


def _find_denial(word: Word) -> None:
    if word.either and word.marker and word.marker.form == "than":
        word.either = None  # Faster than this or that is faster than both.
    if word.determiner and word.determiner.form in _NEGATIVE_DETERMINERS:
        word.denial = word.determiner
    elif word.form in closed.NEGATIVE_PRONOUNS and word.tag == "pronoun":
        word.denial = word
    elif word.marker and word.marker.form in _EXCLUDING:
        word.denial = word.marker
    elif word.role == "object" and word.head and word.head.lemma in _LACKING:
        word.denial = word.head


def _own_hedges(word: Word) -> tuple[Hedge, ...]:
    hedges = [Hedge(MODALS[it.form], it) for it in (*word.auxiliaries, word) if it.form in MODALS]
    if word.denial:
        # "cannot swim" and "could not come" leave nothing open.
        hedges = [hedge for hedge in hedges if hedge.trigger.form not in ("can", "could", "would")]
    if word.either and not (word.denial or (word.head and word.head.denial)):
        hedges.append(Hedge("either", word.either))
    if word.marker and (word.marker.form in CONDITIONS or word.marker.form == "whether"):
        hedges.append(Hedge("question" if word.role == "clause" else "supposition", word.marker))
    for role, child in word.dependents:
        if child.form in HEDGING_ADVERBS and child.tag == "adverb":
            hedges.append(Hedge(HEDGING_ADVERBS[child.form], child))
        elif role == "when" and child.marker and child.marker.form in CONDITIONS:
            if child.marker.form not in ("even if", "as if", "as though", "in case"):
                hedges.append(Hedge("condition", child.marker))
        elif role in ("according to", "in case of") and child.marker:
            hedges.append(Hedge("report" if role == "according to" else "condition", child.marker))
    return tuple(hedges)


def _inherited(word: Word, role: str, child: Word, scope: Scope) -> Scope:
    negator, hedges, downward = scope
    if role == "clause":
        return _complement(word, child, negator, hedges)
    if role in _BACKGROUND:
        # "There is no man riding" denies the riding; "Ann, who rides, did not come" does not.
        indefinite = role == "relative" and not _is_definite(word)
        if indefinite and word.head and any(it.tag == "there" for it in word.head.filling("subject")):
            return scope
        kept = tuple(hedge for hedge in hedges if hedge.kind in ("report", "belief"))
        return Scope(None, kept, downward if indefinite or downward is word.determiner else None)
    if word.tag == "verb" and role == word.subject_role and child.start < word.start and not child.denial:
        return Scope(None, hedges, downward if downward is not negator else None)
    return scope


def _is_definite(word: Word) -> bool:
    determiner = word.determiner
    if determiner:
        return determiner.form in _DEFINITE or determiner.tag == "possessive"
    return word.tag == "name"


def _complement(word: Word, clause: Word, negator: Word | None, hedges: tuple[Hedge, ...]) -> Scope:
    """The scope of a clause under a word such as "fail", "know" or "hope"."""
    attitude = attitude_to(word, clause)
    if attitude == "factive" or (negator and word.lemma == "doubt"):
        return _PLAIN
    if attitude == "preventive":
        if not negator:
            return Scope(word, hedges, word)
        certain = word.lemma in ("fail", "forget", "neglect", "stop", "cease")
        return Scope(None, hedges if certain else (*hedges, Hedge("possibility", word)), None)
    if attitude == "implicative":
        if negator and clause.finite and word.lemma != "true":
            return Scope(None, (*hedges, Hedge("belief", negator)), None)
        return Scope(negator, hedges, negator)
    hedges += (Hedge("belief" if negator and attitude == "report" else attitude, word),)
    return (
        Scope(negator, hedges, negator)
        if attitude in ("future", "possibility")
        else Scope(None, hedges, None)
    )
