"""The registry of methods. The command line, the evaluation and the page all take their list from here.

A method is a module of this package with one entry point, `judge(batch) -> list[Judgement]`. It is
imported when it is first used, so that one method never pays for another's start-up.
"""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from follows.errors import FollowsError

if TYPE_CHECKING:
    from follows.methods.batch import Batch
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
    """Whether it tells a contradiction from a hypothesis that is left open."""
    settings: tuple[str, ...] = ()
    """The fields of `Settings` that it heeds."""
    needs_download: bool = False
    slow: bool = False
    """Whether it takes so long for a pair that it gets few at a time, and waits for a pause in the typing."""
    headline: int = 0
    """Of the methods that have a verdict, the one with the highest number leads. With 0 it never does."""
    own_reasons: bool = True
    """False where the reasons and links are evidence that was weighed beside a model which gives none."""
    whole_text_words: int = 300
    """A longer text is judged by its passages."""
    judging: "Callable[[Batch], list[Judgement]] | None" = None
    """What judges in place of a module of this package, as for a user's function."""

    def judge(self, batch: "Batch") -> "list[Judgement]":
        if self.judging:
            return self.judging(batch)
        module = import_module(f"{__name__}.{self.name.replace('-', '_')}")
        judgements: list[Judgement] = module.judge(batch)
        return judgements


_RTE_DEV = ("rte1-dev", "rte2-dev", "rte3-dev")
_WRITTEN_PAIRS = ("snli-dev", "new-protocols", "counterfactual-snli")
_CHECKED_CLAIMS = ("ragtruth-dev", "wice-dev", "qags-dev")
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
            settings=("threshold", "decide", "n", "estimated"),
        ),
        Method(
            "alignment",
            "Alignment",
            "paper",
            "Pairs similar words from left to right. Blind to “not” and to opposites.",
            settings=("threshold", "gap", "estimated"),
        ),
        Method(
            "lexical",
            "Lexical matching",
            "lecture",
            "Counts the words that the text covers, by WordNet. Blind to order.",
            fitted_on=_RTE_DEV,
            settings=("threshold", "estimated"),
        ),
        Method(
            "logic",
            "Logic",
            "lecture",
            "Derives the hypothesis from the text by steps that each keep truth.",
            seen=("fracas", "sick-train", "sick-trial", *_RTE_DEV),
            three_way=True,
        ),
        Method(
            "features",
            "Features",
            "lecture",
            "Weighs what matches against what clashes: negation, numbers, names, who did what.",
            fitted_on=(*_RTE_DEV, *_WRITTEN_PAIRS, *_CHECKED_CLAIMS),
            seen=("fracas", "sick-train", "sick-trial"),
            three_way=True,
            headline=1,
            whole_text_words=_LONGEST_FITTED_TEXT,
        ),
        Method(
            "neural",
            "Neural",
            "pretrained model",
            "A pretrained language model, corrected by Logic and Features.",
            fitted_on=(*_RTE_DEV, *_WRITTEN_PAIRS, *_CHECKED_CLAIMS),
            seen=("fracas", "sick-train", "sick-trial"),
            three_way=True,
            whole_text_words=_LONGEST_FITTED_TEXT,
            needs_download=True,
            slow=True,
            headline=2,
            own_reasons=False,
        ),
    )
}


def headline_order() -> list[str]:
    """The methods that may give the headline, the most trusted first."""
    leading = (method for method in METHODS.values() if method.headline)
    return [method.name for method in sorted(leading, key=lambda method: -method.headline)]


HEADLINE = next(name for name in headline_order() if not METHODS[name].needs_download)
"""The method that judges when no other is asked for."""


def get_method(name: str | Method) -> Method:
    if isinstance(name, Method):
        return name
    if name not in METHODS:
        raise FollowsError(f"There is no method {name!r}; choose from {', '.join(METHODS)}.")
    return METHODS[name]


def default_methods() -> list[str]:
    return [method.name for method in METHODS.values() if not method.needs_download]
