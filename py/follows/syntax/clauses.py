"""Who does what to whom: one pass over a sentence's phrases, with a stack of the clauses still open.

It is a heuristic parser. Where English is ambiguous, as with a preposition after an object, a word gets
both heads.
"""

from follows.syntax import closed_classes as closed
from follows.syntax.phrases import Unit
from follows.syntax.verb_classes import CLAUSE_TAKERS, OBJECT_CONTROL
from follows.syntax.word import Word, word_set

_COLLECTIVE = word_set("group couple pair bunch crowd lot number team set kind type sort piece series herd")
_NAMING = word_set("name call elect appoint dub consider")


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


class ClauseParser:
    def __init__(self, units: list[Unit]) -> None:
        self._units = units
        self._stack = [Clause()]
        self._noun: Word | None = None
        """The last noun phrase, until a verb comes."""
        self._marker: Word | None = None
        self._conjunction: Word | None = None
        self._denial: Word | None = None
        self._verb: Word | None = None

    def parse(self) -> None:
        for place, unit in enumerate(self._units):
            kind, word = unit.kind, unit.word
            if unit.gap:
                self._marker = None
                if ";" in unit.gap or (":" in unit.gap and self._starts_clause(place)):
                    self._stack, self._noun = [Clause()], None
            if kind == "noun" or kind == "there":
                self._place_noun(place, unit)
            elif kind == "verb":
                self._place_verb(place, unit)
            elif kind == "preposition" or kind == "to":
                if word.form in closed.CLAUSE_PREPOSITIONS and self._starts_clause(place + 1, strictly=True):
                    self._open_subordinate(word)
                elif not (self._marker and self._marker.form in ("without", "instead of")):
                    self._marker = word
            elif kind == "conjunction":
                self._conjunction = word
            elif kind == "subordinator":
                self._open_subordinate(word)
            elif kind == "relative":
                self._open_relative(word)
            elif kind == "negation":
                self._place_negation(place, word)
            elif kind == "adjective" or kind == "adverb":
                self._place_modifier(unit)
        for clause in self._stack:
            for role, word in clause.waiting if clause.verb is None else ():
                if host := next(iter(clause.subjects), self._verb):
                    host.govern(role, word)

    def _starts_clause(self, place: int, strictly: bool = False) -> bool:
        """Whether a subject stands here, with a finite verb after it that no open clause is waiting for."""
        units = self._units
        if place >= len(units) or units[place].kind not in ("noun", "there"):
            return False
        if units[place].word.form in closed.SUBJECT_PRONOUNS:
            return True
        aside = False
        for ahead in range(place + 1, min(place + 9, len(units))):
            unit, last = units[ahead], units[ahead - 1].kind
            if unit.kind == "verb":
                if last in ("to", "preposition", "conjunction") or not unit.word.finite:
                    return False
                if (unit.gap and not aside) or self._is_bare_passive(ahead):
                    return False
                return not self._awaits_verb() or self._has_finite_verb(ahead + 1)
            if unit.kind == "noun" and last == "noun" and unit.gap and not strictly and not aside:
                aside = True
            elif unit.gap or unit.kind not in ("noun", "preposition", "adverb", "filler", "conjunction"):
                return False
            elif last == unit.kind == "noun" or (unit.kind == "conjunction" and self._stack[-1].verb):
                return False
        return False

    def _awaits_verb(self) -> bool:
        return any(clause.verb is None and clause.subjects for clause in self._stack)

    def _has_finite_verb(self, start: int) -> bool:
        """Whether a finite verb lies ahead that no conjunction, "to" or relative pronoun accounts for."""
        owed = 0
        for place in range(start, len(self._units)):
            unit, last = self._units[place], self._units[place - 1]
            if unit.kind in ("relative", "subordinator") or unit.word.form in closed.SUBJECT_PRONOUNS:
                owed += last.kind != "subordinator"
            elif unit.kind == "conjunction" and (unit.gap or unit.word.form == "but"):
                return False
            elif unit.kind == "verb" and unit.word.finite and last.kind not in ("to", "conjunction"):
                if not owed and not self._is_bare_passive(place):
                    return True
                owed = max(owed - 1, 0)
        return False

    def _is_bare_passive(self, place: int) -> bool:
        verb, after = self._units[place].word, self._units[place + 1 : place + 2]
        return verb.ending == "ed" and not verb.auxiliaries and bool(after) and after[0].word.form == "by"

    def _attach(self, role: str, word: Word) -> None:
        clause = self._stack[-1]
        if clause.verb:
            clause.verb.govern(role, word)
        else:
            clause.waiting.append((role, word))

    def _place_noun(self, place: int, unit: Unit) -> None:
        word, clause, last = unit.word, self._stack[-1], self._noun
        marker, conjunction = self._marker, self._conjunction
        self._marker = self._conjunction = None
        self._noun = word
        if self._denial:
            word.denial, self._denial = self._denial, None
        if marker:
            self._place_oblique(word, marker, None if conjunction else last, place)
        elif word.tag == "date" and not conjunction and not (clause.verb and clause.verb.lemma == "be"):
            self._attach("on", word)
            self._noun = last
        elif clause.verb is None and not clause.subjects:
            clause.subjects.append(word)
        elif clause.verb and self._starts_clause(place):
            self._open_with_subject(word, last, unit, conjunction)
        elif last and (conjunction or (unit.gap and self._in_list(place))):
            self._coordinate(last, word, conjunction)
        elif last and unit.gap:
            self._appose(last, word)
        elif clause.verb is None and last and self._starts_clause(place):
            self._stack.append(Clause("relative", last))
            self._stack[-1].subjects.append(word)
        elif clause.verb is None:
            clause.waiting += [("modifier", subject) for subject in clause.subjects]
            clause.subjects = [word]
        else:
            self._place_object(clause.verb, word, last)

    def _place_object(self, verb: Word, word: Word, last: Word | None) -> None:
        if last and last.head is verb and last.role == "object":
            if verb.lemma in _NAMING or verb.lemma == "be":
                last.equate(word)
            elif not verb.passive:
                # "gave Ann a book" is read as "gave a book to Ann".
                verb.dependents = tuple(("to" if it is last else role, it) for role, it in verb.dependents)
                last.role, last.governors = "to", (("to", verb),)
        verb.govern("object", word)

    def _place_oblique(self, word: Word, marker: Word, last: Word | None, place: int) -> None:
        clause, role = self._stack[-1], marker.form
        word.marker = marker
        adjacent = last is not None and not self._units[place - 1].gap
        if role == "of" and last:
            last.govern("owner", word)
            if last.lemma in _COLLECTIVE or last.tag in ("number", "pronoun"):
                last.equate(word)
        elif role == "by" and clause.verb and clause.verb.passive and word.tag not in ("date", "number"):
            clause.verb.govern("subject", word)
        elif clause.verb is None and clause.subjects and last:
            last.govern(role, word)
            if last not in clause.subjects:
                clause.subjects[-1].govern(role, word)
        else:
            self._attach(role, word)
            if last and adjacent and last.tag != "pronoun":
                last.govern(role, word)

    def _in_list(self, place: int) -> bool:
        for unit in self._units[place + 1 : place + 8]:
            if unit.kind == "conjunction":
                return unit.word.form != "but" and self._units[-1] is not unit and self._noun_follows(unit)
            if unit.kind != "noun" or not unit.gap:
                break
        return False

    def _noun_follows(self, unit: Unit) -> bool:
        return self._units[self._units.index(unit) + 1].kind == "noun"

    def _coordinate(self, first: Word, word: Word, conjunction: Word | None) -> None:
        clause = self._stack[-1]
        if clause.verb is None and word.determiner and first.marker and first.marker.form != "between":
            first = clause.subjects[-1] if word.determiner.form != "the" or first.role != "owner" else first
        if clause.verb is None and first in clause.subjects:
            clause.subjects.append(word)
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
            for _, other in (("and", word), ("and", first), *first.governors):
                other.either = conjunction if other.tag != "verb" else other.either

    def _appose(self, last: Word, word: Word) -> None:
        if (
            last.role == "owner"
            and last.head
            and (last.tag == "name") == (word.tag == "name") == (last.head.tag != "name")
        ):
            last = last.head if word.tag != "name" or self._stack[-1].verb is None else last
        if last.tag == word.tag == "name" and not word.text.isupper():
            last.govern("in", word)  # "Paris, France"
        else:
            last.govern("same", word)
            last.equate(word)

    def _open_with_subject(self, word: Word, last: Word | None, unit: Unit, conjunction: Word | None) -> None:
        clause = self._stack[-1]
        verb = clause.verb
        if not conjunction and not unit.gap and last and verb and verb.lemma not in CLAUSE_TAKERS:
            self._stack.append(Clause("relative", last))
        elif not conjunction and verb and verb.lemma in CLAUSE_TAKERS and not verb.filling("clause"):
            self._stack.append(Clause("clause", verb))
        elif self._stack[0].verb is None and not self._stack[0].subjects and not conjunction:
            del self._stack[1:]
        elif conjunction and not unit.gap and len(self._stack) > 1 and conjunction.form != "but":
            self._stack[-1] = Clause(clause.role, clause.above, clause.marker) if clause.marker else Clause()
        else:
            self._stack = [Clause("and", self._stack[0].verb, conjunction)]
        self._stack[-1].subjects.append(word)

    def _open_subordinate(self, marker: Word) -> None:
        clause, last = self._stack[-1], self._noun
        if self._conjunction and marker.form != "that":
            self._stack, clause = [Clause()], Clause()
        if marker.form in ("that", "where") and last and last.tag != "pronoun":
            takes = marker.form == "that" and clause.verb and clause.verb.lemma in CLAUSE_TAKERS
            if last.lemma in CLAUSE_TAKERS or not takes:
                role = "clause" if last.lemma in CLAUSE_TAKERS else "relative"
                self._stack.append(Clause(role, last, marker))
                self._noun = self._marker = self._conjunction = None
                return
        asks = marker.form == "if" and clause.verb and clause.verb.lemma in ("ask", "wonder", "know", "check")
        role = "clause" if asks or marker.form in ("that", "whether", "how", "why") else "when"
        self._stack.append(Clause(role, clause.verb, marker))
        self._noun = self._marker = self._conjunction = None

    def _open_relative(self, marker: Word) -> None:
        noun = self._noun
        if noun and marker.form == "who" and noun.role == "owner" and noun.head and noun.tag == "name":
            noun = noun.head
        self._stack.append(Clause("relative", noun, marker) if noun else Clause("when", self._verb, marker))
        if self._marker and noun:
            self._stack[-1].waiting.append((self._marker.form, noun))
        self._noun = self._marker = self._conjunction = None

    def _place_negation(self, place: int, word: Word) -> None:
        clause = self._stack[-1]
        after = self._units[place + 1] if place + 1 < len(self._units) else None
        if place and self._units[place - 1].word is clause.verb and clause.verb:
            if after is None or after.kind != "to" or clause.verb.lemma == "be":
                clause.verb.denial = word
                return
        if after and after.word.determiner and clause.verb is None and not clause.subjects:
            after.word.determiner.denial = word  # "not all"
        elif after and after.kind in ("noun", "to", "adjective", "preposition"):
            self._denial = word
        elif clause.verb and not self._conjunction:
            clause.verb.denial = word
        else:
            clause.denial = word

    def _place_modifier(self, unit: Unit) -> None:
        word, clause = unit.word, self._stack[-1]
        if self._denial:
            word.denial, self._denial = self._denial, None
        if self._marker and unit.kind == "adjective":
            word.marker = self._marker
            (self._noun or clause.verb or word).govern(self._marker.form, word)
            self._marker = None
        elif unit.kind == "adjective" and clause.verb is None and self._noun:
            self._noun.govern("modifier", word)
        elif unit.kind == "adjective":
            self._attach("object" if clause.verb and clause.verb.lemma == "be" else "modifier", word)
            if self._noun and self._noun.tag == "number":
                word.govern("modifier", self._noun)
            if self._conjunction and self._conjunction.form == "or" and clause.verb:
                for side in clause.verb.filling("object"):
                    side.either = self._conjunction
            self._noun = self._conjunction = None
        else:
            self._attach("modifier", word)

    def _place_verb(self, place: int, unit: Unit) -> None:
        verb, clause, noun = unit.word, self._stack[-1], self._noun
        marker, conjunction = self._marker, self._conjunction
        self._marker = self._conjunction = self._noun = None
        if self._denial:
            verb.denial, self._denial = self._denial, None
        bare = not verb.auxiliaries and verb.lemma not in ("be", "have")
        listed = bool(unit.gap) and bare and self._verb is not None and verb.ending == self._verb.ending
        if marker and (marker.tag == "to" or not verb.finite):
            self._place_nonfinite(verb, marker, noun)
        elif (
            self._verb
            and clause.verb
            and (conjunction or (listed and not self._awaits_verb() and self._lists_verbs(place)))
        ):
            self._place_conjoined(verb, conjunction)
        elif clause.verb is None and clause.role == "relative":
            self._fill(clause, verb)
        elif not verb.finite or (bare and verb.ending == "ed" and self._is_participle(place, noun)):
            self._place_participle(verb, noun, unit)
        elif clause.verb and not self._awaits_verb() and noun and not unit.gap and not verb.ending and bare:
            self._place_nonfinite(verb, None, noun)
        else:
            self._place_finite(verb, noun)
        self._verb = verb

    def _lists_verbs(self, place: int) -> bool:
        units = self._units[place + 1 :]
        return any(
            a.kind == "conjunction" and b.kind == "verb" for a, b in zip(units, units[1:], strict=False)
        )

    def _is_participle(self, place: int, noun: Word | None) -> bool:
        after = self._units[place + 1] if place + 1 < len(self._units) else None
        verb = self._units[place].word
        if noun and noun.form in closed.SUBJECT_PRONOUNS:
            return False
        if verb.lemma in CLAUSE_TAKERS and not self._is_bare_passive(place):
            return False
        if not self._awaits_verb():
            return noun is not None or self._stack[-1].verb is not None or not place
        if after is None or (after.kind == "noun" and verb.lemma not in _NAMING):
            return False
        if self._stack[-1].verb is None and len(self._stack) > 1 and not self._is_bare_passive(place):
            return False
        return self._is_bare_passive(place) or (after.kind != "to" and self._has_finite_verb(place + 1))

    def _place_finite(self, verb: Word, noun: Word | None) -> None:
        for depth in range(len(self._stack) - 1, -1, -1):
            clause = self._stack[depth]
            if clause.verb is None:
                del self._stack[depth + 1 :]
                self._fill(clause, verb)
                return
        main = self._stack[0]
        self._stack = [Clause()]
        self._stack[0].subjects = [noun] if noun else main.subjects
        self._fill(self._stack[0], verb)

    def _place_conjoined(self, verb: Word, conjunction: Word | None) -> None:
        filled = [depth for depth, clause in enumerate(self._stack) if clause.verb]
        alike = [
            depth
            for depth in filled
            if (other := self._stack[depth].verb)
            and (other.finite if verb.auxiliaries or verb.lemma == "be" else other.ending == verb.ending)
        ]
        depth = alike[-1] if alike else filled[0]
        first = self._stack[depth]
        clause = Clause(first.role, first.above, first.marker)
        clause.subjects = first.subjects
        self._stack[depth:] = [clause]
        if first.verb and not verb.auxiliaries and verb.ending == first.verb.ending and verb.lemma != "be":
            verb.auxiliaries, verb.finite = first.verb.auxiliaries, first.verb.finite
            verb.passive = first.verb.passive and not self._object_follows(verb)
            if conjunction and conjunction.form in ("or", "nor"):
                verb.denial = verb.denial or first.verb.denial
        self._fill(clause, verb)
        if first.verb and conjunction and conjunction.form == "or":
            verb.either = first.verb.either = conjunction

    def _object_follows(self, verb: Word) -> bool:
        pairs = zip(self._units, self._units[1:], strict=False)
        return any(unit.word is verb and after.kind == "noun" for unit, after in pairs)

    def _place_nonfinite(self, verb: Word, marker: Word | None, noun: Word | None) -> None:
        outer = self._stack[-1]
        above = outer.verb
        verb.finite = False
        clause = Clause(
            "clause" if marker is None or marker.form in ("to", "from") else "when", above, marker
        )
        clause.subjects = outer.subjects
        if noun and (above is None or noun.lemma in CLAUSE_TAKERS or (marker and marker.form == "of")):
            clause.role, clause.above = "clause", noun
            clause.subjects = noun.filling("owner") or outer.subjects
        elif above and noun and (marker is None or above.lemma in OBJECT_CONTROL):
            clause.subjects = above.filling("object") or [noun]
        elif above and above.lemma == "be" and not noun:
            clause.above = next(reversed(above.filling("object")), above)
        self._stack.append(clause)
        self._fill(clause, verb)

    def _place_participle(self, verb: Word, noun: Word | None, unit: Unit) -> None:
        outer = self._stack[-1]
        verb.finite = False
        verb.passive |= verb.ending == "ed" and not verb.auxiliaries
        if outer.verb is None and outer.role == "when" and not outer.subjects:
            outer.subjects = self._stack[-2].subjects if len(self._stack) > 1 else []
            self._fill(outer, verb)
            return
        if noun and (verb.passive or not unit.gap or outer.verb is None):
            clause = Clause("relative", noun)
            if noun.marker and not verb.passive:
                clause.subjects = [noun, *outer.subjects]
        else:
            clause = Clause("clause" if outer.verb and not unit.gap else "when", outer.verb)
            clause.subjects = outer.subjects
        self._stack.append(clause)
        self._fill(clause, verb)

    def _fill(self, clause: Clause, verb: Word) -> None:
        """Give a clause its verb, and the verb all that has been waiting for it."""
        clause.verb, verb.marker = verb, clause.marker
        verb.denial = verb.denial or clause.denial
        above = clause.above
        if above and clause.role != "and":
            above.govern(clause.role, verb)
        elif above and clause.marker and clause.marker.form == "or":
            verb.either = above.either = clause.marker
        elif clause.role != "and" and len(self._stack) > 1:
            self._stack[-2].waiting.append((clause.role, verb))
        if clause.role == "relative" and above:
            if not clause.subjects:
                clause.subjects = [above]
            elif above not in clause.subjects and not any(word is above for _, word in clause.waiting):
                verb.govern("in" if clause.marker and clause.marker.form == "where" else "object", above)
        for subject in clause.subjects:
            verb.govern("object" if verb.passive else "subject", subject)
        for role, word in clause.waiting:
            verb.govern(role, word)
            if (
                word.tag == "verb"
                and not word.finite
                and not word.filling("object" if word.passive else "subject")
            ):
                for subject in clause.subjects:
                    word.govern("object" if word.passive else "subject", subject)
