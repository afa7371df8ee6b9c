"""The pairs behind a figure: chosen, searched and sorted."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from follows.errors import FollowsError
from follows.evaluation.bins import bin_edges, bins
from follows.evaluation.measure import NAMES
from follows.evaluation.metrics import Flags
from follows.evaluation.outcomes import ENTAILMENT, GOLD_NAMES, NONE, Outcomes
from follows.evaluation.sheet import Sheet
from follows.results import Pair
from follows.text.spelling import fold


class Listing(NamedTuple):
    sheet: Sheet
    outcomes: dict[str, Outcomes]
    places: NDArray[np.intp]
    conditions: list[str]
    """The filters in words."""

    @property
    def pairs(self) -> list[Pair]:
        return [self.sheet.pairs[place] for place in self.places.tolist()]


def listing(
    sheet: Sheet,
    methods: list[str],
    focus: str,
    cut: float | None,
    filters: Sequence[str] = (),
    search: str = "",
    sort: str = "",
) -> Listing:
    outcomes = sheet.outcomes(methods, focus, cut)
    chosen, conditions = np.ones(len(sheet.pairs), np.bool_), []
    for spelled in filters:
        try:
            passing, words = _filter(spelled, sheet, outcomes, focus)
        except (ValueError, LookupError, StopIteration):
            raise FollowsError(f"These results have no pairs of the kind {spelled!r:.60}.") from None
        chosen &= passing
        conditions.append(words)
    places = np.flatnonzero(chosen).tolist()
    for word in fold(search).split():
        rows = sheet.searchable
        places = [place for place in places if word in rows[place]]
    return Listing(sheet, outcomes, _sorted(np.array(places, np.intp), sort, sheet, outcomes), conditions)


def _filter(spelled: str, sheet: Sheet, outcomes: dict[str, Outcomes], focus: str) -> tuple[Flags, str]:
    """The filters are part of the link format: a new one may be added, and none may change."""
    labels, own, title = sheet.gold.labels, outcomes[focus], sheet.method(focus).title
    match spelled.split(".", 2 if spelled.startswith("slice.") else 1):
        case ["gold", name]:
            return labels == GOLD_NAMES.index(name), f"Gold: {_plain(name)}"
        case ["labelled"]:
            return labels != NONE, "With a gold label"
        case ["says", "other"]:
            return (own.verdicts != ENTAILMENT) & (own.verdicts != NONE), f"{title}: not entailment"
        case ["says", name]:
            return own.verdicts == NAMES.index(name), f"{title}: {_plain(name)}"
        case ["right", method]:
            return outcomes[method].right(labels), f"{sheet.method(method).title} is right"
        case ["wrong", method]:
            wrong = ~outcomes[method].right(labels) & (labels != NONE)
            return wrong, f"{sheet.method(method).title} is wrong"
        case ["wrong-3way", method]:
            wrong = (outcomes[method].verdicts != labels) & (labels != NONE)
            return wrong, f"{sheet.method(method).title} is wrong, three-way"
        case ["bin", number] if number.isdecimal():
            edges = bin_edges(own.scores[own.verdicts != NONE])
            words = f"{title} scores {edges[int(number)]:g} to {edges[int(number) + 1]:g}"
            return bins(own.scores, edges) == int(number), words
        case ["slice", category, number]:
            name, column = list(sheet.gold.categories.items())[int(category)]
            value = next(value for value, code in column.values.items() if code == int(number))
            return (column.codes == int(number)) & (labels != NONE), f"{name:.60}: {value or '(empty)':.60}"
    raise ValueError(spelled)


def _plain(name: str) -> str:
    return name.replace("_", " ")


def _sorted(
    places: NDArray[np.intp], sort: str, sheet: Sheet, outcomes: dict[str, Outcomes]
) -> NDArray[np.intp]:
    """By a method's score, "gold", "hypothesis" or else file order; falling after a minus sign."""
    key, falling = sort.removeprefix("-"), sort.startswith("-")
    if key == "hypothesis":
        order = sorted(
            places.tolist(), key=lambda at: fold(sheet.pairs[at].hypothesis).lstrip(), reverse=falling
        )
        return np.array(order, np.intp)
    if key not in outcomes and key != "gold":
        return places
    values = (outcomes[key].scores if key in outcomes else sheet.gold.labels)[places]
    # Pairs without a score come last either way.
    return places[np.argsort(-values if falling else values, kind="stable")]
