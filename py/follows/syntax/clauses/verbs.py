"""Which clause a verb belongs to, and which subject it takes or shares."""

from follows.syntax.clauses.state import Clause, State
from follows.syntax.closed_classes import SUBJECT_PRONOUNS
from follows.syntax.verb_classes import ATTITUDES, CLAUSE_TAKERS, NAMING, OBJECT_CONTROL
from follows.syntax.word import Word


def place_verb(state: State, place: int) -> None:
    unit, clause, noun = state.units[place], state.stack[-1], state.noun
    verb, marker, conjunction = unit.word, state.marker, state.conjunction
    state.marker = state.conjunction = state.noun = None
    if state.denial:
        verb.denial, state.denial = state.denial, None
    bare = not verb.auxiliaries and verb.lemma not in ("be", "have")
    listed = bool(unit.gap) and state.verb is not None and verb.ending == state.verb.ending
    if marker and (marker.tag == "to" or not verb.finite):
        _place_nonfinite(state, verb, marker, noun)
    elif clause.verb and (conjunction or (listed and not state.awaits_verb() and state.lists_verbs(place))):
        _place_conjoined(state, place, conjunction)
    elif clause.verb is None and clause.role == "relative":
        _fill(state, clause, verb)
    elif not verb.finite or (bare and verb.ending == "ed" and _is_participle(state, place, noun)):
        _place_participle(state, verb, noun, bool(unit.gap))
    elif clause.verb and not state.awaits_verb() and not unit.gap and not verb.ending and bare:
        _place_nonfinite(state, verb, None, noun)
    else:
        _place_finite(state, verb, noun)
    state.verb = verb


def _is_participle(state: State, place: int, noun: Word | None) -> bool:
    """Whether "painted" here is as in "a picture painted in Rome", not as in "he painted in Rome"."""
    verb, after = state.units[place].word, state.kind(place + 1)
    if noun and noun.form in SUBJECT_PRONOUNS:
        return False
    if state.is_bare_passive(place):
        return not state.awaits_verb() or state.has_finite_verb(place + 1)  # Not "He went by car."
    if verb.lemma in CLAUSE_TAKERS:
        return False
    if not state.awaits_verb():
        return noun is not None or state.stack[-1].verb is not None or not place
    if after not in ("preposition", "adverb") and not (after == "noun" and verb.lemma in NAMING):
        return False
    return len(state.stack) == 1 and state.has_finite_verb(place + 1)


def _place_finite(state: State, verb: Word, noun: Word | None) -> None:
    while len(state.stack) > 1 and state.stack[-1].verb:
        state.stack.pop()
    main = state.stack[-1]
    if main.verb:
        state.stack = [Clause()]
        state.stack[0].subjects = [noun] if noun else main.subjects
    _fill(state, state.stack[-1], verb)


def _place_conjoined(state: State, place: int, conjunction: Word | None) -> None:
    verb = state.units[place].word
    filled = [(depth, clause.verb) for depth, clause in enumerate(state.stack) if clause.verb]
    by_aux = bool(verb.auxiliaries) or verb.lemma == "be"
    alike = [(depth, it) for depth, it in filled if (it.finite if by_aux else it.ending == verb.ending)]
    if verb.ending == "ed" and state.kind(place + 1) == "noun":
        alike = [(depth, it) for depth, it in alike if it.finite]
    depth, other = alike[-1] if alike else filled[0]
    first = state.stack[depth]
    clause = Clause(first.role, first.above, first.marker)
    clause.subjects = first.subjects
    state.stack[depth:] = [clause]
    if not by_aux and verb.ending == other.ending:
        verb.auxiliaries, verb.finite = other.auxiliaries, other.finite
        verb.passive = other.passive and state.kind(place + 1) != "noun"
        if conjunction and conjunction.form in ("or", "nor"):
            verb.denial = verb.denial or other.denial
    _fill(state, clause, verb)
    if conjunction and conjunction.form == "or":
        verb.either = other.either = conjunction
    if conjunction and state.units[place - 2].word is other and state.kind(place + 1) == "noun":
        other.dependents += (("object", state.units[place + 1].word),)  # "washed and dried the car"


def _place_nonfinite(state: State, verb: Word, marker: Word | None, noun: Word | None) -> None:
    outer = state.stack[-1]
    above = outer.verb
    verb.finite = False
    form = marker.form if marker else "to"
    governed = above is not None and above.lemma in ATTITUDES and form in ("of", "in", "about", "on", "with")
    clause = Clause("clause" if governed or form in ("to", "from", "in order to") else "when", above, marker)
    clause.subjects = outer.subjects
    if above and above.passive and not above.finite:
        clause.subjects = above.filling("object")
    if noun and not governed and (above is None or noun.lemma in CLAUSE_TAKERS or form == "of"):
        clause.role, clause.above = "clause", noun
        clause.subjects = noun.filling("owner") or noun.filling("by") or outer.subjects
    elif above and noun and (marker is None or governed or above.lemma in OBJECT_CONTROL or form == "for"):
        clause.subjects = above.filling("object") or [noun]
    elif above and above.lemma == "be" and above.filling("object") and marker and marker.form != "without":
        clause.role, clause.above = "clause", above.filling("object")[-1]
    _fill(state, state.open(clause), verb)


def _place_participle(state: State, verb: Word, noun: Word | None, gap: bool) -> None:
    outer = state.stack[-1]
    verb.finite = False
    verb.passive |= verb.ending == "ed" and not verb.auxiliaries
    if outer.verb is None and outer.role == "when" and not outer.subjects:
        outer.subjects = next((it.subjects for it in reversed(state.stack) if it.subjects), [])
        _fill(state, outer, verb)
        return
    if noun and (verb.passive or not gap or outer.verb is None):
        clause = Clause("relative", noun)
        if noun.marker or (outer.verb and outer.role == "relative" and not outer.verb.finite):
            clause.subjects = [noun, *outer.subjects]  # "a man in a hat playing": either may be meant.
        elif noun in outer.subjects:
            clause.subjects = outer.subjects
    else:
        clause = Clause("clause" if outer.verb and not gap else "when", outer.verb)
        clause.subjects = outer.subjects
    _fill(state, state.open(clause), verb)


def _fill(state: State, clause: Clause, verb: Word) -> None:
    """Give a clause its verb, and the verb all that has been waiting for it."""
    clause.verb, verb.marker = verb, clause.marker
    verb.denial = verb.denial or clause.denial
    above = clause.above
    if clause.role == "and":
        if above and clause.marker and clause.marker.form == "or":
            verb.either = above.either = clause.marker
    elif above:
        above.govern(clause.role, verb)
    elif len(state.stack) > 1:
        state.stack[-2].waiting.append((clause.role, verb))
    if clause.role == "relative" and above:
        if not clause.subjects:
            clause.subjects = [above]
        elif above not in clause.subjects and not any(word is above for _, word in clause.waiting):
            verb.govern("in" if clause.marker and clause.marker.form == "where" else "object", above)
    for subject in clause.subjects:
        verb.govern(verb.subject_role, subject)
        subject.determiner = verb.determiner or subject.determiner  # "They were all impressed."
    verb.determiner = None
    for role, word in clause.waiting:
        verb.govern(role, word)
        if word.tag == "verb" and not word.finite and not word.filling(word.subject_role):
            for subject in clause.subjects:
                word.govern(word.subject_role, subject)
