"""The one evaluation loop: pairs, their gold labels, and the verdicts that they have so far."""

from collections.abc import Generator, Mapping, Sequence
from functools import cached_property, partial
from time import perf_counter
from typing import TypedDict

from follows.engine import judge_claims, judge_pairs, stepwise
from follows.errors import FollowsError
from follows.evaluation.outcomes import Gold, Outcomes, Tally
from follows.evaluation.predictions import SOURCE, Predictions
from follows.evaluation.report import Report, make_report
from follows.evaluation.sources import Source
from follows.methods import METHODS, Method, get_method
from follows.resources import Resources
from follows.results import Judgement, Pair
from follows.settings import Settings
from follows.text.spelling import fold

_STEP_CHARACTERS = 200_000


class Judging(TypedDict):
    method: str
    done: int
    total: int
    seconds: float | None
    """How long the rest will take, once that can be told."""


class Sheet:
    def __init__(self, source: Source, resources: Resources, settings: Settings | None = None) -> None:
        self.source, self.resources, self.settings = source, resources, settings or source.settings
        self.gold = Gold()
        self.pairs: list[Pair] = []
        self.size = 0
        """How many pairs were added, of which `pairs` are those that were not forgotten."""
        self.notes: list[str] = []
        """What the report has to say of its methods."""
        self._methods = dict(METHODS)
        self._tallies: dict[str, Tally] = {}
        self._columns: dict[str, Predictions] = {}
        self._outcomes: dict[str, Outcomes] = {}

    def use(self, method: Method) -> None:
        """Makes a method known by its name here, in place of any that had it."""
        self._methods[method.name] = method
        self._tallies.pop(method.name, None)
        self._outcomes.pop(method.name, None)

    def use_column(
        self, name: str, column: str, labels: Mapping[str, str | None] | None, threshold: float | None = None
    ) -> None:
        """Makes a method of the predictions in one of the pairs' categories. Do so before adding pairs."""
        self.use(Method(name, column, SOURCE, "A column of predictions."))
        self._columns[name] = Predictions(column, labels, threshold)
        self.gold.predictions.add(column)

    def method(self, name: str) -> Method:
        return self._methods.get(name) or get_method(name)

    def add(self, pairs: Sequence[Pair]) -> None:
        self.pairs += pairs
        self.size += len(pairs)
        self.gold.extend(pairs)
        for column in self._columns.values():
            column.add(pairs)

    def forget_pairs(self) -> None:
        """Figures need only the labels and verdicts, so a stream of any length fits in memory."""
        self.pairs = []

    def _tally(self, method: str) -> Tally:
        return self._tallies.setdefault(method, Tally(self.method(method).three_way))

    def _answers(self, method: str) -> Tally | Predictions:
        return self._columns[method] if method in self._columns else self._tally(method)

    def waiting(self, method: str) -> list[Pair]:
        return self.pairs[len(self._answers(method)) - self.size + len(self.pairs) :]

    def record(self, method: str, judgements: Sequence[Judgement]) -> None:
        """Takes the verdicts of the first waiting pairs, wherever they were judged."""
        self._tally(method).extend(judgements)

    def skip(self, method: str) -> None:
        """Give the waiting pairs no verdict."""
        self.record(method, [Judgement(pair, method, None, None, method) for pair in self.waiting(method)])

    def judge(self, method: str, step_seconds: float | None = None) -> Generator[Judging | None, None, None]:
        """Judges the waiting pairs, in steps of about this long or at once. It can be left and resumed."""
        chosen, tally, pairs = self.method(method), self._tally(method), self.waiting(method)
        first, timed_from, began = len(tally), 0, perf_counter()
        done, characters = 0, 1.0 if step_seconds else float("inf")
        while done < len(pairs):
            start, size, step_began = done, 0, perf_counter()
            while size < characters and done < len(pairs):
                size += len(pairs[done].text) + len(pairs[done].hypothesis)
                done += 1
            call = partial(judge_pairs, pairs[start:done], chosen, self.resources, self.settings)
            if self.source.claims and chosen.three_way:
                call = partial(judge_claims, pairs[start:done], chosen, self.resources)
            judgements = (yield from stepwise(chosen, self.resources, call)) if step_seconds else call()
            # Another call may have judged some of these during a pause.
            tally.extend(judgements[len(tally) - first - start :])
            now = perf_counter()
            if step_seconds:
                characters = min(
                    size * min(4, step_seconds / (now - step_began + 1e-3)) + 1, _STEP_CHARACTERS
                )
            if not start:
                timed_from, began = done, now  # the first step also pays for start-up
            settled = now - began > 2 and done - timed_from >= 8
            left = (now - began) / (done - timed_from) * (len(pairs) - done) if settled else None
            yield {"method": method, "done": len(tally), "total": self.size, "seconds": left}

    def outcomes(
        self, methods: Sequence[str], focus: str = "", cut: float | None = None
    ) -> dict[str, Outcomes]:
        """With `cut`, the method in focus is decided again at that threshold. Add all pairs first."""
        for method in methods:
            if len(self._answers(method)) < self.size:
                raise FollowsError(f"{self.method(method).title} has not judged these pairs yet.")
            if method not in self._outcomes:
                self._outcomes[method] = self._answers(method).outcomes()
        chosen = {method: self._outcomes[method] for method in methods}
        if cut is not None and chosen[focus].graded and cut != chosen[focus].threshold:
            chosen[focus] = chosen[focus].at(cut)
        return chosen

    def exported_name(self, name: str) -> str:
        """A column goes by its heading, whatever the page calls it in an address."""
        title = self.method(name).title
        return name if name not in self._columns or title in self._methods else title

    def report(
        self, methods: Sequence[str], focus: str = "", cut: float | None = None, exported: bool = False
    ) -> Report:
        outcomes, notes = self.outcomes(methods, focus, cut), list(self.notes)
        for name, column in self._columns.items():
            if name in outcomes and outcomes[name] is self._outcomes[name]:
                notes += column.notes(outcomes[name])
        named = self.exported_name if exported else str
        answers = {self.method(name)._replace(name=named(name)): each for name, each in outcomes.items()}
        return make_report(self.source, self.gold, answers, notes)

    @cached_property
    def searchable(self) -> list[str]:
        return [fold(f"{pair.id}\n{pair.text}\n{pair.hypothesis}") for pair in self.pairs]
