"""Checking a summary or an answer against its source, one sentence at a time."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from follows.documents.antecedents import standing_alone
from follows.engine import judge_pairs, limits
from follows.errors import FollowsError
from follows.methods import HEADLINE, METHODS, get_method
from follows.resources import Resources
from follows.resources.disk import Folder, open_resources
from follows.results import Judgement, Pair, Reason, Span
from follows.text.sentences import sentence_spans

Status = Literal["supported", "contradicted", "not found", "unsure"]


@dataclass(frozen=True, slots=True)
class Finding:
    """What the source has to say about one claim."""

    claim: str
    span: Span
    """Where the claim stands among the claims."""
    judgement: Judgement
    """Its text is the whole source, and its hypothesis is the claim as it was read."""

    @property
    def status(self) -> Status:
        if self.judgement.unsure:
            return "unsure"
        if self.judgement.verdict == "entailment":
            return "supported"
        return "contradicted" if self.judgement.verdict == "contradiction" else "not found"

    @property
    def read_as(self) -> str | None:
        """The claim with its opening pronoun filled in from an earlier claim, if that was done."""
        hypothesis = self.judgement.pair.hypothesis
        return None if hypothesis == self.claim else hypothesis

    @property
    def passages(self) -> tuple[Span, ...]:
        """The parts of the source that decided; for a claim that was not found, the nearest ones."""
        return self.judgement.passages

    @property
    def passage(self) -> str:
        return " … ".join(self.judgement.pair.text[start:end] for start, end in self.passages)

    @property
    def objection(self) -> Reason | None:
        """The weightiest evidence against a claim that is not entailed."""
        verdict = self.judgement.verdict
        against = [reason for reason in self.judgement.reasons if reason.supports == verdict != "entailment"]
        return max(against, key=lambda reason: reason.weight, default=None)

    def to_dict(self) -> dict[str, Any]:
        found = {"claim": self.claim, "span": list(self.span), "status": self.status, "passage": self.passage}
        read_as = {"read_as": self.read_as} if self.read_as else {}
        return {"id": self.judgement.id, **found, **read_as, **self.judgement.to_dict()}


def split_claims(claims: str) -> list[Span]:
    """Where each claim stands. Too many or too long claims are refused."""
    if reason := limits.excess(claims, limits.TEXT_WORDS, "list of claims"):
        raise FollowsError(reason)
    spans = sentence_spans(claims)
    limits.check_count(len(spans), "claims")
    return spans


def claim_checks(source: str, claims: str, method: str, resources: Resources) -> list[Callable[[], Finding]]:
    """For each claim, a function that checks it, and can be called again. Bad input is refused at once."""
    if not get_method(method).three_way:
        able = " or ".join(name for name, each in METHODS.items() if each.three_way)
        raise FollowsError(f"{method} cannot tell a contradiction from a match; check with {able}.")
    if reason := limits.excess(source, limits.TEXT_WORDS, "source"):
        raise FollowsError(reason)
    spans = split_claims(claims)
    if not spans:
        raise FollowsError("There are no claims; give at least one sentence to check.")
    if not any(map(str.isalnum, source)):
        raise FollowsError("The source has no words; give the text that the claims should follow from.")
    sentences = [claims[start:end] for start, end in spans]

    def check_one(index: int) -> Finding:
        pair = Pair(source, standing_alone(sentences, index, resources), str(index + 1))
        (judgement,) = judge_pairs([pair], method, resources, always_passages=True)
        return Finding(sentences[index], spans[index], judgement)

    return [partial(check_one, index) for index in range(len(spans))]


def check_claims(source: str, claims: str, method: str, resources: Resources) -> Iterator[Finding]:
    """One finding a claim, each worked out when it is asked for."""
    return (check_one() for check_one in claim_checks(source, claims, method, resources))


def check(
    source: str, claims: str, method: str = HEADLINE, *, vectors: Folder = None, model: Folder = None
) -> list[Finding]:
    """Split `claims` into sentences, and say of each whether `source` supports it."""
    if not isinstance(source, str) or not isinstance(claims, str):
        raise FollowsError(
            "Give the source and the claims as two strings; put each claim on a line of its own."
        )
    return list(check_claims(source, claims, method, open_resources(vectors, model)))
