"""The registry of methods. The command line, the evaluation and the page all take their list from here.

A method is a module of this package with one entry point, `judge(batch) -> list[Judgement]`. It is
imported when it is first used, so that one method never pays for another's start-up.
"""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from follows.errors import FollowsError

if TYPE_CHECKING:
    from follows.batch import Batch
    from follows.results import Judgement


class Method(NamedTuple):
    name: str
    title: str
    source: str
    description: str
    fitted_on: tuple[str, ...] = ()
    """Data sets on which this method's figures flatter it."""
    seen: tuple[str, ...] = ()
    """Data sets that were read while it was written, though nothing was fitted on them."""
    three_way: bool = False
    """Whether it gives probabilities for all three verdicts. Only such a method gives a headline."""
    needs_download: bool = False
    whole_text_words: int = 300
    """A longer text is judged by its passages."""

    def judge(self, batch: "Batch") -> "list[Judgement]":
        module = import_module(f"{__name__}.{self.name.replace('-', '_')}")
        judgements: list[Judgement] = module.judge(batch)
        return judgements


_RTE_DEV = ("rte1-dev", "rte2-dev", "rte3-dev")
_LONGEST_FITTED_TEXT = 130

METHODS: dict[str, Method] = {
    method.name: method
    for method in (
        Method(
            "bag-of-words",
            "Bag of words",
            "paper",
            "Compares the average meaning of the words. Blind to order and to “not”.",
            fitted_on=("rte3-dev",),
        ),
        Method(
            "alignment",
            "Alignment",
            "paper",
            "Pairs similar words from left to right. Blind to “not” and to opposites.",
        ),
        Method(
            "lexical",
            "Lexical matching",
            "lecture",
            "Counts the words that the text covers, by WordNet. Blind to order.",
            fitted_on=_RTE_DEV,
        ),
        Method(
            "features",
            "Features",
            "lecture",
            "Weighs what matches against what clashes: negation, numbers, names, who did what.",
            fitted_on=(*_RTE_DEV, "snli-dev"),
            seen=("fracas",),
            three_way=True,
            whole_text_words=_LONGEST_FITTED_TEXT,
        ),
        Method(
            "neural",
            "Neural",
            "pretrained model",
            "A small pretrained language model, corrected by the evidence of Features.",
            fitted_on=(*_RTE_DEV, "snli-dev"),
            seen=("fracas",),
            three_way=True,
            whole_text_words=_LONGEST_FITTED_TEXT,
            needs_download=True,
        ),
    )
}

HEADLINE = "features"
"""The method whose verdict leads when no other is asked for."""


def get_method(name: str) -> Method:
    if name not in METHODS:
        raise FollowsError(f"There is no method {name!r}; choose from {', '.join(METHODS)}.")
    return METHODS[name]


def default_methods() -> list[str]:
    return [method.name for method in METHODS.values() if not method.needs_download]
