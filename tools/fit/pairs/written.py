"""Everyday pairs written one by one for development. The frozen ones in tests/data are never fitted on."""

import csv
from pathlib import Path
from typing import cast

from follows.results import Pair, Verdict


def read_pairs(name: str) -> list[Pair]:
    with Path(__file__).with_name(name).open(encoding="utf-8", newline="") as file:
        return [
            Pair(
                row["premise"],
                row["hypothesis"],
                label=cast(Verdict, row["label"]),
                categories={"kind": row["kind"], "group": row["premise"]},
            )
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        ]


def pairs() -> list[Pair]:
    return read_pairs("written.tsv")
