"""Why there is no proof: what stands between a goal and the nearest sentence of the text."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from follows.methods.logic.discourse import Utterance
from follows.methods.logic.edits import Edit, Editable, Editor
from follows.methods.logic.modifiers import only_narrows
from follows.methods.logic.outcome import Signal, SignalKind
from follows.methods.logic.phrase import Phrase, quoted, sentence_case
from follows.methods.logic.polarity import UP
from follows.methods.logic.reading import LONGEST_SENTENCE
from follows.methods.logic.steps import place
from follows.results import Span


def spans(words: Sequence[Phrase]) -> tuple[Span, ...]:
    typed = [it.span for it in words if it.span]
    return ((min(typed)[0], max(typed)[1]),) if typed else ()


class Gap:
    def __init__(self, text: Sequence[Utterance], goal: Editable) -> None:
        wanted = {it.lemma for it in goal.words if it.pos or it.amount or it.date}

        def nearness(it: Utterance) -> tuple[int, bool, int]:
            shared = wanted.intersection(it.sentence.lemmas)
            return len(shared), it.force == "statement", -len(it.sentence.words)

        self.said = max(text, key=nearness)
        self.old, self.new = self.said.sentence, goal

    def signals(self) -> list[Signal]:
        """That the text does not state the claim; or else the steps on the nearest path that do not hold."""
        old, new = self.old, self.new
        if found := list(self._of_statement()):
            return found
        fits = max(len(old.words), len(new.words)) <= LONGEST_SENTENCE
        edits = [it for it in (fits and Editor(old, new).path(valid=False)) or () if not it.valid]
        if all(it.kind != "unknown" for it in edits):
            return [
                Signal(*self._of_edit(it), spans(old.cut(it.old)), spans(new.cut(it.new))) for it in edits
            ]
        if added := _runs(new, [it.new for it in edits]):
            return [Signal("no_step", f"No step leads to {added}.")]
        return [Signal("no_step", f"No step allows {_runs(old, [it.old for it in edits])} to be left out.")]

    def _of_statement(self) -> Iterator[Signal]:
        """Whether the text commits itself to the hypothesis's main word as the hypothesis does."""
        old, new, force = self.old, self.new, self.said.force
        claim = (new.root.subject or new.root) if new.root.lemma == "be" else new.root
        found = [it for it in old.words if it.lemma == claim.lemma or (it.form == claim.form and it.pos)]
        if not found:
            return
        where = spans(found[:1]), spans([claim])
        blocking = [[it for it in old.under(one, "suspends") if it.lemma not in new.lemmas] for one in found]
        if force == "withdrawn":
            yield Signal("withdrawn", f"The text takes back what it says with {quoted(found[0])}.", *where)
        elif force != "statement":
            yield Signal("not_asserted", f"The text has {quoted(found[0])} in a {force}.", *where)
        elif all(blocking):
            last = blocking[0][-1]
            statement = f"The text has {quoted(found[0])} under {quoted(last)}, which does not assert it."
            yield Signal(
                "reported" if last.lemma in old.know["reporting"] else "not_asserted", statement, *where
            )
        theirs = new.under(claim, "negates")
        if all(len(old.under(it, "negates")) % 2 != len(theirs) % 2 for it in found):
            side, words = (
                ("hypothesis", theirs) if len(theirs) % 2 else ("text", old.under(found[0], "negates"))
            )
            yield Signal(
                "negated", f"Only the {side} negates {quoted(claim)}, with {quoted(words[0])}.", *where
            )

    def _of_edit(self, edit: Edit) -> tuple[SignalKind, str]:
        old, new = self.old, self.new
        if run := edit.run:
            side, done = (old, "dropped") if edit.kind == "drop" else (new, "added")
            words = quoted(*side.cut(run.stretch))
            if run.obstacle and side is old:
                return "meaning_changed", f"{words} cannot be dropped: {run.obstacle}."
            adds = side is new and run.kind != "alternative"
            if adds and not run.obstacle and not only_narrows(new, run):
                return "added", f"{words} may say something new, so it cannot be added."
            statement = f"{words} cannot be {done} where the place is {place(side, run.word, run.stretch)}."
            return "added" if adds else "wrong_direction", statement
        if edit.kind == "other sense" or not edit.old or not edit.new or new.top(edit.new).role == "det":
            return "meaning_changed", f"{sentence_case(edit.reason)}."
        side, it = new, new.top(edit.new)
        kind: SignalKind = "added" if edit.kind == "narrow" and new.direction(it) == UP else "wrong_direction"
        if edit.kind == "widen" and new.direction(it) == UP:
            side, it = old, old.top(edit.old)
        return kind, f"{sentence_case(edit.reason)}, but the place is {place(side, it)}."


def _runs(side: Editable, stretches: Sequence[range]) -> str:
    places = {at for stretch in stretches for at in stretch}
    groups = groupby(side.words, lambda it: side.place[it] in places)
    return " or ".join(quoted(*words) for is_open, words in groups if is_open)
