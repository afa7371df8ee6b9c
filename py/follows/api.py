"""The library's functions for judging pairs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Unpack, overload

from follows.engine import batches, judge_pairs, limits
from follows.engine.options import Options, opened
from follows.errors import FollowsError
from follows.methods import HEADLINE, get_method
from follows.methods.batch import Batch
from follows.resources.disk import Folder, open_resources
from follows.results import Judgement, Link, Pair
from follows.settings import Decide, Settings

if TYPE_CHECKING:
    from follows.resources.lexicon import Lexicon


@overload
def judge(  # type: ignore[overload-overlap]  # a string is itself a sequence of strings
    text: str,
    hypothesis: str,
    method: str = ...,
    *,
    decide: Decide = ...,
    n: int = ...,
    **options: Unpack[Options],
) -> Judgement: ...
@overload
def judge(
    text: str,
    hypothesis: Sequence[str],
    method: str = ...,
    *,
    decide: Decide = ...,
    n: int = ...,
    **options: Unpack[Options],
) -> list[Judgement]: ...
def judge(
    text: str,
    hypothesis: str | Sequence[str],
    method: str = HEADLINE,
    *,
    decide: Decide = "best",
    n: int = 2,
    **options: Unpack[Options],
) -> Judgement | list[Judgement]:
    """Does the hypothesis follow from the text? A list of hypotheses gives a list of judgements."""
    single = isinstance(hypothesis, str) or not isinstance(hypothesis, Iterable)
    given = [hypothesis] if single else hypothesis
    pairs = [_as_pair((text, each), number) for number, each in enumerate(given, 1)]
    limits.check(text, [pair.hypothesis for pair in pairs])
    resources, settings = opened(options, Settings(decide=decide, n=n))
    judgements = judge_pairs(pairs, method, resources, settings, rivals=True)
    return judgements[0] if single else judgements


def score(
    pairs: Iterable[Pair | Sequence[str]], method: str = HEADLINE, **options: Unpack[Options]
) -> Iterator[Judgement]:
    """Judge each (text, hypothesis) on its own, in order, holding only a batch in memory at a time."""
    get_method(method)
    resources, settings = opened(options)
    runs = batches((_as_pair(pair, number) for number, pair in enumerate(pairs, 1)), [method])
    return (judgement for run in runs for judgement in judge_pairs(run, method, resources, settings))


def _as_pair(given: object, number: int) -> Pair:
    """A pair with no id is named by its place, counted from 1."""
    if isinstance(given, Pair):
        pair = given if given.id else given._replace(id=str(number))
    else:
        is_row = isinstance(given, Iterable) and not isinstance(given, str | Mapping)
        sides = tuple(given) if is_row else ()  # type: ignore[arg-type]
        if len(sides) != 2:
            raise FollowsError(
                f"Pair {number} is {given!r:.60}; give a (text, hypothesis) or a follows.Pair."
            )
        pair = Pair(sides[0], sides[1], str(number))
    for side in pair[:2]:
        if not isinstance(side, str):
            raise FollowsError(f"Pair {number} has {side!r:.60} for a text or hypothesis; give a string.")
    return pair


def align(text: str, hypothesis: str, *, vectors: Folder = None) -> tuple[Link, ...]:
    """Which words answer to which, by the crossing aligner."""
    from follows.methods.features import crossing

    checked = judge(text, hypothesis, "bag-of-words", vectors=vectors)  # refuses what no method can read
    if checked.message:
        raise FollowsError(checked.message)
    return crossing.align(Batch([checked.pair], open_resources(vectors)))[0].links(text, hypothesis)


def wordnet() -> "Lexicon":
    """What WordNet knows about words."""
    return open_resources().lexicon
