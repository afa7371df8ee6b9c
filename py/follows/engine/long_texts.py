"""Judging texts that are too long for a method to read whole."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from follows.engine.antecedents import standing_alone
from follows.engine.claims import Claim, look_up, settle
from follows.engine.passages import judge_passages
from follows.engine.retrieval import LatestIndex, Passage, Search
from follows.methods import Method
from follows.methods.batch import Batch
from follows.resources import Resources
from follows.results import Explanation, Judgement, Pair, Span
from follows.text import tokens
from follows.text.sentences import sentence_spans


class _Statement(NamedTuple):
    """A sentence of a hypothesis, with its opening pronoun filled in from the sentences before."""

    reading: str
    start: int
    pronoun: Span = (0, 0)
    growth: int = 0

    def in_hypothesis(self, span: Span) -> Span:
        (start, end), (first, last) = span, self.pronoun
        start = start - self.growth if start >= last + self.growth else min(start, first)
        end = max(end - self.growth, last) if end > first else end
        return self.start + start, self.start + end


_Parts = list[tuple[_Statement, Judgement]]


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
    claims: list[dict[_Statement, Claim]] = []
    asked: list[tuple[Pair, Passage]] = []
    for pair, cut in zip(batch.pairs, long, strict=True):
        parts = {
            statement: look_up(pair._replace(hypothesis=statement.reading), latest.of(pair.text))
            for statement in (_statements(pair.hypothesis, batch.resources) if cut else ())
        }
        claims.append(parts)
        asked += [(one.pair, passage) for one in parts.values() for passage in one.passages] or [(pair, ())]
    read = iter(judge_passages(batch, method, asked))
    weights = batch.resources.fitted("support").get(method.name)
    judgements = []
    for pair, parts in zip(batch.pairs, claims, strict=True):
        settled = [
            (statement, settle(claim, {passage: next(read) for passage in claim.passages}, weights))
            for statement, claim in parts.items()
        ]
        judgements.append(_together(pair, settled) if parts else next(read))
    return judgements


def _statements(hypothesis: str, resources: Resources) -> list[_Statement]:
    spans = [span for span in sentence_spans(hypothesis) if tokens.words(hypothesis[slice(*span)])]
    if len(spans) < 2:
        return [_Statement(hypothesis, 0)]
    statements: list[_Statement] = []
    for start, end in spans:
        sentence, earlier = hypothesis[start:end], [each.reading for each in statements]
        ((first, last, words),) = standing_alone(sentence, earlier, resources) or [(0, 0, "")]
        reading = sentence[:first] + words + sentence[last:]
        statements.append(_Statement(reading, start, (first, last), len(reading) - len(sentence)))
    return statements


def _together(pair: Pair, parts: _Parts) -> Judgement:
    """A hypothesis is as good as its weakest sentence."""
    ranked = sorted(
        parts,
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


def _explain(deciding: _Parts, every: _Parts) -> Explanation:
    unsupported = (statement.in_hypothesis(span) for statement, part in every for span in part.unsupported)
    return deciding[0][1].explanation._replace(
        links=tuple(
            link._replace(hypothesis=statement.in_hypothesis(link.hypothesis))
            for statement, part in deciding
            for link in part.links
        ),
        reasons=tuple(
            reason._replace(hypothesis=tuple(map(statement.in_hypothesis, reason.hypothesis)))
            for statement, part in deciding
            for reason in part.reasons
        ),
        unsupported=tuple(sorted(unsupported)),
    )
