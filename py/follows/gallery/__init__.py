"""The examples of the paper, of the lecture and on monotonicity, read from examples.toml."""

import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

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
    paper_links: Sequence[tuple[str, str]] = ()
    """Phrases of the text and of the hypothesis that the paper aligns."""
    paper_similarities: Sequence[float] = ()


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


class Document(NamedTuple):
    title: str
    note: str
    source: str
    claims: str


def _example(entry: dict[str, Any]) -> Example:
    cases = tuple(Case(**case) for case in entry.pop("cases"))
    return Example(**entry, cases=cases)


_FILE = tomllib.loads(Path(__file__).with_name("examples.toml").read_text("utf-8"))

DOCUMENT = Document(**_FILE.pop("document"))
GROUPS = {group: tuple(map(_example, entries)) for group, entries in _FILE.items()}
EXAMPLES = tuple(example for group in GROUPS.values() for example in group)
(LANDING,), PAPER, LECTURE = GROUPS["landing"], GROUPS["paper"], GROUPS["lecture"]
