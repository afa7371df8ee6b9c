"""The library's functions for judging pairs."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Unpack, overload

from follows.api.rows import as_row
from follows.choosing import Methods, One, choose
from follows.engine import batches, judge_pairs, limits
from follows.engine.options import Options
from follows.errors import FollowsError
from follows.methods import HEADLINE
from follows.methods.batch import Batch
from follows.resources.disk import Folder, open_resources
from follows.results import Judgement, Link, Pair
from follows.settings import Decide, Settings

if TYPE_CHECKING:
    from follows.files import Choices, Rows
    from follows.resources.lexicon import Lexicon


@overload
def judge(  # type: ignore[overload-overlap]  # a string is itself a sequence of strings
    text: str,
    hypothesis: str,
    method: One | None = ...,
    *,
    decide: Decide = ...,
    n: int = ...,
    **options: Unpack[Options],
) -> Judgement: ...
@overload
def judge(
    text: str,
    hypothesis: Sequence[str],
    method: One | None = ...,
    *,
    decide: Decide = ...,
    n: int = ...,
    **options: Unpack[Options],
) -> list[Judgement]: ...
def judge(
    text: str,
    hypothesis: str | Sequence[str],
    method: One | None = None,
    *,
    decide: Decide = "best",
    n: int = 2,
    **options: Unpack[Options],
) -> Judgement | list[Judgement]:
    """Does the hypothesis follow from the text? A list of hypotheses gives a list of judgements."""
    single = isinstance(hypothesis, str) or not isinstance(hypothesis, Iterable)
    hypotheses = [hypothesis] if single else list(hypothesis)
    for side in (text, *hypotheses):
        if not isinstance(side, str):
            raise FollowsError(f"A text or hypothesis is {side!r:.60}; give a string.")
    pairs = [Pair(text, str(each), str(number)) for number, each in enumerate(hypotheses, 1)]
    limits.check(text, [pair.hypothesis for pair in pairs])
    usual = Settings(decide=decide, n=n)
    (chosen, *others), resources, settings, _ = choose(method, options, usual, [HEADLINE], refit=False)
    if others:
        raise FollowsError("judge takes one method; give a list of them to score or evaluate.")
    judgements = list(map(as_row, judge_pairs(pairs, chosen, resources, settings, rivals=True)))
    return judgements[0] if single else judgements


def score(
    pairs: "Rows", method: Methods = None, *, choices: "Choices | None" = None, **options: Unpack[Options]
) -> Iterator[Judgement]:
    """Judge each pair on its own, in order, and by each method in turn, with only a batch in memory.

    The pairs are a data frame, or an iterable of (text, hypothesis)s, dictionaries or `Pair`s.
    `choices` names columns that are not recognised.
    """
    from follows.files import given_pairs

    methods, resources, settings, _ = choose(method, options, default=[HEADLINE])
    return (
        as_row(judgement)
        for run in batches(given_pairs(pairs, choices, gold=False), methods)
        for of_a_pair in zip(*(judge_pairs(run, one, resources, settings) for one in methods), strict=True)
        for judgement in of_a_pair
    )


def align(text: str, hypothesis: str, *, vectors: Folder = None) -> tuple[Link, ...]:
    """Which words answer to which, by the crossing aligner."""
    from follows.methods import crossing

    resources = open_resources(vectors)
    checked = judge(text, hypothesis, "bag-of-words", vectors=vectors)  # refuses what no method can read
    if checked.message:
        raise FollowsError(checked.message)
    return crossing.align(Batch([checked.pair], resources))[0].links(text, hypothesis)


def wordnet() -> "Lexicon":
    """What WordNet knows about words."""
    return open_resources().lexicon
