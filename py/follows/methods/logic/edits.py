"""The edits that turn one sentence into another from left to right, each checked against its direction.

Words are compared as they stand, so two sentences need not have been parsed alike. A parse only says which
words may be left out, and the direction of each place.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from heapq import heappop, heappush
from itertools import count, pairwise
from math import inf
from typing import Literal, NamedTuple

from follows.methods.logic.idioms import idioms
from follows.methods.logic.modifiers import Run, obstacle, only_narrows, optional_runs
from follows.methods.logic.phrase import Lemmas, Phrase, quoted
from follows.methods.logic.polarity import DOWN, UP, Marked
from follows.methods.logic.quantifiers import EXISTENTIAL, REFERRING
from follows.methods.logic.senses import is_meant
from follows.syntax.tree import Amount

Kind = Literal["same", "narrow", "drop", "equal", "widen", "add", "other sense", "unknown"]
"""In the order of a proof: each edit is checked in one of the two sentences, those of the old one first."""

BY_WORDNET = "in WordNet"
_TENSES = {"VBD": "past", "VBN": "past", "VBG": "ing"}
_TIMES = ("in", "on", "at", "during", "")
_KINDS = {"n": "is a kind of", "v": "is a way to", "a": "is a way of being"}
# Two determiners of one of these classes need not say the same.
_OF_MANY_MEANINGS = (*REFERRING, "at_least", "at_most", "exactly", "generic", "definition")
_LONGEST_TERM = 3
# What an edit costs when the nearest path is sought; a valid one costs 1.
_INVALID, _PER_WORD, _UNKNOWN = 3, 6, 10


class Edit(NamedTuple):
    kind: Kind
    old: range
    new: range
    valid: bool = True
    reason: str = ""
    """What is known about the words, such as "a poodle is a kind of dog"."""
    run: Run | None = None

    @property
    def cost(self) -> int:
        # Matching a word must always be cheaper than dropping it on one side and adding it on the other.
        size = len(self.old) + len(self.new) if self.run else 0
        own = (1 if self.valid else _INVALID) + _PER_WORD * size
        return {"same": 0, "unknown": _UNKNOWN}.get(self.kind, own)


class Inclusion(NamedTuple):
    """That the text says all of one kind to be of another."""

    narrow: Lemmas
    wide: Lemmas
    statement: str


class Term(NamedTuple):
    """A word or a phrase that WordNet may have."""

    stretch: range
    lemma: str
    head: Phrase


class Editable(Marked):
    """A sentence with what can be edited in it, by the place where that begins."""

    @cached_property
    def fixed(self) -> dict[Phrase, str]:
        return idioms(self)

    @cached_property
    def runs(self) -> dict[int, list[Run]]:
        runs = defaultdict(list)
        for run in (run for it in self.head for run in optional_runs(self, it, self.fixed)):
            runs[run.stretch.start].append(run)
        return runs

    @cached_property
    def nouns(self) -> dict[int, Phrase]:
        return {it.stretch.start: noun for noun, it in self.determiners.items()}

    @cached_property
    def terms(self) -> dict[int, list[Term]]:
        terms = defaultdict(list)
        for at, it in enumerate(self.words):
            if not it.pos or it.amount or it.date:
                continue
            in_name = it.upos == "PROPN" and (it.first("compound", "flat") or it.role in ("compound", "flat"))
            if not (it in self.fixed or in_name or it.first("compound:prt")):
                terms[at].append(Term(range(at, at + 1), it.lemma, it))
            for size in range(2, _LONGEST_TERM + 1) if it.first("amod", "compound", "flat") else ():
                start = at if it.pos == "v" or it.first("flat") else at + 1 - size
                run = range(start, start + size)
                if run[0] in self.stretch[it] and run[-1] in self.stretch[it]:
                    lemma = " ".join(word.lemma if word is it else word.form for word in self.cut(run))
                    terms[start] += [Term(run, lemma, it)] if self.know.senses(lemma, it.pos) else []
        return terms


class Editor(NamedTuple):
    old: Editable
    new: Editable
    inclusions: Sequence[Inclusion] = ()
    introduces: bool = True
    """Whether "the man" in the new sentence may pick up "a man" in the old."""

    def path(self, valid: bool = True) -> list[Edit] | None:
        """The cheapest path of valid edits, if there is one; or else, if asked, the cheapest of any edits."""
        goal, order = (len(self.old.words), len(self.new.words)), count()
        reached: dict[tuple[int, int], Edit | None] = {}
        queue: list[tuple[int, int, tuple[int, int], Edit | None]] = [(0, next(order), (0, 0), None)]
        while queue and goal not in reached:
            cost, _, at, last = heappop(queue)
            if at not in reached:
                reached[at] = last
                for edit in self._edits(*at):
                    if (edit.valid or not valid) and (end := (edit.old.stop, edit.new.stop)) not in reached:
                        heappush(queue, (cost + edit.cost, next(order), end, edit))
        path = []
        while step := reached.get(goal):
            path.append(step)
            goal = step.old.start, step.new.start
        return path[::-1] or None

    def _edits(self, i: int, j: int) -> Iterator[Edit]:
        old, new = self.old, self.new
        for run in old.runs.get(i, ()):
            yield Edit("drop", run.stretch, range(j, j), _may_go(run, UP), run=run)
        for run in new.runs.get(j, ()):
            yield Edit(
                "add", range(i, i), run.stretch, _may_go(run, DOWN) and only_narrows(new, run), run=run
            )
        if i < len(old.words) and j < len(new.words):
            yield from self._words(i, j)
            for one in old.terms.get(i, ()):
                for other in new.terms.get(j, ()):
                    if one.head.lemma != other.head.lemma and one.head.pos == other.head.pos:
                        yield from self._terms(one, other)
            yield from self._phrases(i, j)
            if i in old.nouns and j in new.nouns:
                yield from self._determiners(old.nouns[i], new.nouns[j])
        if i < len(old.words):
            yield Edit("unknown", range(i, i + 1), range(j, j), False)
        if j < len(new.words):
            yield Edit("unknown", range(i, i), range(j, j + 1), False)

    def _change(self, old: range, new: range, wider: bool, narrower: bool, reason: str) -> Edit:
        """A word is widened last, in the new sentence, and narrowed first, in the old."""
        before, after = self.old.direction(self.old.top(old)), self.new.direction(self.new.top(new))
        if wider and narrower:
            return Edit("equal", old, new, True, reason)
        valid = after == UP and before != DOWN if wider else before == DOWN and after != UP
        return Edit("widen" if wider else "narrow", old, new, valid, reason)

    def _words(self, i: int, j: int) -> Iterator[Edit]:
        one, other, here, there = self.old.words[i], self.new.words[j], range(i, i + 1), range(j, j + 1)
        if one.form == other.form and (one.amount == other.amount or not (one.amount and other.amount)):
            yield Edit("same", here, there)
        elif one.amount or other.amount or one.date or other.date:
            yield from self._values(one, other, here, there)
        elif one.lemma == other.lemma and self._agree(one, other):
            yield Edit("same", here, there)
        elif one.role == other.role == "case":
            are_dates = self.old.head[one].date and self.new.head[other].date
            if are_dates and one.lemma in _TIMES and other.lemma in _TIMES:
                yield Edit("same", here, there)
            yield from self._times(i, j)

    def _times(self, i: int, j: int) -> Iterator[Edit]:
        """What is in 1420 is before 1500, and what lasts from 1988 to 1992 is so in 1990."""
        lasts = self.old.lemmas[i : i + 3 : 2] == ("from", "to")
        old, new = range(i, i + (4 if lasts else 2)), range(j, j + 2)
        said, wanted = self.old.cut(old), self.new.cut(new)
        years = [it.date.year for it in (*said[1::2], *wanted[1:]) if it.date and it.date.year]
        if len(years) != 2 + lasts:
            return
        order = []
        if not lasts and said[0].lemma in _TIMES:
            order = {"before": years, "after": years[::-1]}.get(wanted[0].lemma, [])
        elif lasts and wanted[0].lemma in _TIMES and self.old.is_state(self.old.clause(said[1])):
            order = [years[0], years[2], years[1]]
        if order and all(first[1] < second[0] for first, second in pairwise(order)):
            valid = self.old.around(said[1]) == UP == self.new.around(wanted[-1])
            yield Edit("widen", old, new, valid, f"what is so {quoted(*said)} is so {quoted(*wanted)}")

    def _terms(self, one: Term, other: Term) -> Iterator[Edit]:
        know, pos = self.old.know, one.head.pos
        if "PROPN" in (one.head.upos, other.head.upos):
            yield from self._places(one, other)
            return
        same = know.is_synonym(one.lemma, other.lemma, pos)
        wider, narrower = (
            same or know.is_kind(a.lemma, b.lemma, pos) for a, b in ((one, other), (other, one))
        )
        if not (wider or narrower) or not self._agree(one.head, other.head):
            return
        # The words that set off an operator must do so on both sides.
        alike = all((one.lemma in know[it]) == (other.lemma in know[it]) for it in know["operating"])
        alike &= pos != "r" or know.is_hedge(one.lemma) == know.is_hedge(other.lemma)
        if alike and (same or not one.head.first("ccomp", "xcomp")):
            low, high = (one.lemma, other.lemma) if wider else (other.lemma, one.lemma)
            link = "can mean the same as" if wider and narrower else _KINDS.get(pos, "implies")
            reason = f"{BY_WORDNET}, “{low}” {link} “{high}”"
            edit = self._change(one.stretch, other.stretch, wider, narrower, reason)
            side, narrow = (self.old, one) if wider else (self.new, other)
            if edit.valid and not is_meant(side, narrow.head, low, high):
                edit = Edit("other sense", edit.old, edit.new, False, f"{reason}, but seemingly not here")
            yield edit

    def _places(self, one: Term, other: Term) -> Iterator[Edit]:
        know, part, whole = self.old.know, one.lemma.title(), other.lemma.title()
        first, second = (know.lexicon.senses(it.lemma, "n")[:1] for it in (one, other))
        if first and first == second and know.is_place(one.lemma):
            reason = f"{BY_WORDNET}, {part} and {whole} are one place"
            yield Edit("equal", one.stretch, other.stretch, True, reason)
        elif locates(self.old, one.head) and know.regions(one.lemma).intersection(second):
            valid = self.new.around(other.head) == UP == self.old.around(one.head)
            yield Edit("widen", one.stretch, other.stretch, valid, f"{BY_WORDNET}, {part} is part of {whole}")

    def _values(self, one: Phrase, other: Phrase, old: range, new: range) -> Iterator[Edit]:
        link = "lies within"
        if one.date and other.date:
            wider, narrower = one.date.within(other.date), other.date.within(one.date)
            # "Before May 1998" is not upward in its date, and "the 1900s" may be a decade or a century.
            if wider != narrower and (one.marker not in _TIMES or "00s" in one.form + other.form):
                return
        elif one.amount and other.amount:
            had, wanted = _whole(one.amount), _whole(other.amount)
            if one.marker == "for" and had.unit == "duration" and not (had.bound or wanted.bound):
                had, wanted, link = had._replace(high=inf), wanted._replace(high=inf), "takes in"
            wider, narrower = had.within(wanted), wanted.within(had)
            is_least = self.old.quantifier(self.old.head.get(one, one)) == "at_least"
            if is_least and not had.unit and had.bound != wanted.bound:
                # "Three came" leaves room for a fourth, so it gives no upper limit.
                wider &= wanted.bound in ("", "least", "about")
                narrower &= had.bound != ""
        else:
            return
        low, high = map(quoted, (one, other) if wider else (other, one))
        directions = {self.old.direction(one, old), self.new.direction(other, new)}
        if wider and narrower:
            yield Edit("equal", old, new, True, f"{low} equals {high}")
        elif wider or narrower:
            valid = directions == {UP if wider else DOWN}
            yield Edit("widen" if wider else "narrow", old, new, valid, f"{low} {link} {high}")

    def _agree(self, one: Phrase, other: Phrase) -> bool:
        """Whether two words have the same tense or degree, and a number that their determiners allow."""
        if one.tag[:2] == other.tag[:2] == "VB" and one.lemma != "be":
            return _TENSES.get(one.tag) == _TENSES.get(other.tag)
        if one.tag[:2] != "NN" or other.tag[:2] != "NN":
            return one.tag.rstrip("ZP") == other.tag.rstrip("ZP")
        if one.tag.endswith("S") == other.tag.endswith("S") or one.role == other.role == "compound":
            return True
        name = self.old.quantifier(one)
        allows = name != self.new.quantifier(other) or name not in REFERRING
        return allows and bool(self._weakens(one, other))

    def _weakens(self, one: Phrase, other: Phrase) -> bool | None:
        """Whether the one's determiner is enough for the other's; None if neither bears on the other."""
        old, new = self.old, self.new
        if one not in old.determiners or other not in new.determiners:
            return None
        (before, words), (after, _) = old.determiners[one], new.determiners[other]
        direction = old.direction(one, old.own_words(one))
        if direction != new.direction(other, new.own_words(other)):
            return None
        if before.name == after.name:
            return before.name != "unknown"
        implied = {"those", "some", "one"} if before.name == "own" and one.plural else set(before.implies)
        if words and (number := old.words[words.start].amount) and "one" in implied:
            least = {"one": 1, "some": 2, "several": 3}
            implied = {name for name in least if number.low >= least[name] and not number.unit}
        implied |= {"one"} if before.name == "generic" and words else set()
        introduced = self.introduces and before.name == "one" and old.asserts(one)
        if before.name in EXISTENTIAL and (introduced or old.is_scene(one)) and not other.first("cop"):
            implied.add("those" if one.plural else "the")
            implied |= {"several"} if one.plural and before.name == "some" else set()
        if direction == DOWN:
            weak = before.name in ("one", "some") and after.name in EXISTENTIAL
            return weak or (before.name in after.implies and after.name not in REFERRING)
        if after.name in implied:
            return direction == UP
        return False if before.name in after.implies else None

    def _determiners(self, one: Phrase, other: Phrase) -> Iterator[Edit]:
        old, new = self.old, self.new
        (before, here), (after, there) = old.determiners[one], new.determiners[other]
        is_someone = (one.upos == "PROPN" and not old.know.is_place(one.lemma)) or one.lemma in old.know[
            "personal"
        ]
        if other.lemma == "entity" or (other.lemma == "person" and is_someone):
            own, whole = old.own_words(one), range(there.start, new.place[other] + 1)
            is_bare = after.name == "one" and len(whole) == 2 and not other.right
            if is_bare and old.is_plain(one) and not one.tense:
                holds = old.direction(one, own) == UP == new.direction(other)
                reason = f"{quoted(*old.cut(own))} is {quoted(*new.cut(whole))}"
                yield Edit("widen", own, whole, holds, reason)
        said, wanted = old.cut(here), new.cut(there)
        if [it.lemma for it in said] == [it.lemma for it in wanted]:
            return
        if before.name == after.name and before.name in _OF_MANY_MEANINGS:
            return
        valid, number = self._weakens(one, other), wanted[0].amount if wanted else None
        if number:
            is_one = _whole(number).low == 1 and after.name == "at_least" and before.name in ("one", "the")
            valid = old.direction(one, old.own_words(one)) == UP if is_one and said else None
        elif before.name == "portion" and new.lemmas[there.start] == "a":
            valid = False  # A piece of cake is some cake, but not a cake.
        if valid is not None:
            first, second = (quoted(*it) if it else "the bare noun" for it in (said, wanted))
            reason = f"{first} {'is' if valid else 'is not'} enough for {second} here"
            yield Edit("equal" if valid else "narrow", here, there, valid, reason)

    def _phrases(self, i: int, j: int) -> Iterator[Edit]:
        """By the paraphrase rules, and by what the text itself says."""
        old, new, rules = self.old, self.new, self.old.know.paraphrases
        pairs = [*rules.get(old.lemmas[i], ()), *rules.get(new.lemmas[j], ())]
        known = dict.fromkeys(pairs, "") | {it[:2]: it.statement for it in self.inclusions}
        for (narrow, wide), statement in known.items():
            for before, after in ((narrow, wide), (wide, narrow)):
                here, there = range(i, i + len(before)), range(j, j + len(after))
                if old.lemmas[i : here.stop] != before or new.lemmas[j : there.stop] != after:
                    continue
                one, other, both = old.top(here), new.top(there), (wide, narrow) in known
                inflects = len(narrow) <= 2 and one.pos == other.pos and one.pos in ("n", "v")
                agree = not inflects or self._agree(one, other)
                # "Going to Paris" is no future.
                agree &= all(it.upos != "ADP" for it in old.cut(here)) or after != ("will",)
                if agree and (one not in old.fixed or len(here) > 1):
                    rule = f"“{' '.join(narrow)}” {'means' if both else 'implies'} “{' '.join(wide)}”"
                    wider, narrower = both or before is narrow, both or before is wide
                    yield self._change(here, there, wider, narrower, statement or rule)


def locates(sentence: Marked, place: Phrase) -> bool:
    """Whether a larger place would do. Not for "the mayor of Paris", "banned in Paris" or "Paris, Texas"."""
    is_where = place.marker in ("in", "at", "to") or (place.marker == "from" and place.role != "obl")
    host = sentence.head.get(place)
    return is_where and not place.right and not (host and obstacle(sentence, place, host))


def _may_go(run: Run, direction: int) -> bool:
    """Whether a run may be dropped (upward) or added (downward)."""
    wanted = -direction if run.kind == "alternative" else direction
    return run.kind == "filler" or (run.direction == wanted and not run.obstacle)


def _whole(amount: Amount) -> Amount:
    """Counts are whole, so more than ten is at least eleven."""
    is_count = not amount.unit and amount.bound == "over" and amount.low % 1 == 0
    return amount._replace(low=amount.low + 1, bound="least") if is_count else amount
