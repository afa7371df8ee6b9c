"""Writes a derivation out as numbered sentences, each with its rule."""

from collections.abc import Iterator, Sequence
from typing import get_args

from follows.methods.logic.edits import Edit, Kind
from follows.methods.logic.outcome import Direction, MarkedWord, Step
from follows.methods.logic.phrase import Phrase, quoted, sentence_case, spell
from follows.methods.logic.polarity import DOWN, NEITHER, NOWHERE, UP, Marked
from follows.methods.logic.search import Derivation, Fact

_ARROWS: dict[int, Direction] = {UP: "up", DOWN: "down", NEITHER: "neither"}
_PLACES = {UP: "upward", DOWN: "downward", NEITHER: "neither upward nor downward"}
_RUNS = {"modifier": "a detail", "conjunct": "one part of a conjunction", "alternative": "an alternative"}


def causes(sentence: Marked, it: Phrase, apart_from: range = NOWHERE) -> list[Phrase]:
    """The words that make a place other than upward."""
    pinned = sentence.sign(it, apart_from) == DOWN
    operators = sentence.over(it, apart_from)
    # Where one word leaves no direction, the others make no difference.
    blocking = [op for op in operators if op.sign == NEITHER or (pinned and op.effect == "refers")]
    return list(dict.fromkeys(op.trigger for op in blocking[:1] or operators if blocking or op.sign == DOWN))


def place(sentence: Marked, it: Phrase, apart_from: range = NOWHERE) -> str:
    """Such as: downward because of “no”."""
    name, blamed = _PLACES[sentence.direction(it, apart_from)], []
    for cause in causes(sentence, it, apart_from):
        noun = sentence.head[cause] if cause.role == "det" else cause
        is_kind = sentence.quantifier(noun) in ("generic", "definition")
        named = cause is noun and sentence.refers(noun) and sentence.sign(it, apart_from) == DOWN
        blamed.append(
            f"{quoted(noun)} standing for {'a whole kind' if is_kind else 'one thing'}"
            if is_kind or named
            else quoted(cause)
        )
    return f"{name} because of {' and '.join(blamed)}" if blamed else name


def _step(words: Sequence[Phrase], rule: str, new: Sequence[Phrase] = ()) -> Step:
    string, spans = spell(words)
    changed = [span for it, span in zip(words, spans, strict=True) if it in new]
    rule = rule[0] + sentence_case(rule[1:]) if rule[0] == "“" else sentence_case(rule)
    return Step(sentence_case(string) + ".", rule, ((changed[0][0], changed[-1][1]),) if changed else ())


def _rule(edit: Edit, old: Marked, new: Marked) -> str:
    side, stretch = (new, edit.new) if edit.kind in ("widen", "add") else (old, edit.old)
    if edit.kind == "equal":
        return f"{edit.reason}."
    if not edit.run:
        it = side.top(stretch)
        is_whole = it.amount or it.upos == "PROPN"
        return f"{edit.reason}, and the place is {place(side, it, stretch if is_whole else NOWHERE)}."
    action, run = f"{edit.kind} {quoted(*side.cut(stretch))}", edit.run
    if run.kind == "filler":
        return f"{action}, which changes nothing."
    agrees = side.direction(run.word, stretch) == run.direction
    where = place(side, run.word, stretch) if agrees else _PLACES[run.direction]
    return f"{action}, {_RUNS[run.kind]}: the place is {where}."


def written(part: Fact | Derivation) -> Iterator[Step]:
    if isinstance(part, Fact):
        for source in part.sources:
            yield from written(source)
        yield Step(part.typed, part.rule) if part.typed else _step(part.sentence.words, part.rule)
        return
    yield from written(part.fact)
    old, new, shape = part.fact.sentence, part.goal.sentence, part.goal
    pending = sorted(
        (it for it in part.edits if it.kind != "same"), key=lambda it: get_args(Kind).index(it.kind)
    )
    for count, edit in enumerate(pending, 1):
        done = pending[:count] if count < len(pending) else part.edits
        words = [word for it in part.edits for word in (new.cut(it.new) if it in done else old.cut(it.old))]
        yield _step(words, _rule(edit, old, new), new.cut(edit.new))
    # The goal was rewritten by equivalences, which are now undone.
    while shape.sources and isinstance(before := shape.sources[-1], Fact):
        yield _step(before.sentence.words, shape.rule)
        shape = before


def origins(part: Fact | Derivation) -> list[Fact]:
    """The typed sentences that it rests on."""
    if isinstance(part, Derivation):
        return origins(part.fact)
    return [part] if part.typed else [fact for source in part.sources for fact in origins(source)]


def marked_words(sentence: Marked, source: str) -> tuple[MarkedWord, ...]:
    # The determiner that was split off "nobody" is put back.
    words = [it for it in sentence.words if it is sentence.root or it.span != sentence.head[it].span]
    return tuple(
        MarkedWord(
            source[slice(*it.span)] if it.span else it.text,
            it.upos,
            words.index(sentence.head[it]) if it in sentence.head else -1,
            it.relation,
            _ARROWS[sentence.direction(it)] if it.pos and it.lemma not in sentence.know["negation"] else None,
            "” and “".join(cause.text for cause in causes(sentence, it)),
        )
        for it in words
    )
