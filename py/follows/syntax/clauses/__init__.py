"""Who does what to whom: one pass over a sentence's phrases, with a stack of the clauses still open.

It is a heuristic parser. Where English is ambiguous, as with a preposition after an object, a word gets
both heads.
"""

from follows.syntax.clauses.nouns import place_noun
from follows.syntax.clauses.state import Clause, State
from follows.syntax.clauses.verbs import place_verb
from follows.syntax.closed_classes import CLAUSE_PREPOSITIONS
from follows.syntax.phrases import Unit
from follows.syntax.verb_classes import CLAUSE_TAKERS
from follows.syntax.word import Word

_LONGEST_FRAGMENT = 6


def link_clauses(units: list[Unit]) -> None:
    state = State(units)
    for place, unit in enumerate(units):
        kind, word = unit.kind, unit.word
        if unit.gap:
            state.marker = None
            dateline = unit.gap == ")-" and state.verb is None  # "COLOMBO (Reuters) - "
            if dateline or ";" in unit.gap or (":" in unit.gap and state.starts_clause(place)):
                state.stack, state.noun = [Clause()], None
        if kind in ("noun", "there"):
            place_noun(state, place)
        elif kind == "verb":
            place_verb(state, place)
        elif kind in ("preposition", "to"):
            if word.form in CLAUSE_PREPOSITIONS and state.starts_clause(place + 1, asides=False):
                _open_subordinate(state, word)
            elif not (state.marker and state.marker.form in ("without", "instead of")):
                if (
                    state.conjunction
                    and (unit.gap or units[place - 1].gap)
                    and state.starts_clause(place + 2)
                ):
                    state.stack, state.conjunction, state.noun = [Clause()], None, None
                state.marker = word
        elif word.form == "so" and state.kind(place + 1) == "verb" and state.kind(place + 2) == "noun":
            state.stack, state.conjunction, state.noun = [Clause()], None, None  # "and so did Bill"
        elif kind == "conjunction":
            state.conjunction = word
        elif kind == "subordinator":
            _open_subordinate(state, word)
        elif kind == "relative":
            _open_relative(state, place)
        elif kind == "negation":
            _place_negation(state, place)
        elif kind in ("adjective", "adverb"):
            _place_modifier(state, place)
    if state.verb is None and len(state.stack) == 1 and len(units) < _LONGEST_FRAGMENT:
        main = state.stack[0]
        obliques = [word for _, word in main.waiting if word.marker]
        if (
            obliques
            or units[0].kind == "conjunction"
            or any(it.marker for word in main.subjects for _, it in word.dependents)
        ):
            for remnant in (main.subjects or obliques)[:1]:
                remnant.gapped = True  # "And on Friday."
    for clause in state.stack:
        if clause.verb is None and (host := next(iter(clause.subjects), state.verb)):
            for role, word in clause.waiting:
                host.govern(role, word)


def _open_subordinate(state: State, marker: Word) -> None:
    if state.conjunction and marker.form != "that":
        state.stack = [Clause()]
    verb, noun = state.stack[-1].verb, state.noun
    lemma = verb.lemma if verb else ""
    state.noun = state.marker = state.conjunction = None
    asks = marker.form == "if" and lemma in ("ask", "wonder", "know", "check", "doubt")
    if marker.form == "that" and noun and noun.lemma in CLAUSE_TAKERS:
        state.open(Clause("clause", noun, marker))
    elif noun and noun.tag != "pronoun" and marker.form in ("that", "where") and lemma not in CLAUSE_TAKERS:
        state.open(Clause("relative", noun, marker))
    elif asks or marker.form in ("that", "whether", "how", "why"):
        adjectives = verb.filling("object") if verb and lemma == "be" else []
        state.open(Clause("clause", adjectives[-1] if adjectives else verb, marker))
    else:
        state.open(Clause("when", verb, marker))


def _open_relative(state: State, place: int) -> None:
    noun, marker = state.noun, state.units[place].word
    if noun and marker.form == "who" and noun.role == "owner" and noun.head and noun.tag == "name":
        noun = noun.head
    clause = state.open(Clause("relative", noun, marker) if noun else Clause("when", state.verb, marker))
    if noun and noun.marker and marker.form in ("which", "that") and state.kind(place + 1) == "verb":
        # "a crisis in Lebanon, which started": either may be meant.
        clause.subjects = [noun, *(it for _, it in noun.governors if it.tag == "noun")]
    if state.marker and noun:
        clause.waiting.append((state.marker.form, noun))
    state.noun = state.marker = state.conjunction = None


def _place_negation(state: State, place: int) -> None:
    word, clause, after = state.units[place].word, state.stack[-1], state.kind(place + 1)
    verb = clause.verb
    if verb and state.units[place - 1].word is verb and (after != "to" or verb.lemma == "be"):
        verb.denial = word
    elif after == "noun" and verb is None and not clause.subjects:
        clause.denial = word
        subject = state.units[place + 1].word
        (subject.determiner or subject).contradicted = True  # "not all", "not everyone"
    elif after in ("noun", "to", "adjective", "preposition"):
        state.denial = word
    elif verb and not state.conjunction:
        verb.denial = word
    else:
        clause.denial = word


def _place_modifier(state: State, place: int) -> None:
    word, clause, noun = state.units[place].word, state.stack[-1], state.noun
    if state.denial:
        word.denial, state.denial = state.denial, None
    if word.tag == "adverb":
        clause.attach("modifier", word)
    elif state.marker or (clause.verb is None and not noun and state.kind(place + 1) == "verb"):
        place_noun(state, place)  # "dressed in black", "Silver is cheap"
    elif noun and (clause.verb is None or state.units[place].gap) and not state.conjunction:
        noun.govern("modifier", word)
    else:
        verb = clause.verb
        clause.attach("object" if verb and verb.lemma == "be" else "modifier", word)
        if noun and noun.tag == "number":
            word.govern("modifier", noun)
        if verb and state.conjunction and state.conjunction.form == "or":
            for side in verb.filling("object"):
                side.either = state.conjunction
        state.noun = state.conjunction = None
