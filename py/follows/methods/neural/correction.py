"""What is made of the network's logits: two small regressions, held within what `logic` can show.

The network calls any two unrelated sentences a contradiction, which the regressions mend. It is also worse
than chance under "no", "every" and "if". The pairs that people write seldom set such a trap, so no fit would
outweigh it. Instead a proof puts a floor under the chance of entailment, and an objection a ceiling.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from follows.methods.batch import Batch
from follows.methods.features import assess
from follows.methods.features.classifier import CLASHES, Floats
from follows.methods.logic import outcomes
from follows.methods.neural.likeness import likeness

Marks = NDArray[np.bool_]
Weights = Mapping[str, Mapping[str, float]]
"""By stage and input."""

STAGES = {
    "follows": ("constant", "network", "features", "number clash", "name clash"),
    "contradicts": (
        "constant",
        "network",
        "coverage",
        "one word apart",
        "scene",
        "number clash",
        "name clash",
    ),
}
OBJECTIONS = {"wrong_direction", "meaning_changed", "not_asserted", "withdrawn"}
"""Of `logic`, which names one only where nothing else stands in the way of a proof."""
_IN_A_NEAR_COPY = ("wrong_direction", "meaning_changed", "not_asserted", "swapped", "number_clash")
"""Findings of `features`. Elsewhere the parser is more often wrong about them than the network is."""
_REARRANGED = ("swapped", "displaced", "misattributed", "overstated", "other_tense")
_UNLIKELY, _UNSURE = np.log(0.2 / 0.8), np.log(0.45 / 0.55)
"""The two ceilings, as log-odds."""


class Evidence(NamedTuple):
    """Each array has an item a pair."""

    inputs: dict[str, NDArray[Any]]
    proved: Marks
    disproved: Marks
    narrowed: Marks
    """There is no proof, but the hypothesis only adds words in a downward place."""
    doubted: Marks
    left_open: Marks
    """It is doubted, and has no word that could clash with the text."""
    rearranged: Marks
    """It has the text's words in other parts. "A beat B" rules out "B beat A", but "A met B" does not."""


def network_log_odds(logits: NDArray[np.float32]) -> Floats:
    """Of entailment, and of contradiction given that there is none."""
    follows, neutral, contradicts = logits.astype(np.float64).T
    return np.stack([follows - np.logaddexp(neutral, contradicts), contradicts - neutral], axis=1)


def evidence(batch: Batch) -> Evidence:
    found = batch.once(assess)
    signals = [{signal.kind for signal in outcome.signals} for outcome in batch.once(outcomes)]
    one_word_apart, near_copy, scene = np.array([likeness(pair, batch.resources) for pair in batch.pairs]).T

    def has(names: Sequence[str]) -> Marks:
        return np.asarray(np.any([found.column(name) for name in names], axis=0))

    doubted = np.array([bool(kinds & OBJECTIONS) for kinds in signals]) | near_copy & has(_IN_A_NEAR_COPY)
    inputs = {
        "constant": found.column("constant"),
        "features": found.logits[:, 0],
        "coverage": found.column("coverage"),
        "number clash": found.column("number_clash"),
        "name clash": found.column("name_clash"),
        "one word apart": one_word_apart,
        "scene": scene & ~one_word_apart & ~has(["denial", "negated"]),
    }
    same_words = (found.column("complete") == 1) & ~has([*CLASHES, "negated"])
    return Evidence(
        inputs,
        has(["proved"]),
        has(["contradicted"]),
        np.array(["right_direction" in kinds for kinds in signals]),
        doubted,
        same_words & doubted & ~has(["swapped"]),
        same_words & near_copy & has(_REARRANGED),
    )


def design(stage: str, network: Floats, found: Evidence) -> Floats:
    inputs = found.inputs | {"network": network[:, list(STAGES).index(stage)]}
    return np.column_stack([inputs[name] for name in STAGES[stage]])


def corrected(weights: Weights, network: Floats, found: Evidence) -> Floats:
    """Log-odds, laid out as `network_log_odds` gives them."""
    follows, contradicts = (
        design(stage, network, found) @ [weights[stage][name] for name in names]
        for stage, names in STAGES.items()
    )
    proof = weights["proofs"]
    # Later bounds win.
    np.maximum(follows, found.inputs["features"], out=follows, where=found.narrowed)
    np.minimum(follows, _UNLIKELY, out=follows, where=found.doubted)
    np.minimum(contradicts, _UNLIKELY, out=contradicts, where=found.left_open)
    np.minimum(contradicts, _UNSURE, out=contradicts, where=found.rearranged)
    np.maximum(follows, proof["follows"], out=follows, where=found.proved)
    np.minimum(follows, -proof["follows"], out=follows, where=found.disproved)
    np.maximum(contradicts, proof["contradicts"], out=contradicts, where=found.disproved)
    return np.stack([follows, contradicts], axis=1)
