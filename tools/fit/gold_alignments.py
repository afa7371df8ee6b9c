"""Microsoft Research's word alignments of RTE-2, and how an aligner is scored against them.

Only sure links count, punctuation is left out, and precision and recall are averaged over pairs.
"""

import json
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from follows import datasets
from follows.results import Pair
from follows.text import tokens

Links = set[tuple[int, int]]
_BRACKETS = {f"-{side}{shape}B-": mark for side, mark in ("L(", "R)") for shape in "RSC"}
_CLITICS = frozenset(["'s", "'S", "n't", "'re", "'ve", "'ll", "'d", "'m"])


class Gold(NamedTuple):
    """A pair's gold links between its tokens, and the tokens that each of our words overlaps."""

    pair: Pair
    links: Links
    text_tokens: list[list[int]]
    hypothesis_tokens: list[list[int]]

    def token_links(self, word_links: Iterable[tuple[int, int]]) -> Links:
        links: Links = set()
        for text, hypothesis in word_links:
            ours, theirs = self.text_tokens[text], self.hypothesis_tokens[hypothesis]
            links.update(zip(ours, theirs, strict=False))
        return links

    def word_links(self) -> Links:
        """The gold links between our words. Of a hyphenated token, only the shared part is linked."""
        text, hypothesis = tokens.words(self.pair.text.lower()), tokens.words(self.pair.hypothesis.lower())
        links: Links = set()
        for source, target in self.links:
            block = {
                (t, h)
                for t, ours in enumerate(self.text_tokens)
                if source in ours
                for h, theirs in enumerate(self.hypothesis_tokens)
                if target in theirs
            }
            links |= {(t, h) for t, h in block if text[t] == hypothesis[h]} or block
        return links


class Figures(NamedTuple):
    precision: float
    recall: float

    @property
    def f1(self) -> float:
        return 2 * self.precision * self.recall / (self.precision + self.recall)


def _untokenised(parts: list[str]) -> tuple[str, list[list[int]]]:
    string = ""
    owners: list[int] = []
    for number, part in enumerate(parts):
        piece = part if part in _CLITICS or not string else f" {part}"
        string += piece
        owners += [number] * len(piece)
    return string, [sorted(set(owners[start:end])) for start, end in tokens.spans(string)]


def _is_word(token: str) -> bool:
    return any(map(str.isalnum, token))


def load(split: str) -> list[Gold]:
    path = datasets.fetch(f"msr-rte2-align/converted/RTE2_{split}_M.align.json")
    golds = []
    for record in json.loads(path.read_bytes()):
        source, target = ([_BRACKETS.get(t, t) for t in record[key].split()] for key in ("source", "target"))
        ends = (map(int, link.split("-")) for link in record["sureAlign"].split())
        links = {(t, h) for t, h in ends if _is_word(source[t]) and _is_word(target[h])}
        (text, text_tokens), (hypothesis, hypothesis_tokens) = _untokenised(source), _untokenised(target)
        golds.append(Gold(Pair(text, hypothesis, record["id"]), links, text_tokens, hypothesis_tokens))
    return golds


def figures(golds: Sequence[Gold], word_links: Iterable[Iterable[tuple[int, int]]]) -> Figures:
    """A pair with no links, found or gold, scores 0 on the measure that would divide by them."""
    precisions, recalls = [], []
    for gold, links in zip(golds, word_links, strict=True):
        found = gold.token_links(links)
        right = len(found & gold.links)
        precisions.append(right / max(len(found), 1))
        recalls.append(right / max(len(gold.links), 1))
    return Figures(fmean(precisions), fmean(recalls))
