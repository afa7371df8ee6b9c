"""What the sources have to say about a claim."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from follows.documents.sources import Quote
from follows.results import Judgement, Reason, Span

Status = Literal["supported", "contradicted", "not found", "unsure", "not a claim"]


@dataclass(frozen=True, slots=True)
class Finding:
    claim: str
    """As a reader sees it, without markup."""
    span: Span
    """Where the claim stands among the claims."""
    judgement: Judgement
    """Its text is the whole source, and its hypothesis is the claim as it was read."""
    is_claim: bool = True
    quotes: tuple[Quote, ...] = ()
    """The passage, with its source and page; for a claim that was not found, the nearest one."""
    opposing: tuple[Quote, ...] = ()
    """A passage that disagrees with `quotes`."""
    marks: tuple[Span, ...] = ()
    """Where the unsupported words stand in `claim`."""

    @property
    def status(self) -> Status:
        if not self.is_claim:
            return "not a claim"
        if self.judgement.unsure:
            return "unsure"
        if self.judgement.verdict == "entailment":
            return "supported"
        return "contradicted" if self.judgement.verdict == "contradiction" else "not found"

    @property
    def read_as(self) -> str | None:
        """What was judged, if that differs: with a pronoun filled in or a lead-in, or without a frame."""
        hypothesis = self.judgement.pair.hypothesis
        return None if hypothesis.replace("\n", " ") == self.claim.replace("\n", " ") else hypothesis

    @property
    def passages(self) -> tuple[Span, ...]:
        """Where the quotes stand in the source; several sources count as one, with a blank line between."""
        return self.judgement.passages

    @property
    def passage(self) -> str:
        return quoted(self.quotes)

    @property
    def unsupported(self) -> list[str]:
        """The words of the claim that the sources do not bear out."""
        return [self.judgement.pair.hypothesis[start:end] for start, end in self.judgement.unsupported]

    @property
    def objection(self) -> Reason | None:
        """The weightiest evidence against a claim that is not entailed."""
        verdict = self.judgement.verdict
        against = [
            reason for reason in self.judgement.reasons if "entailment" not in (verdict, reason.supports)
        ]
        # A contradiction is best explained by what the passage says instead.
        return max(
            against,
            key=lambda each: (
                each.supports == verdict,
                verdict == "contradiction" and bool(each.text),
                each.weight,
            ),
            default=None,
        )

    def to_dict(self) -> dict[str, Any]:
        found = {"claim": self.claim, "span": list(self.span), "status": self.status, "passage": self.passage}
        optional = {
            "read_as": self.read_as,
            "unsupported_words": self.unsupported,
            "quotes": [quote.to_dict() for quote in self.quotes],
            "opposing_quotes": [quote.to_dict() for quote in self.opposing],
        }
        present = {key: value for key, value in optional.items() if value}
        return {"id": self.judgement.id, **found, **present, **self.judgement.to_dict()}


def quoted(quotes: Iterable[Quote]) -> str:
    return " … ".join(quote.text for quote in quotes)


def places(quotes: Iterable[Quote]) -> str:
    return "; ".join(dict.fromkeys(quote.place for quote in quotes if quote.place))


def count_supported(findings: Sequence[Finding]) -> tuple[int, int]:
    """How many claims are supported, and how many there are."""
    return sum(each.status == "supported" for each in findings), sum(each.is_claim for each in findings)
