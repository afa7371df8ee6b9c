"""From the `method` and the keywords of a library call to methods that are ready to judge.

A user's function comes with no threshold, and that of `bag-of-words` belongs to its vectors, so these are
fitted here.
"""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import count
from typing import NamedTuple, SupportsFloat, cast

from follows.engine import judge_pairs
from follows.engine.options import Options, opened
from follows.errors import FollowsError
from follows.methods import Method, get_method, own
from follows.methods.batch import Batch
from follows.resources import Resources
from follows.resources.given import GivenVectors, are_given
from follows.results import Judgement, Pair
from follows.settings import Settings

One = str | Method | own.Scorer
Methods = One | Sequence[One] | None

DEVELOPMENT = "rte3-dev"
MEASURING_LIKENESS = ("bag-of-words", "alignment")
"""The named methods that any vectors can serve. The others' weights were fitted to a pack's."""

_FEWEST_TO_FIT = 100
_UNFITTED = 0.5
_SAMPLE_EVERY = 80
_thresholds: dict[Hashable, float | None] = {}


class Chosen(NamedTuple):
    methods: list[Method]
    resources: Resources
    settings: Settings
    notes: list[str]
    """How each threshold that was not given came about."""


def choose(
    method: Methods,
    options: Options,
    usual: Settings | None = None,
    default: Sequence[str] = (),
    refit: bool = True,
) -> Chosen:
    """Without `refit`, a threshold from an earlier call may be used again."""
    vectors, threshold, kept = options.get("vectors"), options.get("threshold"), options.copy()
    asked = _listed(method) or [
        name for name in default if not are_given(vectors) or name in MEASURING_LIKENESS
    ]
    if are_given(vectors):
        _check_likeness(asked)
        del kept["vectors"]
    if all(map(callable, asked)):
        kept.pop("threshold", None)  # only the named methods' scores lie between -1 and 1
    resources, settings = opened(kept, usual)
    if are_given(vectors):
        resources = Resources(resources.read)
        resources.vectors = GivenVectors(vectors)

    chosen = Chosen([], resources, settings, [])
    taken = {get_method(one).name for one in asked if not callable(one)}
    for one in asked:
        if callable(one):
            name = _free_name(own.name_of(one), taken)
            build = partial(own.scoring_method, name, partial(own.scores, one))
            ready = _fitted(build, one, chosen, refit) if threshold is None else build(_finite(threshold), ())
        elif one == "bag-of-words" and are_given(vectors) and threshold is None:
            ready = _fitted(partial(_at_threshold, get_method(one)), one, chosen, refit)
        else:
            ready = get_method(one)
        taken.add(ready.name)
        chosen.methods.append(ready)
    return chosen


def _listed(method: Methods) -> list[One]:
    many = isinstance(method, Iterable) and not isinstance(method, str | Method) and not callable(method)
    listed: list[One] = []
    for one in cast(Iterable[One], method if many else [] if method is None else [method]):
        if not (isinstance(one, str | Method) or callable(one)):
            raise FollowsError(f"The method is {one!r:.60}; give a method's name or a function.")
        if one not in listed:
            listed.append(one)
    return listed


def _check_likeness(asked: Sequence[One]) -> None:
    unfit = [one for one in asked if isinstance(one, str) and get_method(one).name not in MEASURING_LIKENESS]
    if unfit or not asked:
        raise FollowsError(
            f"{unfit[0] if unfit else 'The usual method'} needs a vector pack; with vectors that are given "
            f"as an object, choose the method {', '.join(MEASURING_LIKENESS)} or a function."
        )


def _free_name(name: str, taken: set[str]) -> str:
    return name if name not in taken else next(f"{name}-{n}" for n in count(2) if f"{name}-{n}" not in taken)


def _finite(threshold: object) -> float:
    if not (isinstance(threshold, SupportsFloat) and math.isfinite(threshold)):
        raise FollowsError(f"The threshold is {threshold!r:.40}; give a finite number.")
    return float(threshold)


def _at_threshold(method: Method, threshold: float, fitted_on: tuple[str, ...]) -> Method:
    def judge(batch: Batch) -> list[Judgement]:
        settings = replace(batch.settings, threshold=threshold)
        return method.judge(Batch(batch.pairs, batch.resources, settings, batch.rivals))

    return method._replace(judging=judge, fitted_on=fitted_on)


def _fitted(
    build: Callable[[float, tuple[str, ...]], Method], given: One, chosen: Chosen, refit: bool
) -> Method:
    trial, pairs = build(0, ()), _development_pairs()

    def scores(some: Sequence[Pair]) -> list[float | None]:
        try:
            return [each.score for each in judge_pairs(some, trial, chosen.resources, chosen.settings)]
        except FollowsError as error:
            error.add_note("This pair is from RTE-3 dev, on which a threshold is fitted unless one is given.")
            raise

    if refit:
        threshold = fit_threshold(scores(pairs), pairs)
    else:
        # A function's globals and given vectors can change between calls, so a few scores are in the key.
        sample = scores(pairs[::_SAMPLE_EVERY])
        key = (getattr(given, "__code__", trial.name), chosen.resources.vectors.id, *sample)
        if key not in _thresholds:
            _thresholds[key] = fit_threshold(scores(pairs), pairs)
        threshold = _thresholds[key]
    if threshold is None:
        why = "the vectors have too few of RTE-3 dev's words for one to be fitted"
        chosen.notes.append(f"The threshold of {trial.name} is {_UNFITTED}: {why}.")
        return build(_UNFITTED, ())
    chosen.notes.append(fitting_note(trial.name, threshold))
    return build(threshold, (DEVELOPMENT,))


def fit_threshold(scores: Sequence[float | None], pairs: Sequence[Pair]) -> float | None:
    scored = [
        (score, pair.label == "entailment")
        for score, pair in zip(scores, pairs, strict=True)
        if score is not None
    ]
    return own.best_threshold(*zip(*scored, strict=True)) if len(scored) >= _FEWEST_TO_FIT else None


def fitting_note(name: str, threshold: float) -> str:
    return f"The threshold of {name}, {threshold:g}, was fitted on RTE-3 dev."


@cache
def _development_pairs() -> list[Pair]:
    from follows import datasets

    return datasets.load(DEVELOPMENT)
