"""The pairs behind a number of the Evaluate view: chosen, searched, sorted and cut into pages."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from follows.browser.evaluate_charts import GOLD_NAMES, bin_edges, bins
from follows.browser.evaluate_sheet import Data, Sheet, folded, sheet_of
from follows.errors import FollowsError
from follows.evaluation.measure import NAMES
from follows.evaluation.metrics import Flags
from follows.evaluation.outcomes import ENTAILMENT, NONE, Outcomes
from follows.methods import METHODS
from follows.resources import Resources

PAGE = 20
_SHOWN_CHARACTERS = 600


class Listing(NamedTuple):
    sheet: Sheet
    outcomes: dict[str, Outcomes]
    places: NDArray[np.intp]
    conditions: list[str]
    """The filters in words."""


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
            raise FollowsError("This link asks for pairs that these results do not have.") from None
        chosen &= passing
        conditions.append(words)
    places = np.flatnonzero(chosen).tolist()
    for word in folded(search).split():
        rows = sheet.searchable
        places = [place for place in places if word in rows[place]]
    return Listing(sheet, outcomes, _sorted(np.array(places, np.intp), sort, sheet, outcomes), conditions)


def _filter(spelled: str, sheet: Sheet, outcomes: dict[str, Outcomes], focus: str) -> tuple[Flags, str]:
    """The filters are part of the link format: a new one may be added, and none may change."""
    labels, own, title = sheet.labels, outcomes[focus], METHODS[focus].title
    match spelled.split("."):
        case ["gold", name]:
            return labels == GOLD_NAMES.index(name), f"Gold: {_plain(name)}"
        case ["labelled"]:
            return labels != NONE, "With a gold label"
        case ["says", "other"]:
            return (own.verdicts != ENTAILMENT) & (own.verdicts != NONE), f"{title}: not entailment"
        case ["says", name]:
            return own.verdicts == NAMES.index(name), f"{title}: {_plain(name)}"
        case ["right", method]:
            return outcomes[method].right(labels), f"{METHODS[method].title} is right"
        case ["wrong", method]:
            return ~outcomes[method].right(labels) & (labels != NONE), f"{METHODS[method].title} is wrong"
        case ["wrong-3way", method]:
            wrong = (outcomes[method].verdicts != labels) & (labels != NONE)
            return wrong, f"{METHODS[method].title} is wrong, three-way"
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
            places.tolist(), key=lambda at: folded(sheet.pairs[at].hypothesis).lstrip(), reverse=falling
        )
        return np.array(order, np.intp)
    values = (
        outcomes[key].scores[places] if key in outcomes else sheet.labels[places] if key == "gold" else places
    )
    # Pairs without a score come last either way.
    return places[np.argsort(-values if falling else values, kind="stable")]


def page(
    resources: Resources,
    data: str,
    methods: list[str],
    focus: str,
    cut: float | None,
    filters: list[str],
    search: str,
    sort: str,
    number: int,
) -> Data:
    found = listing(sheet_of(resources, data), methods, focus, cut, filters, search, sort)
    pages = max(1, -(-len(found.places) // PAGE))
    number = min(max(1, number), pages)
    shown = found.places[(number - 1) * PAGE : number * PAGE].tolist()
    right = {method: each.right(found.sheet.labels) for method, each in found.outcomes.items()}
    return {
        "conditions": found.conditions,
        "total": len(found.places),
        "number": number,
        "pages": pages,
        "methods": methods,
        "rows": [_row(found, right, place) for place in shown],
    }


def _row(found: Listing, right: dict[str, Flags], place: int) -> Data:
    pair = found.sheet.pairs[place]
    return {
        "place": place,
        "id": _shown(pair.id, 24),
        "text": _shown(pair.text),
        "hypothesis": _shown(pair.hypothesis),
        "gold": pair.label,
        "answers": [
            {
                "verdict": None if verdict == NONE else NAMES[verdict],
                "score": None if verdict == NONE else float(each.scores[place]),
                "message": each.messages.get(place),
                "right": bool(right[method][place]) if pair.label else None,
            }
            for method, each in found.outcomes.items()
            for verdict in [each.verdicts[place]]
        ],
    }


def _shown(text: str, most: int = _SHOWN_CHARACTERS) -> str:
    return text if len(text) <= most else f"{text[:most]}…"


def whole(resources: Resources, data: str, place: int) -> Data:
    """A pair in full, for the main view, with the setting that its score here depends on."""
    sheet = sheet_of(resources, data)
    pair = sheet.pairs[place]
    return {"text": pair.text, "hypothesis": pair.hypothesis, "estimated": sheet.source.settings.estimated}
