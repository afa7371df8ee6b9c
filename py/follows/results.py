"""What goes into a method and what comes out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

Verdict = Literal["entailment", "neutral", "contradiction", "not_entailment"]
THREE_WAY: tuple[Verdict, ...] = ("entailment", "neutral", "contradiction")

Span = tuple[int, int]
"""Start and end in the input as it was given, counted in Unicode code points."""

SURE_FROM = 0.65
"""A verdict with a lower probability than this is put in words as unsure."""

_PLAIN_WORDS: dict[Verdict, tuple[str, str]] = {
    "entailment": ("Follows from the text", "Unsure: it may follow"),
    "neutral": ("The text does not settle it", "Unsure: the text may not settle it"),
    "contradiction": ("Contradicts the text", "Unsure: it may contradict the text"),
    "not_entailment": ("Does not follow", "Unsure: it may not follow"),
}


class Pair(NamedTuple):
    """A text and a hypothesis, with the gold label and the categories that a data set gives them."""

    text: str
    hypothesis: str
    id: str = ""
    label: Verdict | None = None
    categories: Mapping[str, str] | None = None


class Link(NamedTuple):
    """Words of the text that answer to words of the hypothesis."""

    text: Span
    hypothesis: Span
    similarity: float
    relation: str = ""
    """How the words are related, where a method knows: "Paris, part of France"."""


class Reason(NamedTuple):
    """A piece of evidence, and how far it moved the model towards the verdict that it supports."""

    kind: str
    statement: str
    supports: Verdict
    weight: float
    text: tuple[Span, ...] = ()
    hypothesis: tuple[Span, ...] = ()


class Explanation(NamedTuple):
    links: tuple[Link, ...] = ()
    reasons: tuple[Reason, ...] = ()


@dataclass(slots=True, eq=False)
class Judgement:
    """One method's answer for one pair. Input that it cannot judge has a `message` and no verdict."""

    pair: Pair
    method: str
    verdict: Verdict | None
    score: float | None
    signature: str
    explain: Explanation | Callable[[], Explanation] = field(default=Explanation(), repr=False)
    """A callable is run on first use, so an evaluation does not pay for links that nobody reads."""
    threshold: float | None = None
    """The score that had to be exceeded, where a threshold decided."""
    probabilities: Mapping[Verdict, float] | None = None
    passages: tuple[Span, ...] = ()
    """The parts of a long text that were judged; empty when the whole text was."""
    message: str | None = None

    @property
    def id(self) -> str:
        return self.pair.id

    @property
    def explanation(self) -> Explanation:
        if callable(self.explain):
            self.explain = self.explain()
        return self.explain

    @property
    def links(self) -> tuple[Link, ...]:
        return self.explanation.links

    @property
    def reasons(self) -> tuple[Reason, ...]:
        return self.explanation.reasons

    @property
    def unsure(self) -> bool:
        if self.verdict is None:
            return True
        return self.probabilities is not None and self.probabilities[self.verdict] < SURE_FROM

    @property
    def summary(self) -> str:
        """The verdict in plain words, or the reason why there is none."""
        if self.verdict is None:
            return self.message or "No verdict"
        return _PLAIN_WORDS[self.verdict][self.unsure]

    def to_dict(self) -> dict[str, Any]:
        """Plain data, as `--json` prints it. Keys that do not apply are left out."""
        data: dict[str, Any] = {
            "id": self.id,
            "method": self.method,
            "verdict": self.verdict,
            "score": self.score,
            "signature": self.signature,
            "links": [_link_dict(link) for link in self.links],
        }
        if self.threshold is not None:
            data["threshold"] = self.threshold
        if self.probabilities is not None:
            data["probabilities"] = dict(self.probabilities)
            data["unsure"] = self.unsure
        if self.reasons:
            data["reasons"] = [_reason_dict(reason) for reason in self.reasons]
        if self.passages:
            data["passages"] = [list(span) for span in self.passages]
        if self.message:
            data["message"] = self.message
        return data

    def _values(self) -> tuple[Any, ...]:
        return (
            *(self.pair, self.method, self.verdict, self.score, self.signature, self.explanation),
            *(self.threshold, self.probabilities, self.passages, self.message),
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Judgement) and self._values() == other._values()

    def __reduce__(self) -> tuple[Any, ...]:
        # The explanation is worked out first, since a closure cannot be sent to another process.
        return Judgement, self._values()

    def _repr_html_(self) -> str:
        from follows.display.notebook import judgement_html

        return judgement_html(self)


def _link_dict(link: Link) -> dict[str, Any]:
    data = {"text": list(link.text), "hypothesis": list(link.hypothesis), "similarity": link.similarity}
    return {**data, "relation": link.relation} if link.relation else data


def _reason_dict(reason: Reason) -> dict[str, Any]:
    spans = {"text": list(map(list, reason.text)), "hypothesis": list(map(list, reason.hypothesis))}
    return {**reason._asdict(), **spans}
