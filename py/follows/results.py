"""What goes into a method and what comes out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from importlib import import_module
from typing import Any, Generic, Literal, NamedTuple, TypeVar, cast

Value = TypeVar("Value")

Verdict = Literal["entailment", "neutral", "contradiction", "not_entailment"]
THREE_WAY: tuple[Verdict, ...] = ("entailment", "neutral", "contradiction")

Span = tuple[int, int]
"""Start and end in the input as it was given, counted in Unicode code points."""

SURE_FROM = 0.65
"""A verdict with a lower probability than this is put in words as unsure."""


def rendered(function: str, value: object) -> str:
    """What a "module.function" of `follows.render` makes of a result.

    A result has to show itself in `print` and in a notebook, but wording comes late in the flow of imports.
    It is looked up by name, as a method is, so nothing that judges or measures depends on it.
    """
    module, _, name = function.partition(".")
    return str(getattr(import_module(f"follows.render.{module}"), name)(value))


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
    unsupported: tuple[Span, ...] = ()
    """The words of the hypothesis that the text does not bear out."""
    proof: Mapping[str, Any] | None = None
    """A derivation, as plain data for the JSON."""


class _Deferred(Generic[Value]):
    """A field that may be given a function, which is called when the field is first read."""

    def __init__(self, default: Value) -> None:
        self._default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __set__(self, instance: object, value: Value | Callable[[], Value]) -> None:
        instance.__dict__[self._name] = value

    def __get__(self, instance: object, owner: type) -> Value:
        if instance is None:
            return self._default
        fields = instance.__dict__
        if callable(fields[self._name]):
            fields[self._name] = fields[self._name]()
        return cast(Value, fields[self._name])


@dataclass(repr=False)
class Judgement:
    """One method's answer for one pair. Input that it cannot judge has a `message` and no verdict.

    Every field reads as plain data. A method may defer `explanation` and `working`, so that an evaluation
    does not pay for what nobody looks at.
    """

    pair: Pair
    method: str
    verdict: Verdict | None
    score: float | None
    signature: str
    explanation: _Deferred[Explanation] = _Deferred(Explanation())
    threshold: float | None = None
    """The score that had to be exceeded, where a threshold decided."""
    probabilities: Mapping[Verdict, float] | None = None
    passages: tuple[Span, ...] = ()
    """The parts of a long text that were judged; empty when the whole text was."""
    message: str | None = None
    working: _Deferred[object] = _Deferred(None)
    """How the method came to its score: its module's `Working`. Places count the words that were judged."""
    opposing: tuple[Span, ...] = ()
    """A part of a long text that disagrees with `passages`."""

    @property
    def id(self) -> str:
        return self.pair.id

    @property
    def links(self) -> tuple[Link, ...]:
        return self.explanation.links

    @property
    def reasons(self) -> tuple[Reason, ...]:
        return self.explanation.reasons

    @property
    def unsupported(self) -> tuple[Span, ...]:
        return self.explanation.unsupported

    @property
    def unsure(self) -> bool:
        if self.verdict is None or self.opposing:
            return True
        return self.probabilities is not None and self.probabilities[self.verdict] < SURE_FROM

    @property
    def summary(self) -> str:
        """The verdict in plain words, or the reason why there is none."""
        return rendered("wording.summary", self)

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
        for name in ("passages", "opposing", "unsupported"):
            if spans := getattr(self, name):
                data[name] = [list(span) for span in spans]
        if self.explanation.proof:
            data["proof"] = dict(self.explanation.proof)
        if self.message:
            data["message"] = self.message
        return data

    def __reduce__(self) -> tuple[Any, ...]:
        # Reading the fields works out what was deferred, which could not be copied or sent to a process.
        return type(self), tuple(getattr(self, field.name) for field in fields(Judgement))

    def __repr__(self) -> str:
        brief = (field.name for field in fields(Judgement) if field.name not in ("explanation", "working"))
        return f"Judgement({', '.join(f'{name}={getattr(self, name)!r}' for name in brief)})"

    def _repr_html_(self) -> str:
        return rendered("notebook.judgement_html", self)


def _link_dict(link: Link) -> dict[str, Any]:
    data = {"text": list(link.text), "hypothesis": list(link.hypothesis), "similarity": link.similarity}
    return {**data, "relation": link.relation} if link.relation else data


def _reason_dict(reason: Reason) -> dict[str, Any]:
    spans = {"text": list(map(list, reason.text)), "hypothesis": list(map(list, reason.hypothesis))}
    return {**reason._asdict(), **spans}
