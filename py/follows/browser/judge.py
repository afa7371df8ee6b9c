"""What the page's main view asks for: the methods' verdicts on a text and its hypotheses."""

from collections.abc import Generator, Sequence
from functools import partial
from time import perf_counter
from typing import Any

from follows import limits
from follows.engine import judge_pairs
from follows.errors import FollowsError
from follows.methods import get_method
from follows.pictures.detail import detail
from follows.pictures.workings import Data
from follows.resources import Resources
from follows.results import Judgement, Pair
from follows.settings import Settings
from follows.vectors import LEFT_OUT

# With more hypotheses than this still to judge, the selected one is shown without waiting for them.
_AT_ONCE = 4
# After this long, what is ready is shown and the next keystroke may cancel the rest.
_PATIENCE_SECONDS = 0.04


def answers(
    resources: Resources, text: str, hypotheses: list[str], selected: int, settings: dict[str, Data]
) -> Generator[Data | None, None, Data]:
    """The verdicts of each method that `settings` names: together if they are quick, to be drawn once."""
    answered = resources.shared(_answered_methods)
    results: Data = {}
    since = perf_counter()
    for method, chosen in settings.items():
        # A method's first use may have to wait for its data, which must not hold the others back.
        if results and (method not in answered or perf_counter() - since > _PATIENCE_SECONDS):
            yield dict(results)
            since = perf_counter()
        steps = verdicts(resources, method, text, hypotheses, selected, chosen)
        while method not in results:
            try:
                if update := next(steps):
                    yield {**results, method: update}
                    since = perf_counter()
                elif perf_counter() - since > _PATIENCE_SECONDS:
                    yield dict(results) or None
                    since = perf_counter()
            except StopIteration as end:
                results[method] = end.value
        answered.add(method)
    return results


def verdicts(
    resources: Resources,
    method: str,
    text: str,
    hypotheses: list[str],
    selected: int,
    settings: dict[str, Any],
) -> Generator[Data | None, None, Data]:
    """A row for each hypothesis, their ranking, and the selected one in detail."""
    limits.check_count(len(hypotheses))
    chosen, pairs = Settings(**settings), [Pair(text, hypothesis) for hypothesis in hypotheses]
    if not get_method(method).three_way:
        judgements = judge_pairs(pairs, method, resources, chosen, rivals=True)
        return _result(judgements, detail(judgements[selected], resources, chosen))

    # These hypotheses do not compete, so a keystroke in one leaves the others' verdicts standing.
    remembered = resources.shared(_last_judgements)
    last = remembered.get(method, {})
    known = remembered[method] = {pair: last[pair] for pair in pairs if pair in last}
    first = pairs[selected]
    if first not in known:
        known[first] = yield from _judge(resources, method, first)
    drawn = detail(known[first], resources, chosen)
    waiting = [pair for pair in dict.fromkeys(pairs) if pair not in known]
    slow = get_method(method).needs_download or len(waiting) > _AT_ONCE
    for done, pair in enumerate(waiting):
        yield _result([known.get(pair) for pair in pairs], drawn) if slow and done % _AT_ONCE == 0 else None
        known[pair] = yield from _judge(resources, method, pair)
    return _result([known[pair] for pair in pairs], drawn)


def neighbours(resources: Resources, word: str, estimated: bool) -> Data:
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
    nearest = [
        {"text": other, "similarity": similarity, "estimated": vectors.lookup(other).estimated}
        for other, similarity in vectors.neighbours(word, 8, estimated)
    ]
    return {"note": note, "nearest": nearest}


def export(resources: Resources, form: str, text: str, hypothesis: str, settings: dict[str, Any]) -> str:
    """The alignment of a pair as "svg" or "latex"."""
    from follows.pictures.latex import alignment_latex
    from follows.pictures.svg import alignment_svg

    [judgement] = judge_pairs([Pair(text, hypothesis)], "alignment", resources, Settings(**settings))
    if judgement.verdict is None:
        raise FollowsError(judgement.summary)
    return {"svg": alignment_svg, "latex": alignment_latex}[form](judgement)


def _answered_methods(_: Resources) -> set[str]:
    return set()


def _last_judgements(_: Resources) -> dict[str, dict[Pair, Judgement]]:
    return {}


def _judge(resources: Resources, method: str, pair: Pair) -> Generator[None, None, Judgement]:
    call = partial(judge_pairs, [pair], method, resources)
    if not get_method(method).needs_download:
        return call()[0]
    from follows.network.reader import stepwise

    return (yield from stepwise(resources, call))[0]


def _result(judgements: Sequence[Judgement | None], drawn: Data | None) -> Data:
    """A hypothesis that is still to be judged has no row. Equal scores share a rank."""
    scores = {index: j.score for index, j in enumerate(judgements) if j and j.score is not None}
    rounded = {index: round(score, 5) for index, score in scores.items()}
    ranks = {index: 1 + sum(other > score for other in rounded.values()) for index, score in rounded.items()}
    return {
        "rows": [j and _row(j, ranks.get(index)) for index, j in enumerate(judgements)],
        "order": sorted(range(len(judgements)), key=lambda index: ranks.get(index, len(judgements) + 1)),
        "detail": drawn,
    }


def _row(judgement: Judgement, rank: int | None) -> Data:
    verdict, chances = judgement.verdict, judgement.probabilities
    return {
        "verdict": verdict,
        "score": judgement.score,
        "unsure": judgement.unsure,
        "summary": judgement.summary,
        "threshold": judgement.threshold,
        "confidence": round(chances[verdict], 4) if verdict and chances else None,
        "rank": rank,
    }
