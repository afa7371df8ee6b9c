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
from follows.text.retractions import has_retraction

Result = TypeVar("Result")

_BATCH_PAIRS = 1024
_SLOW_BATCH_PAIRS = 32
_BATCH_CHARACTERS = 400_000


def batches(pairs: Iterable[Pair], methods: Iterable[str | Method] = ()) -> Iterator[list[Pair]]:
    """Runs of pairs that fit in bounded memory, few enough that these methods' results keep coming."""
    most = _SLOW_BATCH_PAIRS if any(get_method(each).slow for each in methods) else _BATCH_PAIRS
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
) -> list[Judgement]:
    """One judgement a pair, in order. With `rivals`, neighbouring pairs that share a text compete."""
    chosen = get_method(method)
    runs = [list(run) for _, run in groupby(pairs, lambda pair: pair.text)] if rivals else batches(pairs)
    judgements: list[Judgement] = []
    for run in runs:
        if rivals:
            limits.check_count(len(run))
        judgements += _judge_batch(Batch(run, resources, settings, rivals), chosen)
    return judgements


def judge_claims(pairs: Sequence[Pair], method: str | Method, resources: Resources) -> list[Judgement]:
    """A three-way method on sources and claims. However short the source, a judgement names its passages."""
    from follows.engine.long_texts import judge_long_texts
    from follows.engine.retrieval import LatestIndex

    chosen, latest = get_method(method), resources.shared(LatestIndex)
    judgements: list[Judgement] = []
    for source, run in groupby(pairs, lambda pair: pair.text):
        batch = Batch(list(run), resources, rivals=True)
        # A source that has an index has passed, and is not read again for each claim.
        fault = None if latest.has(source) else _source_fault(batch)
        refusals = dict.fromkeys(range(len(batch.pairs)), fault) if fault else _claim_faults(batch)
        judgements += _answer(
            batch, chosen, refusals, lambda rest: judge_long_texts(rest, chosen, [True] * len(rest.pairs))
        )
    return judgements


def stepwise(
    method: str | Method, resources: Resources, call: Callable[[], Result]
) -> Generator[None, None, Result]:
    """The result of a call that judges, with pauses at which a slow method can be given up."""
    if not get_method(method).slow:
        return call()
    from follows.methods.neural import reader

    return (yield from reader.stepwise(resources, call))


def _judge_batch(batch: Batch, method: Method) -> list[Judgement]:
    if refusals := _over_limits(batch.pairs) or _unreadable(batch):
        return _answer(batch, method, refusals, lambda rest: _judge_batch(rest, method))
    long = batch.distinct_texts.lengths > method.whole_text_words
    if method.three_way:
        long |= [has_retraction(text) for text in batch.distinct_texts.strings]
    if not long.any():
        return method.judge(batch)
    from follows.engine.long_texts import judge_long_texts

    return judge_long_texts(batch, method, np.broadcast_to(long, len(batch.pairs)).tolist())


def _answer(
    batch: Batch, method: Method, refusals: dict[int, str], judge: Callable[[Batch], list[Judgement]]
) -> list[Judgement]:
    """A message for each pair that is refused, and what `judge` makes of the rest."""
    rest = [pair for index, pair in enumerate(batch.pairs) if index not in refusals]
    judged = iter(judge(Batch(rest, batch.resources, batch.settings, batch.rivals)) if rest else [])
    signature = batch.signature(method.name)
    return [
        Judgement(pair, method.name, None, None, signature, message=refusals[index])
        if index in refusals
        else next(judged)
        for index, pair in enumerate(batch.pairs)
    ]


def _over_limits(pairs: Sequence[Pair], texts: bool = True) -> dict[int, str]:
    distinct = {pair.text for pair in pairs} if texts else ()
    of_texts = {text: limits.excess(text, limits.TEXT_WORDS, "text") for text in distinct}
    return {
        index: reason
        for index, pair in enumerate(pairs)
        if (
            reason := of_texts.get(pair.text)
            or limits.excess(pair.hypothesis, limits.HYPOTHESIS_WORDS, "hypothesis")
        )
    }


def _source_fault(batch: Batch) -> str | None:
    excess = limits.excess(batch.pairs[0].text, limits.SOURCE_WORDS_AS_READ, "source")
    return excess or _faults(batch.distinct_texts, "source", batch.resources.vectors).get(0)


def _claim_faults(batch: Batch) -> dict[int, str]:
    return _faults(batch.hypotheses, "claim", batch.resources.vectors) | _over_limits(
        batch.pairs, texts=False
    )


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
