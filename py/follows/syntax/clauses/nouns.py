"""Where a noun phrase belongs: subject, object, after a preposition, in a list or in apposition."""

from follows.syntax.clauses.state import Clause, State
from follows.syntax.units import UNITS
from follows.syntax.verb_classes import CLAUSE_TAKERS, NAMING
from follows.syntax.word import Word, word_set

_COLLECTIVE = word_set("group couple pair bunch crowd lot number set kind type sort piece slice series herd")


def place_noun(state: State, place: int) -> None:
    unit, clause, last = state.units[place], state.stack[-1], state.noun
    word, marker, conjunction, verb = unit.word, state.marker, state.conjunction, clause.verb
    state.marker = state.conjunction = None
    state.noun = word
    if state.denial:
        word.denial, state.denial = state.denial, None
    first_object = verb is not None and last is None and not conjunction and not unit.gap
    if word.form in ("all", "each") and not marker and state.kind(place + 1) == "verb":
        for subject in next((it.subjects for it in state.stack if it.subjects), ()):
            subject.determiner = word  # "The guests all left."
        state.noun = last
    elif marker:
        if conjunction and conjunction.form == "or" and last:
            word.either = last.either = conjunction
        _place_oblique(state, word, marker, None if conjunction or state.units[place - 1].gap else last)
    elif verb and first_object and verb.lemma == "be" and word.tag != "there" and word.form != "he":
        verb.govern("object", word)
    elif word.tag == "date" and not conjunction and (clause.subjects or state.kind(place + 1) != "verb"):
        clause.attach("on", word)
        state.noun = last
    elif verb is None and not clause.subjects:
        clause.subjects.append(word)
    elif verb and state.starts_clause(place):
        _open_with_subject(
            state, word, last, bool(unit.gap or (conjunction and conjunction.gap)), conjunction
        )
    elif verb and conjunction and conjunction.gap and _is_gapped(state, place, verb):
        word.gapped = True
        state.stack = [Clause()]
        state.stack[0].subjects.append(word)
    elif last and (conjunction or (unit.gap and state.lists_nouns(place))):
        _coordinate(clause, last, word, conjunction)
    elif last and unit.gap:
        _appose(clause, last, word)
    elif verb:
        _place_object(verb, word, last)
    elif last and state.starts_clause(place):
        state.open(Clause("relative", last)).subjects.append(word)  # "the cake Tina baked"
    elif word.tag == "number" or word.form.endswith(("self", "selves")):
        clause.subjects[-1].govern("modifier", word)
    else:
        clause.waiting += [("modifier", subject) for subject in clause.subjects]
        clause.subjects = [word]


def _is_gapped(state: State, place: int, verb: Word) -> bool:
    """Whether a second subject follows with only a preposition that the first clause had too."""
    if state.kind(place + 1) not in ("preposition", "to") or any(
        it.kind == "verb" for it in state.units[place:]
    ):
        return False
    return bool(verb.filling(state.units[place + 1].word.form)) and not verb.filling("object")


def _place_object(verb: Word, word: Word, last: Word | None) -> None:
    if last and last.head is verb and last.role == "object":
        if verb.lemma in NAMING or verb.lemma == "be":
            last.equate(word)
        elif not verb.passive:
            # "gave Ann a book" is read as "gave a book to Ann".
            verb.dependents = tuple(("to" if it is last else role, it) for role, it in verb.dependents)
            last.role, last.governors = "to", (("to", verb),)
    elif verb.passive and verb.lemma in NAMING:
        for named in verb.filling("object"):
            named.equate(word)
    verb.govern("object", word)


def _place_oblique(state: State, word: Word, marker: Word, last: Word | None) -> None:
    clause, role = state.stack[-1], marker.form
    word.marker = marker
    if role == "of" and last:
        last.govern("owner", word)
        if last.lemma in _COLLECTIVE or last.form in UNITS or last.tag in ("number", "pronoun"):
            last.equate(word)
    elif role == "by" and clause.verb and clause.verb.passive and word.tag not in ("date", "number"):
        clause.verb.govern("subject", word)
    elif clause.verb is None and clause.subjects and last:
        last.govern(role, word)
        if last not in clause.subjects:
            clause.subjects[-1].govern(role, word)
    else:
        clause.attach(role, word)
        if last and last.tag not in ("pronoun", "date") and (last.tag != "number" or role != "to"):
            last.govern(role, word)
        if role == "as" and clause.verb and clause.verb.lemma in ("work", "serve", "know", *NAMING):
            for holder in clause.verb.filling("object") or clause.subjects:
                holder.equate(word)


def _coordinate(clause: Clause, first: Word, word: Word, conjunction: Word | None) -> None:
    after_preposition = first.marker is not None and first.marker.form != "between"
    if clause.verb is None and clause.subjects and word.determiner and after_preposition:
        # In "a man in a hat and a boy", the boy is no part of what the man wears.
        first = first if word.determiner.form == "the" and first.role == "owner" else clause.subjects[-1]
    for _, above in first.governors if after_preposition else ():
        if above.tag != "verb" and (above.lemma == word.lemma or (above.amount and word.amount)):
            first = above  # "£15 for adults and £8 for children"
    if clause.verb is None and first in clause.subjects:
        clause.subjects.append(word)
    clause.waiting += [(role, word) for role, it in clause.waiting if it is first]
    for role, governor in first.governors:
        if role != "and":
            governor.govern(role, word)
    word.marker = first.marker
    if first.determiner and not word.determiner and first.determiner.form in ("no", "neither", "all"):
        word.determiner = first.determiner
    first.govern("and", word)
    if word.head is first:
        word.head = None
    if conjunction and conjunction.form == "or":
        for other in (word, first, *(it for role, it in first.governors if role == "and")):
            other.either = conjunction


def _appose(clause: Clause, last: Word, word: Word) -> None:
    # A name goes with a description: in "the mayor of Dalton, Lena Ortiz" she is the mayor, not the town.
    above = last.head if last.marker and last.head and last.head.tag != "verb" else None
    if (
        above
        and word.tag == "name"
        and last.role == "owner"
        and (last.tag == "name" or above.role != "object")
    ):
        last = above
    elif clause.verb is None and clause.subjects and (last.tag == "name") == (word.tag == "name") and above:
        last = clause.subjects[-1] if word.tag != "name" else last
    bare_names = last.tag == word.tag == "name" and not (last.determiner or word.determiner)
    if bare_names and last.marker and last.marker.form != "by" and not word.text.isupper():
        last.govern("in", word)  # "Paris, France"
    else:
        last.govern("same", word)
        last.equate(word)


def _open_with_subject(
    state: State, word: Word, last: Word | None, gap: bool, conjunction: Word | None
) -> None:
    clause, main = state.stack[-1], state.stack[0]
    verb = clause.verb
    takes_clause = verb is not None and verb.lemma in CLAUSE_TAKERS and not verb.filling("clause")
    fronted = main.verb is None and not main.subjects
    if not conjunction and not gap and last and not takes_clause and not fronted:
        state.open(Clause("relative", last))
    elif not conjunction and takes_clause and not (gap and fronted):
        state.open(Clause("clause", verb))
    elif fronted and not conjunction:
        del state.stack[1:]
    elif (
        conjunction
        and not gap
        and conjunction.form != "but"
        and clause.role in ("clause", "when")
        and verb
        and verb.finite
    ):
        state.stack[-1] = Clause(clause.role, clause.above, clause.marker)
    else:
        state.stack = [Clause("and", main.verb, conjunction)]
    state.stack[-1].subjects.append(word)
