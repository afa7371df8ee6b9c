"""A data set's pairs, through the same readers as a user's file."""

import zlib
from collections.abc import Callable

from follows.datasets.catalogue import get_dataset
from follows.datasets.sources import fetch
from follows.files import Choices, Report, read_pairs
from follows.results import Pair, Verdict


def load(name: str, read: Callable[[str], bytes] | None = None, report: Report | None = None) -> list[Pair]:
    """The pairs that have a gold label; `report` names the others.

    `read` is given names such as "datasets/fracas/fracas.xml", as `Resources.read` is in the browser.
    """
    dataset = get_dataset(name)
    report = Report() if report is None else report
    files = {path: read(f"datasets/{path}") if read else fetch(path).read_bytes() for path in dataset.files}
    if name == "impli":
        pairs = [pair for path, data in files.items() for pair in _impli(path, data, report)]
    elif name == "new-protocols":
        pairs = [
            pair._replace(categories={"protocol": path.split("/")[1]})
            for path, data in files.items()
            for pair in read_pairs(data, report=report)
            if pair.label
        ]
    elif dataset.claims:
        from follows.datasets.claims import read_claims

        pairs = read_claims(name, *files.values())
    else:
        first, *label_files = files.values()
        pairs = [pair for pair in read_pairs(first, report=report) if pair.label]
        for data in label_files:
            labels = {pair.id: pair.label for pair in read_pairs(data, report=Report())}
            pairs = [pair._replace(label=labels[pair.id]) for pair in pairs]
    if name.startswith("snli-"):
        # By premise, since each has several hypotheses.
        held_out = name == "snli-held-out"
        pairs = [pair for pair in pairs if (zlib.crc32(pair.text.encode()) % 5 == 0) == held_out]
    if not dataset.categories:
        pairs = [pair._replace(categories=None) for pair in pairs]
    return pairs


def _impli(path: str, data: bytes, report: Report) -> list[Pair]:
    """IMPLI's files have no header, and their names give the label."""
    file = path.removeprefix("impli/").removesuffix(".tsv")
    label: Verdict = "not_entailment" if file.endswith("_ne") else "entailment"
    categories = {"figure": file.partition("/")[0], "file": file}
    pairs = read_pairs(data, Choices(text=1, hypothesis=2, header=False), report)
    return [pair._replace(id=f"{file}:{pair.id}", label=label, categories=categories) for pair in pairs]
