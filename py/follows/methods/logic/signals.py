"""Why there is no proof: what stands between a goal and the nearest sentence of the text."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby

from follows.methods.logic.discourse import Utterance
from follows.methods.logic.edits import Edit, Editor
from follows.methods.logic.grammar import clause
from follows.methods.logic.outcome import Signal, SignalKind
from follows.methods.logic.phrase import Phrase, quoted, sentence_case
from follows.methods.logic.polarity import DOWN, NOWHERE, UP, Marked, ranks
from follows.methods.logic.reading import LONGEST_SENTENCE
from follows.methods.logic.search import Fact, derive, is_content
from follows.methods.logic.steps import causes, place
from follows.results import Span


def spans(words: Sequence[Phrase]) -> tuple[Span, ...]:
    typed = [it.span for it in words if it.span]
    return ((min(typed)[0], max(typed)[1]),) if typed else ()


def lacking(sentence: Marked, reach: frozenset[str | int]) -> int:
    """How many of a sentence's words are out of another's reach."""
    know = sentence.know
    words = [it for it in sentence.words if is_content(it) and it.lemma not in know["supplied"]]
    return sum(it.lemma not in reach and reach.isdisjoint(know.senses(it.lemma, it.pos)) for it in words)


class Gap:
    def __init__(self, text: Sequence[Utterance], goal: Fact) -> None:
        wanted = {it.lemma for it in goal.sentence.words if it.pos or it.amount or it.date}

        def nearness(it: Utterance) -> tuple[int, bool, int]:
            shared = wanted.intersection(it.sentence.lemmas)
            return len(shared), it.force == "statement", -len(it.sentence.words)

        self.said = max(text, key=nearness)
        self.old, self.new, self._goal = self.said.sentence, goal.sentence, goal
        self._unreached = lacking(self.new, Fact(self.old).reach), lacking(self.old, goal.reach)

    @cached_property
    def edits(self) -> list[Edit]:
        """Those on the nearest path that do not keep truth."""
        fits = max(len(self.old.words), len(self.new.words)) <= LONGEST_SENTENCE
        return [it for it in (fits and Editor(self.old, self.new).path(valid=False)) or () if not it.valid]

    def signals(self) -> Iterator[Signal]:
        """Only what is the one obstacle to a proof, and has a known word for its cause."""
        old, new = self.old, self.new
        if not min(self._unreached):
            yield from self._of_statement()
        yield from self._of_idioms()
        if min(self._unreached) > 1 or len(old.words) > 2 * len(new.words) + 8 or not self.edits:
            return
        added = [word for it in self.edits for word in new.cut(it.new)]
        dropped = [word for it in self.edits for word in old.cut(it.old)]
        if len(self.edits) <= 2 and all(it.kind != "unknown" and self._is_telling(it) for it in self.edits):
            for edit in self.edits:
                yield Signal(*self._of_edit(edit), spans(old.cut(edit.old)), spans(new.cut(edit.new)))
        elif not added and all(self._is_downward(old, it.old, it) for it in self.edits):
            statement = (
                f"{quoted(*dropped)} cannot be dropped within the reach of a word that turns the direction."
            )
            yield Signal("wrong_direction", statement, spans(dropped))
        if not dropped and all(self._is_downward(new, it.new, it) for it in self.edits):
            statement = (
                f"The hypothesis adds {quoted(*added)}, within the reach of a word that turns the direction."
            )
            yield Signal("right_direction", statement, (), spans(added))

    def _of_idioms(self) -> Iterator[Signal]:
        """A word that fits the head of a phrase such as "hot dog", and not the phrase."""
        know, new = self.new.know, self.new
        strays = [it for it in new.words if it.upos == "NOUN" and it.lemma not in self.old.lemmas]
        for it, idiom in self.old.fixed.items() if len(strays) == 1 and self._unreached[0] <= 1 else ():
            is_head = it.pos == "n" and idiom.endswith(it.lemma)
            stray = strays[0].lemma
            if is_head and know.is_kind(it.lemma, stray) and not know.is_kind(idiom, stray):
                statement = f"In WordNet, “{idiom}” has a meaning of its own, and is no kind of “{stray}”."
                yield Signal("meaning_changed", statement, spans([it]), spans(strays))

    def _is_downward(self, side: Marked, stretch: range, edit: Edit) -> bool:
        """Whether words stand in a place that both sentences make downward, and are harmless there."""
        words, turning = side.cut(stretch), side.know["negative"] | side.know["hedge"] | {"or"}
        if any(it.lemma in turning for it in words) or (edit.run and edit.run.obstacle):
            return False
        shared = all(self._is_shared(op.trigger) for op in side.over(words[0], stretch) if op.sign == DOWN)
        return shared and side.sign(words[0], stretch) == DOWN

    def _is_shared(self, it: Phrase) -> bool:
        return it.lemma in self.old.lemmas and it.lemma in self.new.lemmas

    def _is_telling(self, edit: Edit) -> bool:
        """Most steps are blocked only because a word is not understood, which says nothing either way."""
        side, stretch = (self.new, edit.new) if edit.kind in ("add", "narrow") else (self.old, edit.old)
        run = edit.run
        if run and run.obstacle:
            word, host = run.word, run.host
            is_idiom = word in self.old.fixed and (host.pos != "n" or side.know.is_person(host.lemma))
            is_known = (
                word.role in ("amod", "compound", "nsubj") or host.upos == "ADJ" or host.role == "nsubj"
            )
            return side is self.old and is_known and not is_idiom
        if not run and (not edit.old or not edit.new or side.top(stretch).role == "det"):
            names = {side.know.determiners.get(it.form) for it in self.new.cut(edit.new)}
            return not names.isdisjoint(("every", "most", "many"))
        it, inside = (run.word, stretch) if run else (side.top(stretch), NOWHERE)
        widens = (side is self.old) != bool(run and run.kind == "alternative")
        if not widens or side.sign(it, inside) == DOWN:
            return side.direction(it, inside) == UP or widens
        for cause in causes(side, it, inside):
            noun = side.head[cause] if cause.role in ("det", "nummod", "amod") else cause
            if side.quantifier(noun) in ("generic", "definition") and cause is noun:
                return noun.role == "nsubj" and noun.plural and not side.clause(noun).episodic
            is_graded = ranks(cause, side.know) or cause.lemma in side.know["relative"]
            is_exact = (
                bool(cause.amount and cause.amount.bound == "exactly") or cause.lemma in side.know["focus"]
            )
            return is_exact or (is_graded and it.role != "acl") or side.quantifier(noun) == "most"
        return False

    def _of_statement(self) -> Iterator[Signal]:
        """Whether the text commits itself to the hypothesis's main word as the hypothesis does."""
        old, new = self.old, self.new
        claim = (new.root.subject or new.root) if new.root.lemma == "be" else new.root
        found = [it for it in old.words if it.lemma == claim.lemma or (it.form == claim.form and it.pos)]
        verbs = (it for it in old.words if it.pos == claim.pos == "v")
        found = found or [it for it in verbs if new.know.is_kind(it.lemma, claim.lemma, "v")]
        if not found:
            return
        if not self._unreached[0] and (unasserted := self._unasserted(found)):
            yield Signal(*unasserted, spans([claim]))
        theirs = new.under(claim, "negates")
        if all(len(old.under(it, "negates")) % 2 != len(theirs) % 2 for it in found):
            side, words = (
                ("hypothesis", theirs) if len(theirs) % 2 else ("text", old.under(found[0], "negates"))
            )
            statement = f"Only the {side} negates {quoted(claim)}, with {quoted(words[0])}."
            yield Signal("negated", statement, spans(found[:1]), spans([claim]))

    def _unasserted(self, found: list[Phrase]) -> tuple[SignalKind, str, tuple[Span, ...]] | None:
        old, know, force = self.old, self.old.know, self.said.force
        if force != "statement" and (len(old.words) <= len(self.new.words) + 3 or self._gives(found[0])):
            if force == "withdrawn":
                return "withdrawn", "The text takes this back.", spans(old.words)
            kind: SignalKind = "reported" if force == "quotation" else "not_asserted"
            return kind, f"The text has this only in a {force}.", spans(old.words)
        if not all(map(self._blocking, found)) or not any(map(self._gives, found)):
            return None
        *_, last = blocking = self._blocking(found[0])
        statement = f"The text has {quoted(found[0])} only under {quoted(last)}, which does not assert it."
        where = spans([last]) + spans(found[:1])
        told = [it for it in blocking if it.lemma in know["reporting"] and old.sign(it) == UP]
        if all(it in told or it.marker == "according to" for it in blocking):
            return "reported", statement, where
        # A clause that is merely set beside another is too often misparsed to be told of.
        is_beside = last.role in ("parataxis", "dep") and last.lemma not in know["attitude"]
        is_beside |= last.lemma in ("as", "while", "after", "so")
        return None if is_beside else ("not_asserted", statement, where)

    def _blocking(self, it: Phrase) -> list[Phrase]:
        return [word for word in self.old.under(it, "suspends") if word.lemma not in self.new.lemmas]

    def _gives(self, it: Phrase) -> bool:
        """Whether this word's clause would prove the goal, if it were asserted."""
        old, it, tense = self.old, self.old.clause(it), self.new.root.tense
        above, doer = it, it.subject
        while not doer and above in old.head:
            above = old.head[above]
            is_noun = above.pos == "n" and not above.tense
            doer = above if is_noun else above.first("obj", "iobj") or above.subject
        if not doer or not it.pos or not tense:
            return False
        opening = [part for part in it.parts if {*part.words()}.intersection(self._blocking(it))]
        made = clause(doer.without(it), it.without(*opening, *it.all("mark", "conj")), old.know, tense)
        return bool(derive([self._goal.goal(made)], self._goal))

    def _of_edit(self, edit: Edit) -> tuple[SignalKind, str]:
        old, new = self.old, self.new
        if run := edit.run:
            side, done = (old, "dropped") if edit.kind == "drop" else (new, "added")
            words = quoted(*side.cut(run.stretch))
            if run.obstacle and side is old:
                return "meaning_changed", f"{words} cannot be dropped: {run.obstacle}."
            adds = side is new and run.kind != "alternative"
            statement = f"{words} cannot be {done} where the place is {place(side, run.word, run.stretch)}."
            return "added" if adds else "wrong_direction", statement
        if not edit.old or not edit.new or new.top(edit.new).role == "det":
            return "meaning_changed", f"{sentence_case(edit.reason)}."
        side, it = new, new.top(edit.new)
        kind: SignalKind = "added" if edit.kind == "narrow" and new.direction(it) == UP else "wrong_direction"
        if edit.kind == "widen" and new.direction(it) == UP:
            side, it = old, old.top(edit.old)
        return kind, f"{sentence_case(edit.reason)}, but the place is {place(side, it)}."

    def unmatched(self) -> Iterator[str]:
        """The steps that are blocked, or else the words that no step accounts for."""
        if all(it.kind != "unknown" for it in self.edits):
            yield from (self._of_edit(it)[1] for it in self.edits)
            return
        for side, stretches, wording in (
            (self.new, [it.new for it in self.edits], "No step leads to {}."),
            (self.old, [it.old for it in self.edits], "No step allows {} to be left out."),
        ):
            places = {at for stretch in stretches for at in stretch}
            groups = groupby(side.words, lambda it: side.place[it] in places)  # noqa: B023
            if runs := [quoted(*words) for is_open, words in groups if is_open]:
                yield wording.format(" or ".join(runs))
                return
