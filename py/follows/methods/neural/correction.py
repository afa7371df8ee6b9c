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
from follows.methods.logic import attempts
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
_RULING_OUT = ("wrong_direction", "meaning_changed", "not_asserted", "withdrawn", "swapped", "number_clash")
_DOUBTING = ("limit_dropped", "other_sense", "unexplained", "unproved", "embedded", "overstated")
"""Findings of `features`. Outside a near copy, the parser is more often wrong about them than the network."""
_REARRANGED = ("swapped", "displaced", "misattributed", "overstated", "other_tense")
_UNLIKELY, _DOUBTFUL, _UNSURE = (np.log(chance / (1 - chance)) for chance in (0.2, 0.45, 0.62))
"""The ceilings, as log-odds."""


class Evidence(NamedTuple):
    """Each array has an item a pair."""

    inputs: dict[str, NDArray[Any]]
    proved: Marks
    reworded: Marks
    """The proof is one of word senses, which the network reads better than `logic` does."""
    disproved: Marks
    narrowed: Marks
    """There is no proof, but the hypothesis only adds words in a downward place."""
    ruled_out: Marks
    doubted: Marks
    brief: Marks
    """The text is short, so its parse can be trusted."""
    left_open: Marks
    """It is ruled out, and has no word that could clash with the text."""
    rearranged: Marks
    """It has the text's words in other parts, or says them of someone else. "A met B" allows "B met A"."""


def network_log_odds(logits: NDArray[np.float32]) -> Floats:
    """Of entailment, and of contradiction given that there is none."""
    follows, neutral, contradicts = logits.astype(np.float64).T
    return np.stack([follows - np.logaddexp(neutral, contradicts), contradicts - neutral], axis=1)


def evidence(batch: Batch) -> Evidence:
    found = batch.once(assess)
    likenesses = [likeness(pair, batch.resources) for pair in batch.pairs]
    one_word_apart, near_copy, scene, other_subject = np.array(likenesses).T

    def has(names: Sequence[str]) -> Marks:
        return np.asarray(np.any([found.column(name) for name in names], axis=0))

    is_complete = found.column("complete") == 1
    ruled_out = near_copy & has(_RULING_OUT) | is_complete & has(["withdrawn"])
    inputs = {
        "constant": found.column("constant"),
        "features": found.logits[:, 0],
        "coverage": found.column("coverage"),
        "number clash": found.column("number_clash"),
        "name clash": found.column("name_clash"),
        "one word apart": one_word_apart,
        "scene": scene & ~one_word_apart & ~has(["denial", "negated"]),
    }
    is_exclusive = has(["denial", "negated"]) | (found.column("exclusive") > 0)
    same_words = is_complete & ~has([*CLASHES, "negated"])
    return Evidence(
        inputs,
        has(["proved"]),
        np.array([it.only_rewords for it in batch.once(attempts)]),
        has(["contradicted"]),
        has(["right_direction"]),
        ruled_out,
        near_copy & has(_DOUBTING)
        | is_complete & has(["not_asserted", "wrong_direction", "meaning_changed"]),
        found.column("brief") > 0.5,
        same_words & ruled_out & ~has(["swapped"]),
        near_copy & same_words & has(_REARRANGED) | other_subject & ~is_exclusive,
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
    # What the network takes to follow, and is only held back, must not turn into a contradiction.
    np.minimum(contradicts, _DOUBTFUL, out=contradicts, where=found.doubted & (follows > 0))
    np.minimum(follows, np.where(found.brief, _DOUBTFUL, _UNSURE), out=follows, where=found.doubted)
    np.minimum(follows, _UNLIKELY, out=follows, where=found.ruled_out)
    np.minimum(contradicts, _UNLIKELY, out=contradicts, where=found.left_open)
    np.minimum(contradicts, _DOUBTFUL, out=contradicts, where=found.rearranged)
    np.maximum(follows, proof["follows"], out=follows, where=found.proved & ~(found.reworded & (follows < 0)))
    np.minimum(follows, -proof["follows"], out=follows, where=found.disproved)
    np.maximum(contradicts, proof["contradicts"], out=contradicts, where=found.disproved)
    return np.stack([follows, contradicts], axis=1)
