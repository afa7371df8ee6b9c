"""The numbers from which the scorer judges a possible link: the two words alone, then their context."""

import numpy as np
from numpy.typing import NDArray

from follows.methods.crossing.cells import Cells, Floats
from follows.methods.crossing.words import NOWHERE, Kind, Words
from follows.resources.lexicon.columns import Integers
from follows.resources.lexicon.relations import Relation

Cues = dict[str, Floats | NDArray[np.bool_]]

_RELATIONS = {
    "same": [Relation.SAME],
    "form": [Relation.FORM],
    "synonym": [Relation.SYNONYM],
    "derived": [Relation.DERIVED],
    "acronym": [Relation.ACRONYM],
    "wider": [Relation.HYPERNYM, Relation.PART_OF, Relation.ENTAILS],
    "narrower": [Relation.HYPONYM, Relation.HAS_PART, Relation.ENTAILED_BY],
    "opposed": [Relation.ANTONYM, Relation.SIBLING, Relation.SIMILAR],
}
_MEMBERSHIP = {name: np.isin(np.arange(len(Relation)), members) for name, members in _RELATIONS.items()}
_STEPS = ((-1, -1), (1, 1), (-2, -2), (2, 2), (-2, -1), (2, 1), (-1, -2), (1, 2))
_SIDEWAYS = ((-1, 0), (1, 0), (0, -1), (0, 1))
_CONTENT_STEPS = ((-1, -1), (1, 1), (-1, 1), (1, -1))
_WINDOW = (-2, -1, 1, 2)


def shared_letters(cells: Cells, columns: Integers, rows: Integers) -> Floats:
    """Dice's coefficient over the two words' pairs of letters."""
    ours, theirs = cells.text.bigrams[columns], cells.hypothesis.bigrams[rows]
    shared: Floats = (2 * np.bitwise_count(ours & theirs)).astype(np.float32)
    shared /= np.bitwise_count(ours) + np.bitwise_count(theirs)
    return shared


def first_guess(cells: Cells) -> Floats:
    """How alike two words are by the best of WordNet, the vectors and their letters."""
    letters = shared_letters(cells, cells.columns, cells.rows)
    content = cells.text.content[cells.columns] & cells.hypothesis.content[cells.rows]
    guess: Floats = np.maximum(cells.similarities, letters * (letters > 0.55))
    guess *= content & (guess > 0.25)
    np.maximum(
        guess,
        np.where(cells.relations > Relation.SPELLING, 0.7 * cells.strengths, cells.strengths),
        out=guess,
    )
    return guess


def _word_cues(side: Words, name: str, chosen: Integers) -> Cues:
    kinds, shares = side.kinds[chosen], side.walks.parts_of_speech[side.terms[chosen]]
    return {
        **{f"{name} {kind.name.lower()}": kinds == kind for kind in Kind if kind != Kind.PLAIN},
        f"{name} noun": shares[:, 0],
        f"{name} verb": shares[:, 1],
        f"{name} in phrase": side.in_phrase[chosen],
        f"{name} first": side.places[chosen] == 0,
        f"{name} last": side.near[1][chosen] == NOWHERE,
        f"{name} commonness": side.commonness[chosen],
    }


def pair_cues(cells: Cells, chosen: Integers) -> Cues:
    text, hypothesis = cells.text, cells.hypothesis
    columns, rows = cells.columns[chosen], cells.rows[chosen]
    relations, strengths = cells.relations[chosen], cells.strengths[chosen]
    return {
        **{name: members[relations] * strengths for name, members in _MEMBERSHIP.items()},
        "by phrase": cells.by_phrase[chosen],
        "cosine": cells.similarities[chosen],
        "shared letters": shared_letters(cells, columns, rows),
        "same beginning": text.beginnings[columns] == hypothesis.beginnings[rows],
        "same kind": text.kinds[columns] == hypothesis.kinds[rows],
        "both names": (text.kinds[columns] == Kind.CAPITALISED)
        & (hypothesis.kinds[rows] == Kind.CAPITALISED),
        "both content": text.content[columns] & hypothesis.content[rows],
        **_word_cues(text, "text", columns),
        **_word_cues(hypothesis, "hypothesis", rows),
    }


class Context:
    """A belief in each cell's link, and what it says about the cells around."""

    def __init__(self, cells: Cells, beliefs: Floats) -> None:
        self.cells = cells
        self.beliefs = np.append(beliefs, np.float32(0))
        text, hypothesis = cells.text, cells.hypothesis
        held = np.flatnonzero(beliefs)
        rows, columns, values = cells.rows[held], cells.columns[held], beliefs[held]
        self.row_best, self.row_rest = _best_and_sum(rows, values, len(hypothesis.words))
        self.column_best, self.column_rest = _best_and_sum(columns, values, len(text.words))
        # Where in the text each hypothesis word, and the hypothesis as a whole, is thought to lie.
        self.partners = np.zeros(len(self.row_best), np.float32)
        tops = values == self.row_best[rows]
        np.maximum.at(self.partners, rows[tops], text.places[columns[tops]].astype(np.float32))
        trust = np.square(self.row_best[:-1]) / self.row_rest[:-1].clip(0.1) * hypothesis.content
        total = np.bincount(hypothesis.pairs, trust)
        self.centres = (np.bincount(hypothesis.pairs, trust * self.partners[:-1]) / total.clip(0.01)).astype(
            "f"
        )
        self.coverage = (total / np.bincount(hypothesis.pairs, hypothesis.content).clip(1)).astype("f")

    def at(self, column_offsets: Integers, row_offsets: Integers) -> Floats:
        return self.beliefs.take(column_offsets + row_offsets, mode="clip")

    def diagonal(self, chosen: Integers, step: int, content: bool) -> Floats:
        """The belief in the link of the two words that are `step` words, or content words, further on."""
        cells = self.cells
        across, down = (
            side.near_content if content else side.near for side in (cells.text, cells.hypothesis)
        )
        return self.at(
            cells.column_offsets(across[step])[cells.columns[chosen]],
            cells.row_offsets(down[step])[cells.rows[chosen]],
        )

    def cues(self, chosen: Integers) -> Cues:
        cells, text, hypothesis = self.cells, self.cells.text, self.cells.hypothesis
        columns, rows, own = cells.columns[chosen], cells.rows[chosen], self.beliefs[chosen]
        across, far_across = (
            {step: cells.column_offsets(found)[columns] for step, found in near.items()}
            for near in (text.near, text.near_content)
        )
        down, far_down = (
            {step: cells.row_offsets(found)[rows] for step, found in near.items()}
            for near in (hypothesis.near, hypothesis.near_content)
        )
        places, pairs = text.places[columns].astype(np.float32), hypothesis.pairs[rows]
        window = [np.maximum.reduce([self.at(far_across[t], far_down[h]) for t in _WINDOW]) for h in _WINDOW]
        cues: Cues = {
            "belief": own,
            "behind row's best": self.row_best[rows] - own,
            "behind column's best": self.column_best[columns] - own,
            "rest of row": (self.row_rest[rows] - own).clip(max=2),
            "rest of column": (self.column_rest[columns] - own).clip(max=2),
            "near centre": _nearness(places - self.centres[pairs], 8),
            "coverage": self.coverage[pairs],
            "window before": window[0] / 2 + window[1],
            "window after": window[2] + window[3] / 2,
            **{f"step {t} {h}": self.at(across[t], down[h]) for t, h in (*_STEPS, *_SIDEWAYS)},
            **{f"content step {t} {h}": self.at(far_across[t], far_down[h]) for t, h in _CONTENT_STEPS},
        }
        for step in (-1, 1):
            neighbours = hypothesis.near_content[step][rows]
            distances = self.partners.take(neighbours, mode="clip") - places
            pull = self.row_best.take(neighbours, mode="clip") * _nearness(distances, 4)
            cues[f"pull {step} in order"] = pull * (distances * step > 0)
            cues[f"pull {step} crossed"] = pull * (distances * step < 0)
            cues[f"text {step} linked"] = self.column_best.take(text.near[step][columns], mode="clip")
            cues[f"hypothesis {step} linked"] = self.row_best.take(hypothesis.near[step][rows], mode="clip")
        return cues


def _nearness(distances: Floats, scale: int) -> Floats:
    nearness: Floats = scale / (scale + np.abs(distances))
    return nearness


def _best_and_sum(groups: Integers, values: Floats, size: int) -> tuple[Floats, Floats]:
    """Both end with a zero, for NOWHERE."""
    best = np.zeros(size + 1, np.float32)
    np.maximum.at(best, groups, values)
    return best, np.bincount(groups, values, size + 1).astype(np.float32)


def candidates(cells: Cells, guess: Floats) -> Integers:
    """The cells worth scoring: words that are alike, and unlike words beside a likely link."""
    text, hypothesis = cells.text, cells.hypothesis
    likely = np.flatnonzero((guess >= 0.6) & hypothesis.content[cells.rows])
    columns, rows = cells.columns[likely], cells.rows[likely]
    beside = np.zeros(len(guess) + 1, np.bool_)
    for across, down, steps in (
        (text.near, hypothesis.near, (*_STEPS[:4], *_SIDEWAYS)),
        (text.near_content, hypothesis.near_content, _CONTENT_STEPS[:2]),
    ):
        for t, h in steps:
            places = cells.column_offsets(across[t][columns]) + cells.row_offsets(down[h][rows])
            beside[places.clip(max=len(guess))] = True
    return np.flatnonzero((guess > 0) | beside[:-1])
