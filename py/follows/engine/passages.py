"""Judging a long text by the passages that bear on each hypothesis, and pointing back into the whole."""

from bisect import bisect_right
from dataclasses import replace
from functools import partial
from itertools import accumulate, cycle

from follows.engine.retrieval import Passage, index_of
from follows.methods import Method
from follows.methods.batch import Batch
from follows.results import Explanation, Judgement, Pair, Span

_BETWEEN = "\n\n"


def judge_by_passages(batch: Batch, method: Method) -> list[Judgement]:
    """Texts that are short enough for the method are judged whole.

    A three-way method reads the narrow passage first, and the wider one only if that settles nothing:
    more words make a false hypothesis easier to piece together.
    """
    vectors, whole_up_to = batch.resources.vectors, method.whole_text_words
    choices = {
        index: index_of(pair.text, vectors).passages(pair.hypothesis) if length > whole_up_to else [()]
        for index, (pair, length) in enumerate(zip(batch.pairs, cycle(batch.distinct_texts.lengths.tolist())))
    }
    first = 0 if method.three_way else -1
    judged = _judge(batch, method, {index: passages[first] for index, passages in choices.items()})
    unsettled = {
        index: choices[index][1]
        for index, judgement in judged.items()
        if judgement.verdict == "neutral" and len(choices[index]) > 1 and not _names_another(judgement)
    }
    if unsettled:
        again = _judge(batch, method, unsettled)
        # Where more reading found nothing, the narrow passage is the clearer one to show.
        judged |= {
            index: wider for index, wider in again.items() if wider.verdict != "neutral" or wider.unsure
        }
    return list(judged.values())


def _names_another(judgement: Judgement) -> bool:
    """Whether the passage has another name in the place of one in the hypothesis.

    The right name is bound to be somewhere else in the text, and adding it would only hide the swap.
    """
    text, hypothesis = judgement.pair[:2]
    return any(
        reason.supports != "entailment"
        and any(text[start].isupper() for start, _ in reason.text)
        and any(hypothesis[start].isupper() for start, _ in reason.hypothesis)
        for reason in judgement.reasons
    )


def passage_text(text: str, passage: Passage) -> str:
    return _BETWEEN.join(text[start:end] for start, end in passage) if passage else text


def _judge(batch: Batch, method: Method, passages: dict[int, Passage]) -> dict[int, Judgement]:
    pairs = [batch.pairs[index] for index in passages]
    cut = [
        pair._replace(text=passage_text(pair.text, passage))
        for pair, passage in zip(pairs, passages.values(), strict=True)
    ]
    judgements = method.judge(Batch(cut, batch.resources, batch.settings, batch.rivals))
    return {
        index: _in_whole_text(judgement, pair, passage) if passage else judgement
        for (index, passage), pair, judgement in zip(passages.items(), pairs, judgements, strict=True)
    }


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

    return Explanation(
        tuple(link._replace(text=move(link.text)) for link in judgement.links),
        tuple(reason._replace(text=tuple(map(move, reason.text))) for reason in judgement.reasons),
    )
