"""The clauses still open at a point in a sentence, and what can be told by looking ahead from there."""

from itertools import pairwise

from follows.syntax.closed_classes import SUBJECT_PRONOUNS
from follows.syntax.phrases import Unit
from follows.syntax.word import Word, word_set

_IN_SUBJECT = frozenset({"noun", "preposition", "adverb", "filler", "conjunction"})
_MOVING = word_set("go come travel arrive walk run fly sail commute sit stand live stay wait leave")
_LONGEST_SUBJECT = 9


class Clause:
    def __init__(self, role: str = "", above: Word | None = None, marker: Word | None = None) -> None:
        self.role = role
        """What its verb will be to the word above."""
        self.above = above
        self.marker = marker
        self.verb: Word | None = None
        self.subjects: list[Word] = []
        self.waiting: list[tuple[str, Word]] = []
        """Phrases and clauses that came before the verb on which they depend."""
        self.denial: Word | None = None

    def attach(self, role: str, word: Word) -> None:
        if self.verb:
            self.verb.govern(role, word)
        else:
            self.waiting.append((role, word))


class State:
    def __init__(self, units: list[Unit]) -> None:
        self.units = units
        self.stack = [Clause()]
        self.noun: Word | None = None
        """The last noun phrase, until a verb comes."""
        self.verb: Word | None = None
        # A preposition, a conjunction and a "not" each wait for the phrase that they bring in.
        self.marker: Word | None = None
        self.conjunction: Word | None = None
        self.denial: Word | None = None

    def kind(self, place: int) -> str:
        return self.units[place].kind if place < len(self.units) else ""

    def open(self, clause: Clause) -> Clause:
        self.stack.append(clause)
        return clause

    def awaits_verb(self) -> bool:
        return any(clause.verb is None and clause.subjects for clause in self.stack)

    def starts_clause(self, place: int, asides: bool = True) -> bool:
        """Whether a subject stands here, with a finite verb after it that no open clause is waiting for."""
        units = self.units
        if self.kind(place) not in ("noun", "there"):
            return False
        if units[place].word.form in SUBJECT_PRONOUNS or units[place].kind == "there":
            return self.kind(place + 1) == "verb" or units[place].kind == "noun"
        aside = False
        for ahead in range(place + 1, min(place + _LONGEST_SUBJECT, len(units))):
            unit, last = units[ahead], units[ahead - 1].kind
            if unit.kind == "verb":
                if last in ("preposition", "conjunction") or not unit.word.finite:
                    return False
                if bool(unit.gap) != aside or self.is_bare_passive(ahead):
                    return False
                return not self.awaits_verb() or self.has_finite_verb(ahead + 1)
            if unit.kind == last == "noun" and unit.gap and asides and not aside:
                aside = True
            elif (
                unit.gap
                or unit.kind not in _IN_SUBJECT
                or last == unit.kind == "noun"
                or (unit.kind == "conjunction" and self.stack[-1].verb and not units[place].gap)
            ):
                return False
        return False

    def has_finite_verb(self, start: int) -> bool:
        """Whether a finite verb lies ahead that no conjunction, "to" or relative pronoun accounts for."""
        owed = 0
        for place in range(start, len(self.units)):
            unit, last = self.units[place], self.units[place - 1]
            if unit.kind in ("relative", "subordinator") or unit.word.form in SUBJECT_PRONOUNS:
                owed += last.kind != "subordinator"
            elif unit.kind == "conjunction":
                joins_clauses = self.kind(place + 2) == "verb" and not self.units[place + 2].gap
                if unit.gap or unit.word.form == "but" or joins_clauses:
                    return False
            elif unit.kind == "verb" and unit.word.finite and last.kind not in ("to", "conjunction"):
                if not owed and not self.is_bare_passive(place):
                    return True
                owed = max(owed - 1, 0)
        return False

    def is_bare_passive(self, place: int) -> bool:
        verb = self.units[place].word
        if verb.ending != "ed" or verb.auxiliaries or self.kind(place + 1) != "preposition":
            return False
        measured = self.kind(place + 2) == "noun" and self.units[place + 2].word.tag in ("number", "date")
        return self.units[place + 1].word.form == "by" and not measured and verb.lemma not in _MOVING

    def lists_nouns(self, place: int) -> bool:
        """Whether commas lead on from here to an "and" and a last noun."""
        for ahead in range(place + 1, len(self.units)):
            unit = self.units[ahead]
            if unit.kind == "conjunction":
                last = self.kind(ahead + 1) == "noun" and not (unit.gap and ahead == place + 1)
                return last and unit.word.form != "but"
            if unit.kind != "noun" or not unit.gap:
                break
        return False

    def lists_verbs(self, place: int) -> bool:
        return any(a.kind == "conjunction" and b.kind == "verb" for a, b in pairwise(self.units[place + 1 :]))
