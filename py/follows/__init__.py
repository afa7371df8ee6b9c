"""Does this hypothesis follow from that text?

>>> import follows
>>> follows.judge("The shop is not open.", "The shop is open.").verdict
'contradiction'
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"

if TYPE_CHECKING:
    from follows.api import align, judge, score, wordnet
    from follows.documents.checking import Finding, check
    from follows.errors import FollowsError
    from follows.evaluation import evaluate
    from follows.methods.alignment import needleman_wunsch
    from follows.methods.sentences import Sentence
    from follows.results import Judgement, Link, Pair, Reason

__all__ = [
    "Finding",
    "FollowsError",
    "Judgement",
    "Link",
    "Pair",
    "Reason",
    "Sentence",
    "align",
    "check",
    "evaluate",
    "judge",
    "needleman_wunsch",
    "score",
    "wordnet",
]

# Names are imported on first use, so that the page and the command line start without what they do not need.
_HOMES = {
    **dict.fromkeys(["align", "judge", "score", "wordnet"], "api"),
    **dict.fromkeys(["Finding", "check"], "documents.checking"),
    **dict.fromkeys(["Judgement", "Link", "Pair", "Reason"], "results"),
    "FollowsError": "errors",
    "Sentence": "methods.sentences",
    "evaluate": "evaluation",
    "needleman_wunsch": "methods.alignment",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name in ("datasets", "evaluation", "files"):
            return import_module(f"follows.{name}")
        if name not in _HOMES:
            raise AttributeError(f"module 'follows' has no attribute {name!r}")
        return getattr(import_module(f"follows.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
