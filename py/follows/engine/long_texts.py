"""Judging texts that are too long for a method to read whole."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from follows.engine.claims import Claim, look_up, settle
from follows.engine.passages import judge_passages
from follows.engine.retrieval import PRONOUNS, LatestIndex, Passage, Search
from follows.methods import Method
from follows.methods.batch import Batch
from follows.results import Explanation, Judgement, Pair, Span
from follows.text import tokens
from follows.text.sentences import sentence_spans


def judge_long_texts(batch: Batch, method: Method, long: Sequence[bool]) -> list[Judgement]:
    """The texts that are not `long` are judged whole, in the same call to the method."""
    if method.three_way:
        return _by_claims(batch, method, long)
    latest = batch.resources.shared(LatestIndex)

    def passage(pair: Pair) -> Passage:
        index = latest.of(pair.text)
        return index.passage(Search(index, pair.hypothesis).narrow)

    asked = [(pair, passage(pair) if cut else ()) for pair, cut in zip(batch.pairs, long, strict=True)]
    return judge_passages(batch, method, asked)


def _by_claims(batch: Batch, method: Method, long: Sequence[bool]) -> list[Judgement]:
    latest = batch.resources.shared(LatestIndex)
    claims: list[dict[Span, Claim]] = []
    asked: list[tuple[Pair, Passage]] = []
    for pair, cut in zip(batch.pairs, long, strict=True):
        parts = {
            span: look_up(pair._replace(hypothesis=pair.hypothesis[slice(*span)]), latest.of(pair.text))
            for span in (_statements(pair.hypothesis) if cut else ())
        }
        claims.append(parts)
        asked += [(one.pair, passage) for one in parts.values() for passage in one.passages] or [(pair, ())]
    read = iter(judge_passages(batch, method, asked))
    weights = batch.resources.fitted("support").get(method.name)
    judgements = []
    for pair, parts in zip(batch.pairs, claims, strict=True):
        settled = {
            span: settle(claim, {passage: next(read) for passage in claim.passages}, weights)
            for span, claim in parts.items()
        }
        judgements.append(_together(pair, settled) if parts else next(read))
    return judgements


def _statements(hypothesis: str) -> list[Span]:
    """Its sentences. One that opens with a pronoun stays with the one before, which says who is meant."""
    spans: list[Span] = []
    for start, end in sentence_spans(hypothesis):
        if words := tokens.words(hypothesis[start:end]):
            spans.append((spans.pop()[0] if spans and words[0].lower() in PRONOUNS else start, end))
    return spans if len(spans) > 1 else [(0, len(hypothesis))]


def _together(pair: Pair, parts: dict[Span, Judgement]) -> Judgement:
    """A hypothesis is as good as its weakest sentence."""
    ranked = sorted(
        parts.items(),
        key=lambda part: (
            part[1].verdict is not None,
            part[1].verdict == "entailment",
            part[1].unsure,
            part[1].verdict != "contradiction",
            part[1].score,
        ),
    )
    weakest = ranked[0][1]
    if len(parts) == 1:
        return weakest
    # Where a sentence fails, the evidence for the others would only hide why.
    deciding = ranked if weakest.verdict == "entailment" else ranked[:1]
    return replace(
        weakest,
        pair=pair,
        passages=_merged([span for _, part in deciding for span in part.passages]),
        explanation=partial(_explain, deciding, ranked),
        working=lambda: weakest.working,
    )


def _merged(spans: list[Span]) -> Passage:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return tuple(merged)


def _explain(deciding: list[tuple[Span, Judgement]], every: list[tuple[Span, Judgement]]) -> Explanation:
    def moved(spans: Sequence[Span], place: Span) -> tuple[Span, ...]:
        return tuple((place[0] + start, place[0] + end) for start, end in spans)

    return deciding[0][1].explanation._replace(
        links=tuple(
            link._replace(hypothesis=moved([link.hypothesis], place)[0])
            for place, part in deciding
            for link in part.links
        ),
        reasons=tuple(
            reason._replace(hypothesis=moved(reason.hypothesis, place))
            for place, part in deciding
            for reason in part.reasons
        ),
        unsupported=tuple(sorted(span for place, part in every for span in moved(part.unsupported, place))),
    )
