"""The Evaluate view's list of pairs, a page at a time."""

from typing import TypedDict

from follows.browser.shelf import sheet_of
from follows.evaluation.listing import Listing, listing
from follows.evaluation.metrics import Flags
from follows.evaluation.outcomes import LABELS, NONE
from follows.resources import Resources
from follows.results import Verdict

PAGE = 20
_SHOWN_CHARACTERS = 600


class ListedAnswer(TypedDict):
    verdict: Verdict | None
    score: float | None
    message: str | None
    right: bool | None
    unmoved: Verdict | None
    """The method's own verdict, where a moved threshold gives another."""


class ListedPair(TypedDict):
    place: int
    id: str
    text: str
    hypothesis: str
    gold: Verdict | None
    answers: list[ListedAnswer]


class Page(TypedDict):
    conditions: list[str]
    total: int
    number: int
    pages: int
    methods: list[str]
    rows: list[ListedPair]


class Whole(TypedDict):
    text: str
    hypothesis: str
    estimated: bool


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
) -> Page:
    found = listing(sheet_of(resources, data), methods, focus, cut, filters, search, sort)
    pages = max(1, -(-len(found.places) // PAGE))
    number = min(max(1, number), pages)
    shown = found.places[(number - 1) * PAGE : number * PAGE].tolist()
    right = {method: each.right(found.sheet.gold.labels) for method, each in found.outcomes.items()}
    return {
        "conditions": found.conditions,
        "total": len(found.places),
        "number": number,
        "pages": pages,
        "methods": methods,
        "rows": [_row(found, right, place) for place in shown],
    }


def _row(found: Listing, right: dict[str, Flags], place: int) -> ListedPair:
    pair, unmoved = found.sheet.pairs[place], found.sheet.outcomes(list(found.outcomes))
    return {
        "place": place,
        "id": _shown(pair.id, 24),
        "text": _shown(pair.text),
        "hypothesis": _shown(pair.hypothesis),
        "gold": pair.label,
        "answers": [
            {
                "verdict": None if verdict == NONE else LABELS[verdict],
                "score": float(each.scores[place]) if each.graded and verdict != NONE else None,
                "message": each.messages.get(place),
                "right": bool(right[method][place]) if pair.label else None,
                "unmoved": None if own == verdict else LABELS[own],
            }
            for method, each in found.outcomes.items()
            for verdict, own in [(each.verdicts[place], unmoved[method].verdicts[place])]
        ],
    }


def _shown(text: str, most: int = _SHOWN_CHARACTERS) -> str:
    return text if len(text) <= most else f"{text[:most]}…"


def whole(resources: Resources, data: str, place: int) -> Whole:
    """A pair in full, for the main view, with the setting that its score here depends on."""
    sheet = sheet_of(resources, data)
    pair = sheet.pairs[place]
    return {"text": pair.text, "hypothesis": pair.hypothesis, "estimated": sheet.settings.estimated}
