"""Measure methods on the test sets: `python -m tools.results [METHOD ...] [--vectors DIR]`.

It writes their rows in the tables of docs/results.md, and the pack's accuracy.json, which the page shows.
"""

import argparse
import json
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import asdict
from pathlib import Path

from follows.errors import FollowsError
from follows.evaluation import Figure, Result, evaluate, repeat_paper
from follows.evaluation.metrics import percent, wilson_interval
from follows.methods import METHODS, get_method
from follows.render.reports import mean_score_rows, paper_rows, with_interval
from follows.resources.disk import default_pack, open_resources
from tools.fit.readings import kept_on_disk

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "docs" / "results.md"
EVERYDAY = ROOT / "tests" / "data" / "everyday.tsv"
ACCURACY_FORMAT = 1

TWO_WAY = {
    "rte2-test": "RTE-2",
    "rte3-test": "RTE-3",
    "sick-test": "SICK",
    "fracas": "FraCaS",
    "snli-held-out": "SNLI",
    "impli": "IMPLI",
    "everyday": "Everyday",
}
THREE_WAY = {"rte3-test-3way": "RTE-3"} | {
    name: TWO_WAY[name] for name in ("sick-test", "fracas", "snli-held-out", "everyday")
}
ON_THE_PAGE = ("rte3-test", "everyday")

Measured = dict[str, dict[str, Result]]
"""By method, then by data set."""
Rows = list[list[str]]


def measure(methods: Sequence[str], names: Sequence[str], pack: Path) -> Measured:
    measured: Measured = {method: {} for method in methods}
    for method in methods:
        for name in names:
            with kept_on_disk(open_resources(pack)) if METHODS[method].slow else nullcontext():
                result = evaluate(EVERYDAY if name == "everyday" else name, method, vectors=pack)[method]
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
        }
    ordered = {name: methods[name] for name in METHODS if name in methods}
    content = {"format": ACCURACY_FORMAT, "pack": pack_id, "methods": ordered}
    path.write_bytes(f"{json.dumps(content, indent=1)}\n".encode())


def _figures(
    measured: Measured, columns: Callable[[dict[str, Result]], dict[str, tuple[Figure | None, bool]]]
) -> Rows:
    """`columns` gives a method's figure under each heading, and whether it has met those pairs."""
    rows, last = [], {}
    for method, results in measured.items():
        cells = columns(results)
        if figures := {heading: figure for heading, (figure, _) in cells.items() if figure}:
            last = figures
            shown = [percent(figure.value if figure else None) + " †" * met for figure, met in cells.values()]
            rows.append([f"`{method}`", *shown])
    if not rows:
        return []
    return [
        ["Method", *last],
        *rows,
        ["Baseline", *(percent(figure.baseline) for figure in last.values())],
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
        "Precision": "precision",
        "Recall": "recall",
        "F1": "f1",
        "Average precision": "average_precision",
    }
    return {title: (getattr(results["rte3-test"], field), False) for title, field in fields.items()}


def _calibration(measured: Measured) -> Rows:
    rows = [["Method", "RTE-3, two-way", *(f"{title}, three-way" for title in THREE_WAY.values())]]
    for method, results in measured.items():
        if METHODS[method].three_way:
            three_way = [results[name].three_way_calibration_error for name in THREE_WAY]
            errors = [results["rte3-test"].calibration_error, *three_way]
            rows.append([f"`{method}`", *(f"{error:.3f}" for error in errors)])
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
        "ranking": _figures(measured, _ranking),
        "tasks": _by_slice(measured, "rte3-test", "task"),
        "figurative": _by_slice(measured, "impli", "file"),
        "calibration": _calibration(measured),
        "signatures": _signatures(measured),
    }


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
    known = lines + earlier if earlier[:1] == [head] else lines
    own = [next((line for line in known if line.startswith(f"| `{method}` |")), "") for method in METHODS]
    table = [head, rule, *filter(None, own), *(line for line in lines if line not in own)]
    return page[: found.start(1)] + "".join(f"{line}\n" for line in table) + page[found.end(1) :]


def write_page(measured: Measured) -> None:
    paper, page = repeat_paper(), PAGE.read_text("utf-8")
    rewritten = tables(measured) | {"paper": paper_rows(paper), "means": mean_score_rows(paper)}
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
        measured = measure(methods, ON_THE_PAGE if options.vectors else [*TWO_WAY | THREE_WAY], pack)
        write_accuracy(pack, measured)
        if not options.vectors:
            write_page(measured)
    except FollowsError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
