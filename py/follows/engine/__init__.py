"""What happens to every pair, whatever the method: limits, input that cannot be judged, and long texts."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from itertools import groupby
from typing import TypeVar

import numpy as np

from follows.engine import limits
from follows.methods import Method, get_method
from follows.methods.batch import Batch
from follows.methods.sentences import Sentences
from follows.resources import Resources
from follows.resources.vectors import Vectors
from follows.results import Judgement, Pair
from follows.settings import Settings
from follows.text import tokens
from follows.text.language import mostly_foreign

Result = TypeVar("Result")

_BATCH_PAIRS = 1024
_SLOW_BATCH_PAIRS = 32
_BATCH_CHARACTERS = 400_000


def batches(pairs: Iterable[Pair], methods: Iterable[str | Method] = ()) -> Iterator[list[Pair]]:
    """Runs of pairs that fit in bounded memory, few enough that these methods' results keep coming."""
    most = _SLOW_BATCH_PAIRS if any(_method(each).slow for each in methods) else _BATCH_PAIRS
    run: list[Pair] = []
    characters = 0
    for pair in pairs:
        run.append(pair)
        characters += len(pair.text) + len(pair.hypothesis)
        if len(run) >= most or characters >= _BATCH_CHARACTERS:
            yield run
            run, characters = [], 0
    if run:
        yield run


def judge_pairs(
    pairs: Sequence[Pair],
    method: str | Method,
    resources: Resources,
    settings: Settings | None = None,
    rivals: bool = False,
    always_passages: bool = False,
) -> list[Judgement]:
    """One judgement a pair, in order. With `rivals`, neighbouring pairs that share a text compete."""
    chosen = _method(method)
    if always_passages:
        chosen = chosen._replace(whole_text_words=0)
    runs = [list(run) for _, run in groupby(pairs, lambda pair: pair.text)] if rivals else batches(pairs)
    judgements: list[Judgement] = []
    for run in runs:
        if rivals:
            limits.check_count(len(run))
        judgements += _judge_batch(Batch(run, resources, settings, rivals), chosen)
    return judgements


def judge_claims(pairs: Sequence[Pair], method: str | Method, resources: Resources) -> list[Judgement]:
    """For pairs of a source and a claim. However short the source, a judgement names its passages."""
    return judge_pairs(pairs, _method(method)._replace(whole_text_words=0), resources)


def stepwise(
    method: str | Method, resources: Resources, call: Callable[[], Result]
) -> Generator[None, None, Result]:
    """The result of a call that judges, with pauses at which a slow method can be given up."""
    if not _method(method).slow:
        return call()
    from follows.methods.neural import reader

    return (yield from reader.stepwise(resources, call))


def _method(given: str | Method) -> Method:
    return given if isinstance(given, Method) else get_method(given)


def _judge_batch(batch: Batch, method: Method) -> list[Judgement]:
    refusals = _over_limits(batch.pairs) or _unreadable(batch)
    if refusals:
        rest = [pair for index, pair in enumerate(batch.pairs) if index not in refusals]
        judged = iter(
            _judge_batch(Batch(rest, batch.resources, batch.settings, batch.rivals), method) if rest else []
        )
        signature = batch.signature(method.name)
        return [
            Judgement(pair, method.name, None, None, signature, message=refusals[index])
            if index in refusals
            else next(judged)
            for index, pair in enumerate(batch.pairs)
        ]
    if batch.distinct_texts.lengths.max() > method.whole_text_words:
        from follows.engine.passages import judge_by_passages

        return judge_by_passages(batch, method)
    return method.judge(batch)


def _over_limits(pairs: Sequence[Pair]) -> dict[int, str]:
    return {
        index: reason
        for index, pair in enumerate(pairs)
        if (reason := limits.pair_excess(pair.text, pair.hypothesis))
    }


def _unreadable(batch: Batch) -> dict[int, str]:
    vectors = batch.resources.vectors
    of_texts = _faults(batch.distinct_texts, "text", vectors)
    if batch.rivals and of_texts:
        return dict.fromkeys(range(len(batch.pairs)), of_texts[0])
    return _faults(batch.hypotheses, "hypothesis", vectors) | of_texts


def _faults(sentences: Sentences, name: str, vectors: Vectors) -> dict[int, str]:
    known = sentences.count(sentences.rows != vectors.no_row)
    doubtful = sentences.count(sentences.doubtful)
    # A foreign text has a doubtful word at least every few words; the closer look is for those alone.
    suspect = 5 * doubtful >= sentences.lengths
    faults = {}
    for index in np.flatnonzero(suspect | (known == 0)).tolist():
        words, start = tokens.words(sentences.strings[index]), sentences.starts[index]
        if not words:
            faults[index] = f"The {name} has no words; type a sentence."
        elif not known[index]:
            faults[index] = f"No word of the {name} is known, so there is no verdict; Follows reads English."
        elif mostly_foreign(words, sentences.doubtful[start : start + len(words)].tolist()):
            faults[index] = (
                f"The {name} does not look like English, so there is no verdict; Follows reads English."
            )
    return faults
