"""Judgements that make a tidy data frame."""

from dataclasses import dataclass
from operator import attrgetter

from follows.results import Judgement, Verdict


@dataclass
class _Columns:
    id: str
    method: str
    verdict: Verdict | None
    score: float | None
    text: str
    hypothesis: str
    label: Verdict | None
    unsure: bool
    message: str | None
    signature: str


class Row(Judgement):
    """pandas and Polars take a dataclass's fields for its columns, so this judgement declares flat ones."""

    __dataclass_fields__ = _Columns.__dataclass_fields__

    text = property(attrgetter("pair.text"))
    hypothesis = property(attrgetter("pair.hypothesis"))
    label = property(attrgetter("pair.label"))


def as_row(judgement: Judgement) -> Judgement:
    judgement.__class__ = Row
    return judgement
