"""The shape of a gallery example."""

from typing import NamedTuple

from follows.results import Verdict


class Case(NamedTuple):
    """One hypothesis, with whatever its source reports for it."""

    hypothesis: str
    label: Verdict | None = None
    """What a careful reader would answer; None where readers would differ."""
    model_labelled: bool = True
    """False where the source itself gives the label."""
    paper_score: float | None = None
    paper_entails: bool | None = None
    paper_ranks_first: bool = False
    paper_links: tuple[tuple[str, str], ...] = ()
    """Phrases of the text and of the hypothesis that the paper aligns."""
    paper_similarities: tuple[float, ...] = ()


class Example(NamedTuple):
    id: str
    """Links name an example by this, so it never changes."""
    topic: str
    title: str
    note: str
    text: str
    cases: tuple[Case, ...]
    method: str = "features"
    """The method that the example is about, and that the paper's values belong to."""
    section: str = ""
    """Where the paper has it."""

    @property
    def hypotheses(self) -> list[str]:
        return [case.hypothesis for case in self.cases]
