"""What the page's main view asks for: the methods' verdicts on a text and its hypotheses."""

from collections.abc import Generator, Sequence
from functools import partial
from time import perf_counter
from typing import TypedDict

from follows.engine import judge_pairs, limits, stepwise
from follows.methods import get_method
from follows.render import wording
from follows.render.detail import Detail, detail
from follows.resources import Resources
from follows.resources.vectors import LEFT_OUT
from follows.results import Judgement, Pair, Verdict
from follows.settings import Decide, Settings

# With more hypotheses than this still to judge, the selected one is shown without waiting for them.
_AT_ONCE = 4
# After this long, what is ready is shown and the next keystroke may cancel the rest.
_PATIENCE_SECONDS = 0.04


class GivenSettings(TypedDict, total=False):
    threshold: float | None
    gap: float
    decide: Decide
    n: int
    estimated: bool


class Row(TypedDict):
    verdict: Verdict | None
    score: float | None
    unsure: bool
    summary: str
    threshold: float | None
    likelihood: str | None
    """The chance of the verdict."""
    chance: str | None
    """The chance of entailment."""
    rank: int | None
    note: str
    """What stands in place of a score that is no measure."""


class Verdicts(TypedDict):
    rows: list[Row | None]
    """None for a hypothesis that is still being judged."""
    order: list[int]
    detail: Detail | None


class Neighbour(TypedDict):
    text: str
    similarity: float
    estimated: bool


class Neighbours(TypedDict):
    note: str
    nearest: list[Neighbour]


def answers(
    resources: Resources, text: str, hypotheses: list[str], selected: int, settings: dict[str, GivenSettings]
) -> Generator[dict[str, Verdicts] | None, None, dict[str, Verdicts]]:
    """The verdicts of each method that `settings` names. None is sent twice, so none is drawn twice."""
    answered = resources.shared(_answered_methods)
    first_to_parse = next((method for method in settings if get_method(method).three_way), None)
    unsent: dict[str, Verdicts] = {}
    since = perf_counter()
    for method, chosen in settings.items():
        # What is ready waits neither for the parser, nor for the data that a method's first use may need.
        late = method == first_to_parse or method not in answered
        if unsent and (late or perf_counter() - since > _PATIENCE_SECONDS):
            yield unsent
            unsent, since = {}, perf_counter()
        steps = verdicts(resources, method, text, hypotheses, selected, chosen)
        while True:
            try:
                update = next(steps)
            except StopIteration as end:
                unsent[method] = end.value
                break
            if update or perf_counter() - since > _PATIENCE_SECONDS:
                yield {**unsent, method: update} if update else unsent or None
                unsent, since = {}, perf_counter()
        answered.add(method)
    return unsent


def verdicts(
    resources: Resources,
    method: str,
    text: str,
    hypotheses: list[str],
    selected: int,
    settings: GivenSettings,
) -> Generator[Verdicts | None, None, Verdicts]:
    """A row for each hypothesis, their ranking, and the selected one in detail."""
    limits.check_count(len(hypotheses))
    pairs = [Pair(text, hypothesis) for hypothesis in hypotheses]
    if get_method(method).settings:
        chosen = Settings(**settings)
        judgements = judge_pairs(pairs, method, resources, chosen, rivals=True)
        return _result(judgements, detail(judgements[selected], resources, chosen))

    # These hypotheses do not compete, so a keystroke in one leaves the others' verdicts standing.
    remembered = resources.shared(_last_judgements)
    last = remembered.get(method, {})
    known = remembered[method] = {pair: last[pair] for pair in pairs if pair in last}
    first = pairs[selected]
    if first not in known:
        known[first] = yield from _judge(resources, method, first)
    drawn = detail(known[first], resources, Settings())
    waiting = [pair for pair in dict.fromkeys(pairs) if pair not in known]
    slow = get_method(method).slow or len(waiting) > _AT_ONCE
    for done, pair in enumerate(waiting):
        yield _result([known.get(pair) for pair in pairs], drawn) if slow and done % _AT_ONCE == 0 else None
        known[pair] = yield from _judge(resources, method, pair)
    return _result([known[pair] for pair in pairs], drawn)


def neighbours(resources: Resources, word: str, estimated: bool) -> Neighbours:
    vectors = resources.vectors
    found = vectors.lookup(word, estimated)
    if word.lower() in LEFT_OUT:
        note = "Google left “a”, “and”, “of” and “to” out of its vectors, so this word matches only itself."
    elif found.row is None:
        note = "This word has no vector, so it matches only itself."
    elif found.estimated:
        note = "This vector is our estimate, not Google’s, so its similarities are rough."
    else:
        note = ""
    nearest: list[Neighbour] = [
        {"text": other, "similarity": similarity, "estimated": vectors.lookup(other).estimated}
        for other, similarity in vectors.neighbours(word, 8, estimated)
    ]
    return {"note": note, "nearest": nearest}


def _answered_methods(_: Resources) -> set[str]:
    return set()


def _last_judgements(_: Resources) -> dict[str, dict[Pair, Judgement]]:
    return {}


def _judge(resources: Resources, method: str, pair: Pair) -> Generator[None, None, Judgement]:
    return (yield from stepwise(method, resources, partial(judge_pairs, [pair], method, resources)))[0]


def _result(judgements: Sequence[Judgement | None], drawn: Detail | None) -> Verdicts:
    """A hypothesis that is still to be judged has no row. Equal scores share a rank."""
    scores = {index: j.score for index, j in enumerate(judgements) if j and j.score is not None}
    rounded = {index: round(score, 5) for index, score in scores.items()}
    ranks = {index: 1 + sum(other > score for other in rounded.values()) for index, score in rounded.items()}
    return {
        "rows": [_row(j, ranks.get(index)) if j else None for index, j in enumerate(judgements)],
        "order": sorted(range(len(judgements)), key=lambda index: ranks.get(index, len(judgements) + 1)),
        "detail": drawn,
    }


def _row(judgement: Judgement, rank: int | None) -> Row:
    chances = judgement.probabilities
    return {
        "verdict": judgement.verdict,
        "score": judgement.score,
        "unsure": judgement.unsure,
        "summary": judgement.summary,
        "threshold": judgement.threshold,
        "likelihood": wording.likelihood(judgement),
        "chance": wording.chance(chances["entailment"]) if chances else None,
        "rank": rank,
        "note": wording.proof_note(judgement),
    }
