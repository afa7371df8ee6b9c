"""Writes a derivation out as numbered sentences, each with its rule."""

from collections.abc import Iterator, Sequence
from math import prod

from follows.methods.logic.edits import Edit, Editable
from follows.methods.logic.outcome import Direction, MarkedWord, Step
from follows.methods.logic.phrase import Phrase, quoted, spell
from follows.methods.logic.polarity import DOWN, NEITHER, UP, Marked
from follows.methods.logic.search import Derivation, Fact

DIRECTIONS: dict[int, Direction] = {UP: "up", DOWN: "down", NEITHER: "neither"}


def causes(sentence: Marked, it: Phrase, apart_from: range = range(0)) -> list[Phrase]:
    """The words that make a place other than upward."""
    operators = sentence.over(it, apart_from)
    pinned = prod(op.sign for op in operators) == DOWN
    return list(
        dict.fromkeys(op.trigger for op in operators if op.sign != UP or (pinned and op.effect == "refers"))
    )


def place(sentence: Marked, it: Phrase, apart_from: range = range(0)) -> str:
    """ "The place is downward because of “no”", less its first three words."""
    name = {UP: "upward", DOWN: "downward", NEITHER: "neither upward nor downward"}[
        sentence.direction(it, apart_from)
    ]
    blamed = [
        quoted([cause])
        + (
            ", which speaks of a whole kind"
            if sentence.quantifier(cause) in ("generic", "definition")
            else ""
        )
        for cause in causes(sentence, it, apart_from)
    ]
    return f"{name} because of {' and '.join(blamed)}" if blamed else name


def sentence_case(string: str) -> str:
    return string[:1].upper() + string[1:]


def cut(sentence: Marked, stretch: range) -> list[Phrase]:
    return sentence.words[stretch.start : stretch.stop]


def head_of(sentence: Marked, stretch: range) -> Phrase:
    words = cut(sentence, stretch)
    return next(it for it in reversed(words) if sentence.head.get(it) not in words)


def _step(words: Sequence[Phrase], rule: str, new: Sequence[Phrase] = ()) -> Step:
    string, spans = spell(words)
    changed = [span for it, span in zip(words, spans, strict=True) if it in new]
    return Step(sentence_case(string) + ".", rule, ((changed[0][0], changed[-1][1]),) if changed else ())


def _rule(edit: Edit, old: Editable, new: Editable) -> str:
    if edit.run:
        side = old if edit.kind == "drop" else new
        action = f"{edit.kind.capitalize()} {quoted(cut(side, edit.run.stretch))}"
        if edit.run.kind == "filler":
            return f"{action}, which changes nothing."
        name = {"conjunct": "one part of a conjunction", "alternative": "an alternative"}.get(
            edit.run.kind, "a detail"
        )
        return f"{action}, {name}: the place is {place(side, edit.run.word, edit.run.stretch)}."
    if edit.kind == "equal":
        return f"{sentence_case(edit.reason)}."
    side, stretch = (new, edit.new) if edit.kind == "widen" else (old, edit.old)
    it = head_of(side, stretch)
    return f"{sentence_case(edit.reason)}, and the place is {place(side, it, stretch if it.amount else range(0))}."


def _order(edit: Edit) -> int:
    """Each edit was checked in one of the two sentences, so those checked in the old one come first."""
    return ("narrow", "drop", "equal", "widen", "add").index(edit.kind)


def edit_steps(edits: Sequence[Edit], old: Editable, new: Editable) -> Iterator[Step]:
    pending = sorted((it for it in edits if it.valid and it.kind != "same"), key=_order)
    for count, edit in enumerate(pending, 1):
        done = pending[:count]
        complete = count == len(pending) and all(it.valid for it in edits)
        words = [
            w for it in edits for w in (cut(new, it.new) if complete or it in done else cut(old, it.old))
        ]
        yield _step(words, _rule(edit, old, new), cut(new, edit.new))


def written(part: Fact | Derivation) -> Iterator[Step]:
    if isinstance(part, Fact):
        for source in part.sources:
            yield from written(source)
        yield Step(part.typed, part.rule) if part.typed else _step(part.sentence.words, part.rule)
        return
    yield from written(part.fact)
    yield from edit_steps(part.edits, part.fact.sentence, part.goal.sentence)
    # The goal was rewritten by equivalences, which are now undone.
    shape = part.goal
    while shape.sources and isinstance(before := shape.sources[-1], Fact):
        yield _step(before.sentence.words, shape.rule)
        shape = before


def origins(part: Fact | Derivation) -> Iterator[Fact]:
    """The typed sentences that it rests on."""
    if isinstance(part, Derivation):
        yield from origins(part.fact)
    elif part.typed:
        yield part
    else:
        for source in part.sources:
            yield from origins(source)


def marked_words(sentence: Marked, source: str) -> tuple[MarkedWord, ...]:
    # The determiner that was split off "nobody" is put back.
    words = [it for it in sentence.words if it not in sentence.head or it.span != sentence.head[it].span]
    places = {it: at for at, it in enumerate(words)}
    return tuple(
        MarkedWord(
            source[slice(*it.span)] if it.span else it.text,
            it.upos,
            places[sentence.head[it]] if it in sentence.head else -1,
            it.relation,
            DIRECTIONS[sentence.direction(it)]
            if it.pos and it.lemma not in sentence.know["negation"]
            else None,
            ", ".join(cause.text for cause in causes(sentence, it)),
        )
        for it in words
    )
