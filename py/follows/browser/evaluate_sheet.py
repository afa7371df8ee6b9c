"""What the worker keeps between the Evaluate view's calls: pairs, and the verdicts that they have so far."""

from collections import defaultdict
from collections.abc import Generator, Sequence
from functools import cached_property
from time import perf_counter
from typing import Any

from follows.engine import judge_pairs
from follows.errors import FollowsError
from follows.evaluation.outcomes import Gold, Outcomes, Tally
from follows.evaluation.sources import Source, named_source
from follows.methods import get_method
from follows.resources import Resources
from follows.results import Judgement, Pair
from follows.settings import Settings

FILE = "file"
_STEP_SECONDS = 0.1
"""Short enough for a cancel or a dragged threshold to get its turn at once."""
_STEP_CHARACTERS = 200_000

Data = dict[str, Any]


class Sheet:
    def __init__(self, source: Source, pairs: Sequence[Pair], gold: Gold) -> None:
        self.source, self.pairs, self.gold = source, pairs, gold
        self.labels = gold.labels
        self.tallies: defaultdict[str, Tally] = defaultdict(Tally)
        self._outcomes: dict[str, Outcomes] = {}

    @cached_property
    def searchable(self) -> list[str]:
        return [folded(f"{pair.id}\n{pair.text}\n{pair.hypothesis}") for pair in self.pairs]

    def judge(self, method: str, resources: Resources) -> Generator[Data | None, None, None]:
        """Carries on from where an earlier call was cancelled."""
        tally, total = self.tallies[method], len(self.pairs)
        first = timed_from = len(tally)
        began, characters = perf_counter(), 1.0
        while (start := len(tally)) < total:
            run: list[Pair] = []
            size, step_began = 0, perf_counter()
            while size < characters and start + len(run) < total:
                run.append(pair := self.pairs[start + len(run)])
                size += len(pair.text) + len(pair.hypothesis)
            judgements = yield from judged(run, method, resources, self.source.settings)
            if len(tally) == start:
                tally.extend(judgements)
            now = perf_counter()
            characters = min(size * min(4, _STEP_SECONDS / (now - step_began + 1e-3)) + 1, _STEP_CHARACTERS)
            done = len(tally)
            if start == first:
                # The first step also pays for start-up.
                timed_from, began = done, now
            settled = now - began > 2 and done - timed_from >= 8
            left = (now - began) / (done - timed_from) * (total - done) if settled else None
            yield {"method": method, "done": done, "total": total, "seconds": left}

    def outcomes(
        self, methods: Sequence[str], focus: str = "", cut: float | None = None
    ) -> dict[str, Outcomes]:
        """With `cut`, the method in focus is decided again at that threshold."""
        for method in methods:
            if len(self.tallies[method]) < len(self.pairs):
                raise FollowsError(f"{get_method(method).title} has not judged these pairs yet.")
            if method not in self._outcomes:
                self._outcomes[method] = self.tallies[method].outcomes()
        chosen = {method: self._outcomes[method] for method in methods}
        if cut is not None and cut != chosen[focus].threshold:
            chosen[focus] = chosen[focus].at(cut)
        return chosen


class Shelf:
    """The data sets that were opened, and the one file of the user's. Get it with `resources.shared`."""

    def __init__(self, resources: Resources) -> None:
        self._read = resources.read
        self.sheets: dict[str, Sheet] = {}

    def __getitem__(self, name: str) -> Sheet:
        if name not in self.sheets:
            if name == FILE:
                raise FollowsError("The file is no longer open; choose it again.")
            source = named_source(name, self._read)
            pairs = list(source.pairs)
            self.sheets[name] = Sheet(source, pairs, Gold(pairs))
        return self.sheets[name]


def sheet_of(resources: Resources, data: str) -> Sheet:
    return resources.shared(Shelf)[data]


def judged(
    pairs: Sequence[Pair], method: str, resources: Resources, settings: Settings
) -> Generator[None, None, list[Judgement]]:
    if not get_method(method).needs_download:
        return judge_pairs(pairs, method, resources, settings)
    from follows.network.reader import stepwise

    return (yield from stepwise(resources, lambda: judge_pairs(pairs, method, resources, settings)))


def folded(text: str) -> str:
    return text.casefold().replace("’", "'")
