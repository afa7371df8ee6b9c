"""The gallery's cards, and everything that the page shows before Python has started."""

import json
from collections.abc import Generator
from dataclasses import asdict

from follows import limits
from follows.browser import judge
from follows.engine import judge_pairs
from follows.errors import FollowsError
from follows.gallery import EXAMPLES, LANDING, LECTURE, PAPER, Example
from follows.methods import HEADLINE, METHODS, default_methods
from follows.pictures.workings import Data
from follows.resources import Resources
from follows.results import Pair, Verdict
from follows.settings import Settings


def cards(resources: Resources) -> Generator[None, None, Data]:
    """Each example with our verdicts beside what its source reports."""
    made: Data = {"paper": [], "lecture": []}
    for source, examples in (("paper", PAPER), ("lecture", LECTURE)):
        for example in examples:
            made[source].append(_card(resources, example))
            yield
    return made


def precomputed(resources: Resources) -> Data:
    """What the build writes into the site, by module name."""
    from follows.gallery import document

    examples = {f"example-{example.id}": _example(resources, example) for example in EXAMPLES}
    # The page's first script carries only what is on screen on arrival.
    whole = examples[f"example-{LANDING.id}"]
    landing = {
        "example": {**whole, "results": {method: each[:1] for method, each in whole["results"].items()}},
        "methods": _methods(resources),
        "headline": HEADLINE,
        "settings": asdict(Settings()),
        "mostHypotheses": limits.HYPOTHESES,
    }
    vectors = resources.vectors
    estimated = int(vectors.estimated.sum())
    pack = {
        "name": vectors.manifest["name"],
        "source": len(vectors.words) - estimated,
        "estimated": estimated,
    }
    gallery = {**_finish(cards(resources)), "document": {"title": document.TITLE, "note": document.NOTE}}
    return {"landing": landing, "gallery": gallery, "pack": pack, **examples}


def _settings(example: Example) -> Data:
    """The paper had only Google's vectors, so the gallery does without estimated ones."""
    return {"estimated": example is LANDING}


def _finish(steps: Generator[object, None, Data]) -> Data:
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return dict(end.value)


def _example(resources: Resources, example: Example) -> Data:
    """For each method, the result with each hypothesis selected in turn."""
    settings = _settings(example)
    results = {
        method: [
            _finish(judge.verdicts(resources, method, example.text, example.hypotheses, selected, settings))
            for selected in range(len(example.cases))
        ]
        for method in default_methods()
    }
    return {**_card(resources, example), **settings, "results": results}


def _card(resources: Resources, example: Example) -> Data:
    pairs = [Pair(example.text, hypothesis) for hypothesis in example.hypotheses]
    judgements = judge_pairs(pairs, example.method, resources, Settings(**_settings(example)), rivals=True)
    top = max(judgement.score or 0 for judgement in judgements)
    cases = []
    for case, ours in zip(example.cases, judgements, strict=True):
        paper = {"score": case.paper_score, "entails": case.paper_entails, "first": case.paper_ranks_first}
        cases.append(
            {
                "hypothesis": case.hypothesis,
                "label": case.label,
                "modelLabelled": case.model_labelled,
                "paper": {**paper, "links": case.paper_links} if example.section else None,
                "verdict": ours.verdict,
                "score": ours.score,
                "unsure": ours.unsure,
                "first": len(pairs) > 1 and ours.score == top,
                "right": case.label and _agree(ours.verdict, case.label),
            }
        )
    return {**example._asdict(), "cases": cases}


def _agree(verdict: Verdict | None, label: Verdict) -> bool:
    if "not_entailment" in (verdict, label):
        return verdict is not None and "entailment" not in (verdict, label)
    return verdict == label


def _methods(resources: Resources) -> list[Data]:
    accuracy = _accuracy(resources)
    pair = Pair(LANDING.text, LANDING.hypotheses[0])
    return [
        {
            "name": name,
            "title": method.title,
            "source": method.source,
            "description": method.description,
            "threeWay": method.three_way,
            "needsDownload": method.needs_download,
            "threshold": None if method.three_way else judge_pairs([pair], name, resources)[0].threshold,
            "accuracy": {key: value for key, value in accuracy.get(name, {}).items() if key != "signature"},
        }
        for name, method in METHODS.items()
    ]


def _accuracy(resources: Resources) -> Data:
    """Figures that were measured on other vectors are not shown."""
    try:
        measured = json.loads(resources.read("vectors/accuracy.json"))
    except FollowsError:
        return {}
    return dict(measured["methods"]) if measured["pack"] == resources.vectors.id else {}
