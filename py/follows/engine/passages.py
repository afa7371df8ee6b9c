"""Having a method judge passages of a long text, and pointing its answers back into the whole."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate

from follows.engine.retrieval import Passage
from follows.methods import Method
from follows.methods.batch import Batch
from follows.results import Explanation, Judgement, Pair, Span

_BETWEEN = "\n\n"


def passage_text(text: str, passage: Passage) -> str:
    return _BETWEEN.join(text[start:end] for start, end in passage) if passage else text


def judge_passages(batch: Batch, method: Method, asked: Sequence[tuple[Pair, Passage]]) -> list[Judgement]:
    """Each pair judged on its passage, or whole if that is empty, under the batch's settings."""
    cut = [pair._replace(text=passage_text(pair.text, passage)) for pair, passage in asked]
    rivals = batch.rivals and not method.three_way
    judgements = method.judge(Batch(cut, batch.resources, batch.settings, rivals))
    return [
        _in_whole_text(judgement, pair, passage) if passage else judgement
        for (pair, passage), judgement in zip(asked, judgements, strict=True)
    ]


def _in_whole_text(judgement: Judgement, pair: Pair, passage: Passage) -> Judgement:
    return replace(
        judgement,
        pair=pair,
        passages=passage,
        signature=f"{judgement.signature}|text:passages",
        explanation=partial(_moved, judgement, passage),
        working=lambda: judgement.working,
    )


def _moved(judgement: Judgement, passage: Passage) -> Explanation:
    starts = [0, *accumulate(end - start + len(_BETWEEN) for start, end in passage[:-1])]

    def move(span: Span) -> Span:
        part = bisect_right(starts, span[0]) - 1
        shift = passage[part][0] - starts[part]
        return span[0] + shift, min(span[1] + shift, passage[part][1])

    return judgement.explanation._replace(
        links=tuple(link._replace(text=move(link.text)) for link in judgement.links),
        reasons=tuple(reason._replace(text=tuple(map(move, reason.text))) for reason in judgement.reasons),
    )
