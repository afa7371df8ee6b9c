"""The gallery's cards, and everything that the page shows before Python has started."""

import json
from collections.abc import Generator
from dataclasses import asdict
from typing import TypedDict, TypeVar, cast

from follows.browser import judge
from follows.engine import judge_pairs, limits
from follows.errors import FollowsError
from follows.gallery import DOCUMENT, EXAMPLES, GROUPS, LANDING, Example
from follows.methods import METHODS, default_methods, headline_order
from follows.render import wording
from follows.resources import Resources
from follows.results import Pair, Verdict
from follows.settings import Decide, Settings

Result = TypeVar("Result")

_SHOWN_SETS = ("rte3-test", "sick-test")


class Reported(TypedDict):
    score: float | None
    entails: bool | None
    first: bool
    links: list[tuple[str, str]]


class Case(TypedDict):
    hypothesis: str
    label: Verdict | None
    modelLabelled: bool
    paper: Reported | None
    verdict: Verdict | None
    score: float | None
    unsure: bool
    first: bool
    right: bool | None
    """Whether our verdict agrees with the label, where there is one."""


class Card(TypedDict):
    id: str
    topic: str
    title: str
    note: str
    text: str
    method: str
    section: str
    cases: list[Case]


class Cards(TypedDict):
    groups: dict[str, list[Card]]


class WorkedExample(Card):
    estimated: bool
    results: dict[str, list[judge.Verdicts]]
    """By method, then by selected hypothesis."""


class Accuracy(TypedDict):
    value: float
    baseline: float
    pairs: int


class Method(TypedDict):
    name: str
    title: str
    source: str
    description: str
    threeWay: bool
    settings: list[str]
    needsDownload: bool
    slow: bool
    ownReasons: bool
    reasonsTitle: str
    threshold: float | None
    accuracy: dict[str, Accuracy]


class UsualSettings(TypedDict):
    threshold: float | None
    gap: float
    decide: Decide
    n: int
    estimated: bool


class Landing(TypedDict):
    example: WorkedExample
    methods: list[Method]
    headlines: list[str]
    """The methods that may lead, the most trusted first."""
    settings: UsualSettings
    mostHypotheses: int


class Words(TypedDict):
    short: dict[Verdict, str]
    pointsTo: dict[Verdict, str]


def cards(resources: Resources) -> Generator[None, None, Cards]:
    """Each example with our verdicts beside what its source reports."""
    groups: dict[str, list[Card]] = {name: [] for name in GROUPS if name != "landing"}
    for name, made in groups.items():
        for example in GROUPS[name]:
            made.append(_card(resources, example))
            yield
    return {"groups": groups}


def landing(resources: Resources, methods: list[str]) -> Landing:
    """The page's first script carries only what is on screen on arrival."""
    example = _worked(resources, LANDING, methods)
    example["results"] = {method: each[:1] for method, each in example["results"].items()}
    return {
        "example": example,
        "methods": _methods(resources),
        "headlines": headline_order(),
        "settings": cast(UsualSettings, asdict(Settings())),
        "mostHypotheses": limits.HYPOTHESES,
    }


def words(resources: Resources) -> Words:
    return {"short": wording.SHORT_WORDS, "pointsTo": wording.POINTS_TO}


def precomputed(resources: Resources, with_downloads: bool = False) -> dict[str, object]:
    """What the build writes into the site, by module name. An example then makes no visitor download."""
    methods = list(METHODS) if with_downloads else default_methods()
    vectors = resources.vectors
    estimated = int(vectors.estimated.sum())
    return {
        "landing": landing(resources, methods),
        "words": words(resources),
        "gallery": {
            **_finish(cards(resources)),
            "document": {"title": DOCUMENT.title, "note": DOCUMENT.note},
        },
        "pack": {
            "name": vectors.manifest["name"],
            "source": len(vectors.words) - estimated,
            "estimated": estimated,
        },
        **{f"example-{example.id}": _worked(resources, example, methods) for example in EXAMPLES},
    }


def _settings(example: Example) -> judge.GivenSettings:
    """The paper had only Google's vectors, so the gallery does without estimated ones."""
    return {"estimated": example is LANDING}


def _finish(steps: Generator[object, None, Result]) -> Result:
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return cast(Result, end.value)


def _worked(resources: Resources, example: Example, methods: list[str]) -> WorkedExample:
    settings = _settings(example)
    results = {
        method: [
            _finish(judge.verdicts(resources, method, example.text, example.hypotheses, selected, settings))
            for selected in range(len(example.cases))
        ]
        for method in methods
    }
    return {**_card(resources, example), "estimated": settings["estimated"], "results": results}


def _card(resources: Resources, example: Example) -> Card:
    pairs = [Pair(example.text, hypothesis) for hypothesis in example.hypotheses]
    judgements = judge_pairs(pairs, example.method, resources, Settings(**_settings(example)), rivals=True)
    top = max(judgement.score or 0 for judgement in judgements)
    cases: list[Case] = []
    for case, ours in zip(example.cases, judgements, strict=True):
        paper = Reported(
            score=case.paper_score,
            entails=case.paper_entails,
            first=case.paper_ranks_first,
            links=[*case.paper_links],
        )
        cases.append(
            {
                "hypothesis": case.hypothesis,
                "label": case.label,
                "modelLabelled": case.model_labelled,
                "paper": paper if example.section else None,
                "verdict": ours.verdict,
                "score": ours.score,
                "unsure": ours.unsure,
                "first": len(pairs) > 1 and ours.score == top,
                "right": _agree(ours.verdict, case.label) if case.label else None,
            }
        )
    return cast(Card, {**example._asdict(), "cases": cases})


def _agree(verdict: Verdict | None, label: Verdict) -> bool:
    if "not_entailment" in (verdict, label):
        return verdict is not None and "entailment" not in (verdict, label)
    return verdict == label


def _methods(resources: Resources) -> list[Method]:
    accuracy = _accuracy(resources)
    pair = Pair(LANDING.text, LANDING.hypotheses[0])
    return [
        {
            "name": name,
            "title": method.title,
            "source": method.source,
            "description": method.description,
            "threeWay": method.three_way,
            "settings": list(method.settings),
            "needsDownload": method.needs_download,
            "slow": method.slow,
            "ownReasons": method.own_reasons,
            "reasonsTitle": wording.reasons_title(name),
            "threshold": judge_pairs([pair], name, resources)[0].threshold if method.settings else None,
            "accuracy": {key: value for key, value in accuracy.get(name, {}).items() if key in _SHOWN_SETS},
        }
        for name, method in METHODS.items()
    ]


def _accuracy(resources: Resources) -> dict[str, dict[str, Accuracy]]:
    """Figures that were measured on other vectors are not shown."""
    try:
        measured = json.loads(resources.read("vectors/accuracy.json"))
    except FollowsError:
        return {}
    return dict(measured["methods"]) if measured["pack"] == resources.vectors.id else {}
