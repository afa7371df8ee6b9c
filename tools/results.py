"""Measure methods on the test sets: `python -m tools.results [METHOD ...] [--vectors DIR]`.

It writes their rows in the tables of docs/results.md, and the pack's accuracy.json, which the page shows.
"""

import argparse
import json
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import asdict
from itertools import groupby
from pathlib import Path

from follows import datasets, score
from follows.errors import FollowsError
from follows.evaluation import Figure, Result, evaluate, repeat_paper
from follows.evaluation.metrics import percent, wilson_interval
from follows.methods import METHODS, get_method
from follows.render.reports import mean_score_rows, paper_rows, with_interval
from follows.resources.disk import default_pack, open_resources
from tools.fit.readings import kept_on_disk

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "docs" / "results.md"
ACCURACY_FORMAT = 1

TWO_WAY = {
    "rte2-test": "RTE-2",
    "rte3-test": "RTE-3",
    "sick-test": "SICK",
    "fracas": "FraCaS",
    "snli-held-out": "SNLI",
    "impli": "IMPLI",
}
THREE_WAY = {"rte3-test-3way": "RTE-3"} | {
    name: TWO_WAY[name] for name in ("sick-test", "fracas", "snli-held-out")
}
CLAIMS = {"ragtruth-test": "RAGTruth", "wice-test": "WiCE", "qags-test": "QAGS"}
ON_THE_PAGE = ("rte3-test", "sick-test")
FOR_ANY_PACK = ON_THE_PAGE[:1]
"""Building a pack must not wait for a data set's download."""
CONFIDENT = 0.9

Measured = dict[str, dict[str, Result]]
"""By method, then by data set."""
Rows = list[list[str]]


def _remembering(method: str, pack: Path) -> AbstractContextManager[None]:
    return kept_on_disk(open_resources(pack)) if METHODS[method].slow else nullcontext()


def measure(methods: Sequence[str], names: Sequence[str], pack: Path) -> Measured:
    measured: Measured = {method: {} for method in methods}
    for method in methods:
        for name in (name for name in names if name not in CLAIMS or METHODS[method].headline):
            with _remembering(method, pack):
                result = evaluate(name, method, vectors=pack)[method]
            measured[method][name] = result
            print(f"{method} on {name}: {with_interval(result.accuracy)}", flush=True)
    return measured


def write_accuracy(pack: Path, measured: Measured) -> None:
    """The figures of methods that were not measured stay, if they are this pack's."""
    path, pack_id = pack / "accuracy.json", open_resources(pack).vectors.id
    earlier = json.loads(path.read_bytes()) if path.exists() else {}
    methods = earlier["methods"] if earlier.get("pack") == pack_id else {}
    for method, results in measured.items():
        methods[method] = {"signature": results[ON_THE_PAGE[0]].signature} | {
            name: {key: round(value, 5) for key, value in asdict(results[name].accuracy).items()}
            for name in ON_THE_PAGE
            if name in results
        }
    ordered = {name: methods[name] for name in METHODS if name in methods}
    content = {"format": ACCURACY_FORMAT, "pack": pack_id, "methods": ordered}
    path.write_bytes(f"{json.dumps(content, indent=1)}\n".encode())


def _figures(
    measured: Measured, columns: Callable[[dict[str, Result]], dict[str, tuple[Figure | None, bool]]]
) -> Rows:
    """`columns` gives a method's figure under each heading, and whether it has met those pairs."""
    rows: Rows = []
    last: dict[str, Figure | None] = {}
    for method, results in measured.items():
        cells = columns(results)
        if any(figure for figure, _ in cells.values()):
            last = {heading: figure or last.get(heading) for heading, (figure, _) in cells.items()}
            shown = [percent(figure.value if figure else None) + " †" * met for figure, met in cells.values()]
            rows.append([f"`{method}`", *shown])
    if not rows:
        return []
    return [
        ["Method", *last],
        *rows,
        ["Baseline", *(percent(figure.baseline if figure else None) for figure in last.values())],
    ]


def _by_set(measured: Measured, titles: dict[str, str], field: str) -> Rows:
    def columns(results: dict[str, Result]) -> dict[str, tuple[Figure | None, bool]]:
        return {
            title: (getattr(results[name], field), bool(results[name].exposure))
            for name, title in titles.items()
        }

    rows = _figures(measured, columns)
    sizes = [next(iter(measured.values()))[name].accuracy.pairs for name in titles]
    reach = [wilson_interval(size // 2, size) for size in sizes]
    return rows and [
        *rows,
        ["Pairs", *(f"{size:,}" for size in sizes)],
        ["95% interval, at most", *(f"± {percent((high - low) / 2)}" for low, high in reach)],
    ]


def _by_slice(measured: Measured, name: str, category: str) -> Rows:
    return _figures(
        measured,
        lambda results: {value: (one, False) for value, one in results[name].slices[category].items()},
    )


def _ranking(results: dict[str, Result]) -> dict[str, tuple[Figure | None, bool]]:
    fields = {
        "Precision": ("rte3-test", "precision"),
        "Recall": ("rte3-test", "recall"),
        "F1": ("rte3-test", "f1"),
        "Average precision": ("rte3-test", "average_precision"),
        "SICK precision": ("sick-test", "precision"),
        "SICK recall": ("sick-test", "recall"),
    }
    return {title: (getattr(results[name], field), False) for title, (name, field) in fields.items()}


def _checking(measured: Measured) -> Rows:
    rows = [["Method", "Set", "Balanced accuracy", "True claims supported", "False claims supported"]]
    for method, results in measured.items():
        for name in filter(results.__contains__, CLAIMS):
            counts = (results[name].confusion[label] for label in ("entailment", "not_entailment"))
            supported = [(each["entailment"], sum(each.values())) for each in counts]
            shares = [f"{percent(said / total)}% of {total:,}" for said, total in supported]
            rows.append(
                [f"`{method}`", CLAIMS[name], with_interval(results[name].balanced_accuracy), *shares]
            )
    return rows


def _sections(measured: Measured) -> Rows:
    """FraCaS three-way, which a report does not slice."""
    pairs = datasets.load("fracas")
    sections = {
        name: list(run) for name, run in groupby(pairs, lambda pair: (pair.categories or {})["section"])
    }
    rows = [["Method", *sections]]
    for method in (method for method in measured if METHODS[method].three_way):
        with _remembering(method, default_pack()):
            judged = [list(score(run, method)) for run in sections.values()]
        right = [sum(each.verdict == each.pair.label for each in run) / len(run) for run in judged]
        rows.append([f"`{method}`", *map(percent, right)])
    return [*rows, ["Problems", *(str(len(run)) for run in sections.values())]]


def _calibration(measured: Measured) -> Rows:
    three_way = [f"{title}, three-way" for title in THREE_WAY.values()]
    rows = [["Method", "RTE-3, wrong when confident", "RTE-3, two-way", *three_way]]
    for method, results in measured.items():
        if (two_way := results["rte3-test"].calibration_error) is None:
            continue
        with _remembering(method, default_pack()):
            sure = [
                each for each in score(datasets.load("rte3-test"), method) if (each.score or 0) >= CONFIDENT
            ]
        wrong = sum(each.pair.label != "entailment" for each in sure)
        errors = [two_way, *(results[name].three_way_calibration_error for name in THREE_WAY)]
        share = f"{percent(wrong / max(1, len(sure)))}% of {len(sure)}"
        rows.append([f"`{method}`", share, *(f"{error:.3f}" for error in errors)])
    return rows


def _signatures(measured: Measured) -> Rows:
    rows = [["Method", "Signature", "Pairs with no verdict"]]
    for method, results in measured.items():
        counts = {title: sum(results[name].unjudged.values()) for name, title in TWO_WAY.items()}
        unjudged = ", ".join(f"{count} of {title}" for title, count in counts.items() if count)
        signature = results["rte3-test"].signature.replace("|", r"\|")
        rows.append([f"`{method}`", f"`{signature}`", unjudged or "none"])
    return rows


def tables(measured: Measured) -> dict[str, Rows]:
    return {
        "two-way": _by_set(measured, TWO_WAY, "accuracy"),
        "three-way": _by_set(measured, THREE_WAY, "three_way_accuracy"),
        "checking": _checking(measured),
        "sections": _sections(measured),
        "ranking": _figures(measured, _ranking),
        "tasks": _by_slice(measured, "rte3-test", "task"),
        "figurative": _by_slice(measured, "impli", "file"),
        "calibration": _calibration(measured),
        "signatures": _signatures(measured),
    }


def _rows_of(method: str, lines: list[str]) -> list[str]:
    return [line for line in lines if line.startswith(f"| `{method}` |")]


def with_table(page: str, name: str, rows: Rows) -> str:
    """Rewrites the table under `<!-- name -->`, keeping the rows of methods that `rows` does not have."""
    found = re.search(rf"<!-- {name} -->\n\n((?:\|.*\n)*)", page)
    if not found:
        raise FollowsError(f"{PAGE.name} has no table marked <!-- {name} -->.")
    if not rows:
        return page
    head, *lines = (f"| {' | '.join(row)} |" for row in rows)
    rule = "|---" + ("|---" if name == "signatures" else "|--:") * (len(rows[0]) - 1) + "|"
    earlier = found[1].splitlines()
    # Under other headings, the earlier rows would say something that was never measured.
    kept = earlier if earlier[:1] == [head] else []
    own = [line for method in METHODS for line in _rows_of(method, lines) or _rows_of(method, kept)]
    table = [head, rule, *own, *(line for line in lines if line not in own)]
    return page[: found.start(1)] + "".join(f"{line}\n" for line in table) + page[found.end(1) :]


def write_page(measured: Measured) -> None:
    paper = repeat_paper()
    rewritten = tables(measured) | {"paper": paper_rows(paper), "means": mean_score_rows(paper)}
    # Read last, so that the rows of a run beside this one are kept.
    page = PAGE.read_text("utf-8")
    for name, rows in rewritten.items():
        page = with_table(page, name, rows)
    PAGE.write_bytes(page.encode())


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.results", description=__doc__)
    parser.add_argument("methods", nargs="*", metavar="METHOD", help="by default, all of them")
    parser.add_argument("--vectors", type=Path, metavar="DIR", help="write only this pack's accuracy.json")
    options = parser.parse_args()
    pack = options.vectors or default_pack()
    try:
        methods = [get_method(name).name for name in options.methods or METHODS]
        measured = measure(
            methods, FOR_ANY_PACK if options.vectors else [*TWO_WAY | THREE_WAY | CLAIMS], pack
        )
        write_accuracy(pack, measured)
        if not options.vectors:
            write_page(measured)
    except FollowsError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
