"""The edits that turn one sentence into another from left to right, each checked against its direction.

Words are compared as they stand, so two sentences need not have been parsed alike. A parse only says which
words may be left out, and the direction of each place.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from heapq import heappop, heappush
from typing import Literal, NamedTuple

from follows.methods.logic.knowledge import Lemmas
from follows.methods.logic.modifiers import Optional, idioms, optional_runs
from follows.methods.logic.phrase import Phrase, quoted
from follows.methods.logic.polarity import DOWN, EXISTENTIAL, REFERRING, UP, Marked

Kind = Literal["same", "equal", "widen", "narrow", "drop", "add", "unknown"]

_TENSES = {"VBD": "past", "VBN": "past", "VBG": "ing"}
_LONGEST_PHRASE = 3
_INVALID, _UNKNOWN = 6, 10
"""What such an edit costs when the nearest path is sought; a valid one costs 1."""


class Edit(NamedTuple):
    kind: Kind
    old: range
    new: range
    valid: bool = True
    reason: str = ""
    """What is known about the words, such as "a poodle is a kind of dog"."""
    run: Optional | None = None


class Inclusion(NamedTuple):
    """That the text says all of one kind to be of another."""

    narrow: Lemmas
    wide: Lemmas
    statement: str


class Editable(Marked):
    """A sentence with what can be edited in it, by the place where that begins."""

    @cached_property
    def runs(self) -> dict[int, list[Optional]]:
        runs = defaultdict(list)
        for run in optional_runs(self):
            runs[run.stretch.start].append(run)
        return runs

    @cached_property
    def nouns(self) -> dict[int, list[Phrase]]:
        nouns = defaultdict(list)
        for noun, determiner in self.determiners.items():
            nouns[determiner.stretch.start].append(noun)
        return nouns

    @cached_property
    def fixed(self) -> dict[Phrase, str]:
        return idioms(self)

    @cached_property
    def lemmas(self) -> Lemmas:
        return tuple(it.lemma for it in self.words)

    @cached_property
    def terms(self) -> dict[int, list[tuple[range, str, Phrase]]]:
        """The words and phrases that WordNet has: their places, their lemma and their head."""
        terms = defaultdict(list)
        for at, it in enumerate(self.words):
            if not it.pos or it.amount or it.date:
                continue
            if (
                it not in self.fixed
                and not it.first("compound:prt")
                and (
                    it.upos != "PROPN"
                    or not (it.first("compound", "flat") or it.role in ("compound", "flat"))
                )
            ):
                terms[at].append((range(at, at + 1), it.lemma, it))
            for size in range(2, _LONGEST_PHRASE + 1) if it.left or it.right else ():
                start = at if it.pos == "v" or it.first("flat") else at + 1 - size
                if start >= self.stretch[it].start and start + size <= len(self.words):
                    run = self.words[start : start + size]
                    lemma = " ".join(w.lemma if w is it else w.form for w in run)
                    if self.know.senses(lemma, it.pos):
                        terms[start].append((range(start, start + size), lemma, it))
        return terms


class Editor:
    """`introduces` says whether "the man" in the new sentence may pick up "a man" in the old."""

    def __init__(
        self, old: Editable, new: Editable, inclusions: Sequence[Inclusion] = (), introduces: bool = True
    ) -> None:
        self.old, self.new, self.know = old, new, old.know
        self.inclusions, self.introduces = inclusions, introduces

    def path(self, valid: bool = True) -> list[Edit] | None:
        """The cheapest path of valid edits, if there is one; or else, if asked, the cheapest of any edits."""
        goal = len(self.old.words), len(self.new.words)
        reached: dict[tuple[int, int], Edit | None] = {}
        queue: list[tuple[int, int, tuple[int, int], Edit | None]] = [(0, 0, (0, 0), None)]
        pushed = 0
        while queue and goal not in reached:
            cost, _, at, last = heappop(queue)
            if at in reached:
                continue
            reached[at] = last
            for edit in self._edits(*at, valid):
                if (edit.valid or not valid) and (end := (edit.old.stop, edit.new.stop)) not in reached:
                    pushed += 1
                    heappush(queue, (cost + _cost(edit), pushed, end, edit))
        if goal not in reached:
            return None
        path = []
        while step := reached[goal]:
            path.append(step)
            goal = step.old.start, step.new.start
        return path[::-1]

    def _edits(self, i: int, j: int, valid: bool) -> Iterator[Edit]:
        old, new = self.old, self.new
        for run in old.runs.get(i, ()):
            wanted = DOWN if run.kind == "alternative" else UP
            keeps = run.kind == "filler" or (run.direction == wanted and not run.obstacle)
            yield Edit("drop", run.stretch, range(j, j), keeps, run=run)
        for run in new.runs.get(j, ()):
            wanted = UP if run.kind == "alternative" else DOWN
            keeps = run.kind == "filler" or (run.direction == wanted and not run.obstacle)
            yield Edit("add", range(i, i), run.stretch, keeps, run=run)
        if i < len(old.words) and j < len(new.words):
            yield from self._words(i, j)
            yield from self._phrases(i, j)
            for one in old.nouns.get(i, ()):
                for other in new.nouns.get(j, ()):
                    yield from self._determiners(one, other)
        if not valid and i < len(old.words):
            yield Edit("unknown", range(i, i + 1), range(j, j), False)
        if not valid and j < len(new.words):
            yield Edit("unknown", range(i, i), range(j, j + 1), False)

    def _change(
        self, old: range, new: range, one: Phrase, other: Phrase, wider: bool, narrower: bool, reason: str
    ) -> Iterator[Edit]:
        """A word is widened last, in the new sentence, and narrowed first, in the old."""
        before, after = self.old.direction(one), self.new.direction(other)
        if wider and narrower:
            yield Edit("equal", old, new, True, reason)
        elif wider:
            yield Edit("widen", old, new, after == UP and before != DOWN, reason)
        elif narrower:
            yield Edit("narrow", old, new, before == DOWN and after != UP, reason)

    def _words(self, i: int, j: int) -> Iterator[Edit]:
        one, other, know = self.old.words[i], self.new.words[j], self.know
        here = range(i, i + 1), range(j, j + 1)
        if one.form == other.form and (one.amount == other.amount or not (one.amount and other.amount)):
            yield Edit("same", *here)
        elif one.amount or other.amount or one.date or other.date:
            yield from self._values(one, other, *here)
        elif one.lemma == other.lemma and self._agree(one, other):
            yield Edit("same", *here)
        for old, narrow, one in self.old.terms.get(i, ()):
            for new, wide, other in self.new.terms.get(j, ()):
                if narrow == wide or one.pos != other.pos or not self._agree(one, other):
                    continue
                if "PROPN" in (one.upos, other.upos) or (
                    one.text[0].isupper() and other.text[0].isupper() and one.pos == "n"
                ):
                    yield from self._names(old, new, narrow, wide, one, other)
                    continue
                same = know.is_synonym(narrow, wide, one.pos)
                wider, narrower = (
                    same or know.is_kind(narrow, wide, one.pos),
                    same or know.is_kind(wide, narrow, one.pos),
                )
                if wider or narrower:
                    if (one.all("ccomp", "xcomp") and not same) or any(
                        narrow in know[it] and wide not in know[it]
                        for it in ("hedge", "non_intersective", "intensional", "downward", "negation")
                    ):
                        continue
                    low, high = (narrow, wide) if wider else (wide, narrow)
                    relation = (
                        "can mean the same as"
                        if wider and narrower
                        else "is a kind of"
                        if one.pos == "n"
                        else "is a way to"
                    )
                    yield from self._change(
                        old, new, one, other, wider, narrower, f"in WordNet, “{low}” {relation} “{high}”"
                    )

    def _names(
        self, old: range, new: range, name: str, other_name: str, one: Phrase, other: Phrase
    ) -> Iterator[Edit]:
        know = self.know
        first, second = (know.lexicon.senses(it, "n")[:1] for it in (name, other_name))
        if first and first == second and know.is_place(name):
            yield Edit(
                "equal", old, new, True, f"in WordNet, {quoted([one])} and {quoted([other])} name one place"
            )
        elif one.marker in ("in", "from", "to", "at") and know.regions(name).intersection(second):
            reason = f"in WordNet, {name.title()} is part of {other_name.title()}"
            yield Edit(
                "widen",
                old,
                new,
                (self.new.around(other) == UP == self.old.around(one) and one.role != "nmod")
                or (self.new.around(other) == UP and not self.new.refers(self.new.head.get(other, other))),
                reason,
            )

    def _values(self, one: Phrase, other: Phrase, old: range, new: range) -> Iterator[Edit]:
        if one.date and other.date:
            wider, narrower = one.date.within(other.date), other.date.within(one.date)
            # "Before May 1998" and "since 1998" are not upward in their date.
            if wider != narrower and one.marker not in ("in", "on", "at", "during", ""):
                return
        elif one.amount and other.amount:
            wider, narrower = one.amount.within(other.amount), other.amount.within(one.amount)
            counts = not one.amount.unit and one.role == "nummod"
            if counts and one.amount.bound != other.amount.bound:
                # "Three came" leaves room for a fourth, so it gives no upper limit.
                wider &= self.old.quantifier(self.old.head[one]) != "at_least" or other.amount.bound in (
                    "",
                    "over",
                    "least",
                    "about",
                )
                narrower &= not wider and one.amount.bound != ""
        else:
            return
        before, after = self.old.direction(one, old), self.new.direction(other, new)
        low, high = (one, other) if wider else (other, one)
        reason = f"{quoted([low])} {'equals' if wider and narrower else 'lies within'} {quoted([high])}"
        if wider and narrower:
            yield Edit("equal", old, new, True, reason)
        elif wider or narrower:
            yield Edit(
                "widen" if wider else "narrow", old, new, before == after == (UP if wider else DOWN), reason
            )

    def _agree(self, one: Phrase, other: Phrase) -> bool:
        """Whether two words have the same tense or degree, and a number that their determiners allow."""
        if one.tag.startswith("VB") and other.tag.startswith("VB"):
            if one.lemma == "be":
                return one.tag.replace("Z", "P") == other.tag.replace("Z", "P")
            return _TENSES.get(one.tag) == _TENSES.get(other.tag)
        if (
            one.tag.startswith("NN")
            and other.tag.startswith("NN")
            and one.tag.endswith("S") != other.tag.endswith("S")
        ):
            names = self.old.quantifier(one), self.new.quantifier(other)
            if self._weakens(one, other) is not True:
                return False
            return names[0] != names[1] or names[0] in ("every", "no", "at_least", "at_most", "exactly")
        return one.tag.replace("P", "") == other.tag.replace("P", "") or one.tag[:2] == other.tag[:2] == "NN"

    def _weakens(self, one: Phrase, other: Phrase) -> bool | None:
        """Whether the other's determiner may stand for the one's; None if they have nothing to do with each other."""
        old, new = self.old, self.new
        if one not in old.determiners or other not in new.determiners:
            return None
        (before, words), (after, _) = old.determiners[one], new.determiners[other]
        direction = old.direction(one, old.own_words(one))
        if direction != new.direction(other, new.own_words(other)):
            return None
        if before.name == after.name:
            return True
        implied = set(before.implies)
        count = old.words[words.start].amount if words else None
        if count and before.name in ("at_least", "exactly") and not count.unit:
            implied = {
                name for name, least in (("one", 1), ("some", 2), ("several", 3)) if count.low >= least
            }
        if before.name in ("one", "some", *(("at_least", "several") if old.is_scene(one) else ())):
            unique = new.direction(other) != direction or other.first("cop")
            if not unique and (
                old.is_scene(one) or (self.introduces and before.name == "one" and old.asserts(one))
            ):
                implied |= {"those"} if one.plural else {"the"}
        if before.name == "own" and one.plural:
            implied = {"those", "some", "one"}
        if direction == UP and after.name in implied:
            return True
        if direction == DOWN:
            weak = ("one", "some")
            return (before.name in weak and (after.name in weak or after.name in EXISTENTIAL)) or (
                before.name in after.implies and after.name not in REFERRING
            )
        return False if before.name in after.implies or after.name in implied else None

    def _determiners(self, one: Phrase, other: Phrase) -> Iterator[Edit]:
        (before, old), (after, new) = self.old.determiners[one], self.new.determiners[other]
        if (
            self.old.lemmas[old.start : old.stop] == self.new.lemmas[new.start : new.stop]
            and before.name != "name"
        ):
            return
        if (
            other.lemma in ("person", "thing", "entity")
            and after.name == "one"
            and not other.right
            and self.old.is_plain(one)
        ):
            own, whole = self.old.own_words(one), range(new.start, self.new.place[other] + 1)
            is_person = (one.upos == "PROPN" and not self.know.is_place(one.lemma)) or one.lemma in (
                "i",
                "we",
                "you",
                "he",
                "she",
            )
            if (
                len(whole) == 2
                and not one.tense
                and (other.lemma == "entity" or (other.lemma == "person" and is_person))
            ):
                valid = self.old.direction(one, own) == UP == self.new.direction(other) and not _quantifies(
                    self.old, own
                )
                yield Edit(
                    "widen",
                    own,
                    whole,
                    valid,
                    f"{quoted(self.old.words[own.start : own.stop])} is one of them",
                )
        if not (old or new) or (before.name == after.name and before.name not in _INTERCHANGEABLE):
            return
        valid = self._weakens(one, other)
        count = self.new.words[new.start].amount if new else None
        if count and count.low == 1 and not count.unit and after.name == "at_least" and count.bound != "over":
            valid = (
                before.name == "one" and bool(old) and self.old.direction(one, self.old.own_words(one)) == UP
            )
        elif count:
            return
        if valid is not None:
            said, weaker = (
                quoted(side.words[it.start : it.stop]) if it else "the bare noun"
                for side, it in ((self.old, old), (self.new, new))
            )
            yield Edit(
                "equal" if valid else "narrow",
                old,
                new,
                valid,
                f"{said} {'is' if valid else 'is not'} enough for {weaker} here",
            )

    def _phrases(self, i: int, j: int) -> Iterator[Edit]:
        old, new, rules = self.old, self.new, self.know.paraphrases
        found: dict[tuple[Lemmas, Lemmas], tuple[bool, bool, str]] = {}
        for narrow, wide in rules.get(old.lemmas[i], ()):
            both = (wide, narrow) in rules.get(wide[0], ())
            found[narrow, wide] = (
                True,
                both,
                f"“{' '.join(narrow)}” {'means' if both else 'implies'} “{' '.join(wide)}”",
            )
        for narrow, wide in rules.get(new.lemmas[j], ()):
            found.setdefault(
                (wide, narrow), (False, True, f"“{' '.join(narrow)}” implies “{' '.join(wide)}”")
            )
        for narrow, wide, statement in self.inclusions:
            found[narrow, wide] = True, False, statement
            found.setdefault((wide, narrow), (False, True, statement))
        for (before, after), (wider, narrower, reason) in found.items():
            here, there = range(i, i + len(before)), range(j, j + len(after))
            if old.lemmas[i : here.stop] == before and new.lemmas[j : there.stop] == after:
                one, other = _top(old, here), _top(new, there)
                if (one.pos != other.pos or one.pos not in ("n", "v") or self._agree(one, other)) and (
                    one not in old.fixed or len(here) > 1
                ):
                    yield from self._change(here, there, one, other, wider, narrower, reason)


_INTERCHANGEABLE = (
    "every",
    "both",
    "most",
    "many",
    "some",
    "one",
    "no",
    "few",
    "not_all",
    "nearly_all",
    "several",
)


def _top(sentence: Editable, stretch: range) -> Phrase:
    words = sentence.words[stretch.start : stretch.stop]
    return next(it for it in reversed(words) if sentence.head.get(it) not in words)


def _quantifies(sentence: Editable, stretch: range) -> bool:
    return any(
        op.sign != UP and sentence.place[op.trigger] in stretch and op.stretch.stop > stretch.stop
        for op in sentence.operators
    )


def _cost(edit: Edit) -> int:
    if edit.kind == "unknown":
        return _UNKNOWN
    # Matching a word must always be cheaper than dropping it on one side and adding it on the other.
    size = len(edit.old) + len(edit.new) if edit.run else 0
    return 0 if edit.kind == "same" and edit.valid else (1 if edit.valid else _INVALID) + _INVALID * size
