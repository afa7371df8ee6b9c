"""Why there is no proof: what stands between the hypothesis and the nearest sentence of the text."""

from collections.abc import Iterator, Sequence
from math import prod

from follows.methods.logic.discourse import Utterance
from follows.methods.logic.edits import Edit, Editable
from follows.methods.logic.outcome import Signal, SignalKind
from follows.methods.logic.phrase import Phrase, quoted
from follows.methods.logic.polarity import DOWN, UP, Marked, Operator
from follows.methods.logic.steps import causes, cut, head_of, place, sentence_case
from follows.results import Span


def spans(words: Sequence[Phrase]) -> tuple[Span, ...]:
    typed = [it.span for it in words if it.span]
    return ((min(typed)[0], max(typed)[1]),) if typed else ()


def nearest(text: Sequence[Utterance], goal: Marked) -> Utterance:
    """The sentence with most of the goal's words; of equals, one that is asserted, and then the shortest."""
    wanted = {it.lemma for it in goal.words if it.pos or it.amount}
    return max(
        text,
        key=lambda it: (
            len(wanted.intersection(it.sentence.lemmas)),
            it.force == "statement",
            -len(it.sentence.words),
        ),
    )


def signals(said: Utterance, goal: Editable, edits: Sequence[Edit]) -> Iterator[Signal]:
    old = said.sentence
    pairs = {head_of(old, it.old): head_of(goal, it.new) for it in edits if it.old and it.new}
    yield from _of_statement(said, goal, pairs)
    for edit in edits:
        if not edit.valid and edit.kind != "unknown" and (found := _of_edit(edit, old, goal, pairs)):
            yield Signal(*found, spans(cut(old, edit.old)), spans(cut(goal, edit.new)))
    open_edits = [it for it in edits if not it.valid]
    if open_edits and all(not it.old and _narrows(goal, it) for it in open_edits):
        added = [word for it in open_edits for word in cut(goal, it.new)]
        statement = (
            f"The hypothesis only adds {quoted(added)}, within the reach of a word that turns the direction."
        )
        yield Signal("right_direction", statement, (), spans(added))


def _narrows(goal: Marked, edit: Edit) -> bool:
    """Whether added words stand in a downward place, and are not themselves known to change the meaning."""
    words, know = cut(goal, edit.new), goal.know
    if edit.run and (edit.run.obstacle or edit.run.kind == "alternative"):
        return False
    turning = any(
        it.lemma in know["negation"] | know["hedge"] | {"or"}
        or know.determiners.get(it.form) in ("no", "few")
        for it in words
    )
    return not turning and prod(op.sign for op in goal.over(words[0], edit.new)) == DOWN


def _of_statement(said: Utterance, goal: Marked, pairs: dict[Phrase, Phrase]) -> Iterator[Signal]:
    """Whether the text commits itself to the hypothesis's main word as the hypothesis does."""
    old, know, claim = said.sentence, goal.know, goal.root
    if claim.lemma == "be":
        claim = claim.subject or claim
    found = [it for it, other in pairs.items() if other is claim] + [
        it for it in old.words if it.lemma == claim.lemma
    ]
    if not found:
        return
    here = spans([claim])
    if said.force != "statement":
        kind: SignalKind = (
            "withdrawn"
            if said.force == "withdrawn"
            else "reported"
            if said.force == "quotation"
            else "not_asserted"
        )
        statement = (
            "The text takes this back."
            if said.force == "withdrawn"
            else f"The text has this only in a {said.force}."
        )
        yield Signal(kind, statement, spans(old.words), here)
        return
    theirs = goal.over(claim)
    shared = {op.trigger.lemma for op in theirs}
    blocking = [
        [op for op in old.over(it) if op.effect == "suspends" and op.trigger.lemma not in shared]
        for it in found
    ]
    if all(blocking) and not any(op.effect == "suspends" for op in theirs):
        reported = all(
            (op.trigger.lemma in know["reporting"] and old.direction(op.trigger) == UP)
            or op.trigger.marker.startswith("accord")
            for op in blocking[0]
        )
        trigger = blocking[0][-1].trigger
        trigger = trigger.first("cc") or trigger if trigger.role == "conj" else trigger
        statement = (
            f"The text has {quoted(found[:1])} under {quoted([trigger])}, so it does not itself assert it."
        )
        yield Signal(
            "reported" if reported else "not_asserted", statement, spans([trigger]) + spans(found[:1]), here
        )
    if all(_is_negated(old.over(it)) != _is_negated(theirs) for it in found):
        side, ops = ("hypothesis", theirs) if _is_negated(theirs) else ("text", old.over(found[0]))
        trigger = next(op.trigger for op in ops if op.effect == "negates")
        yield Signal(
            "negated",
            f"Only the {side} has {quoted([claim])} under {quoted([trigger])}.",
            spans(found[:1]),
            here,
        )


def _is_negated(operators: Sequence[Operator]) -> bool:
    return len({op.trigger for op in operators if op.effect == "negates"}) % 2 == 1


def _of_edit(
    edit: Edit, old: Editable, goal: Editable, pairs: dict[Phrase, Phrase]
) -> tuple[SignalKind, str] | None:
    if run := edit.run:
        side = old if edit.kind == "drop" else goal
        if run.host not in (pairs if side is old else pairs.values()):
            return None
        words = quoted(cut(side, run.stretch))
        if run.obstacle and side is old:
            return "meaning_changed", f"{words} cannot be dropped: {run.obstacle}."
        where = place(side, run.word, run.stretch)
        if side is goal:
            if prod(op.sign for op in goal.over(run.word, run.stretch)) == DOWN and run.kind != "alternative":
                return None
            return (
                "wrong_direction" if run.kind == "alternative" else "added",
                f"{words} cannot be added where the place is {where}.",
            )
        blamed = causes(old, run.word, run.stretch)
        if run.kind == "alternative" or all(it in pairs for it in blamed[:1]):
            return "wrong_direction", f"{words} cannot be dropped where the place is {where}."
        return None
    if not edit.old or not edit.new or head_of(goal, edit.new).role == "det":
        return "meaning_changed", f"{sentence_case(edit.reason)}."
    it = head_of(goal, edit.new)
    direction = goal.direction(it)
    if edit.kind == "narrow" and prod(op.sign for op in goal.over(it)) == DOWN:
        return None
    kind: SignalKind = "added" if edit.kind == "narrow" and direction == UP else "wrong_direction"
    side, it = (old, head_of(old, edit.old)) if edit.kind == "widen" and direction == UP else (goal, it)
    return (
        kind,
        f"{sentence_case(edit.reason)}, but the place is {place(side, it)}, so it cannot be {edit.kind}ed.",
    )


def unmatched(old: Marked, goal: Marked, edits: Sequence[Edit]) -> Iterator[str]:
    """The words that no rule accounts for."""
    lacking, left = (
        [word for it in edits if it.kind == "unknown" for word in cut(side, it[index])]
        for side, index in ((goal, 2), (old, 1))
    )
    if lacking:
        yield f"No rule leads to {_runs(goal, lacking)}."
    elif left:
        yield f"No rule allows {_runs(old, left)} to be left out."


def _runs(sentence: Marked, words: Sequence[Phrase]) -> str:
    runs: list[list[Phrase]] = []
    for it in words:
        if runs and sentence.place[it] == sentence.place[runs[-1][-1]] + 1:
            runs[-1].append(it)
        else:
            runs.append([it])
    return " or ".join(map(quoted, runs))
