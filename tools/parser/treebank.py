"""The English Web Treebank, as lists of words."""

from typing import NamedTuple

from follows.datasets.sources import fetch


class Word(NamedTuple):
    text: str
    tag: str
    """The universal tag, the Penn tag and, for an imperative, "!", with spaces between."""
    head: int
    """Counted from 0; -1 for the root."""
    relation: str
    context: int = 0
    """Its row in a table of what the pretrained network makes of each word."""


def read_treebank(split: str) -> list[list[Word]]:
    source = fetch(f"ud-ewt/en_ewt-ud-{split}.conllu").read_text("utf-8")
    return [
        [
            Word(row[1], f"{row[3]} {row[4]}" + " !" * ("Mood=Imp" in row[5]), int(row[6]) - 1, row[7])
            for row in (line.split("\t") for line in block.split("\n"))
            if row[0].isdigit()
        ]
        for block in source.strip().split("\n\n")
    ]
