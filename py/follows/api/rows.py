"""Judgements that make a tidy data frame."""

from dataclasses import dataclass
from functools import lru_cache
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
    label: str | None
    unsure: bool
    message: str | None
    signature: str


class Row(Judgement):
    """pandas takes a dataclass's fields for its columns, so this judgement declares flat ones."""

    __dataclass_fields__ = _Columns.__dataclass_fields__

    text = property(attrgetter("pair.text"))
    hypothesis = property(attrgetter("pair.hypothesis"))

    @property
    def label(self) -> str | None:
        """Scoring does not read labels, so one from a column is as it was spelled there."""
        others = self.pair.categories
        if self.pair.label or not others:
            return self.pair.label
        column = _label_column(tuple(others))
        return None if column is None else others[column] or None


@lru_cache(maxsize=16)
def _label_column(names: tuple[str, ...]) -> str | None:
    from follows.files.choices import Choices
    from follows.files.columns import candidates

    return next((names[place] for place in candidates(names, Choices())["label"]), None)


def as_row(judgement: Judgement) -> Judgement:
    judgement.__class__ = Row
    return judgement
