"""More sentences to learn from, parsed by a network that is too large to ship.

The treebank has few captions and little news. So the same parser is first trained with the lower layers of
the pretrained network as a further input, and then parses sentences of the development sets.
"""

from collections.abc import Sequence
from itertools import accumulate
from random import Random

import numpy as np
import onnx
import torch
from torch import Tensor

from follows import datasets
from follows.resources import Resources
from follows.resources.network.session import Session
from follows.resources.network.store import GRAPH, Store
from follows.resources.network.tokenizer import SEPARATOR, START, UNKNOWN
from follows.syntax.cutting import cut
from follows.text.sentences import sentence_spans
from follows.text.spelling import straight

_LAYERS, _LONGEST = 7, 60
_WORDS = {
    "new-protocols": 400_000,
    "snli-dev": 90_000,
    "counterfactual-snli": 40_000,
    "ragtruth-dev": 100_000,
    "wice-dev": 70_000,
}
"""The most that are taken from each set. RTE is left out, so that its parses stay those of unseen text."""


class _LowerLayers(Store):
    """The network's graph, cut off where it knows most about syntax."""

    def inflated(self, name: str) -> bytes:
        if name != GRAPH:
            return super().inflated(name)
        model = onnx.load_from_string(super().inflated(name))
        nodes, bias = model.graph.node, f"encoder.layer.{_LAYERS - 1}.output.LayerNorm.bias"
        start = next(at for at, it in enumerate(nodes) if bias in it.input)
        end = next(at for at in range(start + 1, len(nodes)) if nodes[at].op_type == "Cast")
        del nodes[end + 1 :]
        nodes.append(onnx.helper.make_node("Constant", [], ["outer"], value_ints=[0]))
        nodes.append(onnx.helper.make_node("Unsqueeze", [nodes[end].output[0], "outer"], ["logits"]))
        used = {name for it in nodes for name in it.input}
        for unused in [it for it in model.graph.initializer if it.name not in used]:
            model.graph.initializer.remove(unused)
        model.graph.output[0].type.tensor_type.ClearField("shape")
        return bytes(model.SerializeToString())


class Context:
    """For each word of a sentence, the mean state of its pieces."""

    def __init__(self, resources: Resources) -> None:
        self._store = _LowerLayers(lambda name: resources.read(f"neural/{name}"))
        self._session = Session(self._store)

    def __call__(self, words: Sequence[str]) -> Tensor:
        pieces = [self._store.tokenizer.encode(word) or [UNKNOWN] for word in words]
        ids = [START, *(piece for word in pieces for piece in word), SEPARATOR]
        states, sizes = self._session.logits(self._store.inputs(ids))[1:-1], list(map(len, pieces))
        sums = np.add.reduceat(states, [0, *accumulate(sizes[:-1])])
        return torch.from_numpy(sums / np.array(sizes)[:, None]).half()


def unparsed_sentences(random: Random) -> list[list[str]]:
    found: list[list[str]] = []
    for name, most in _WORDS.items():
        texts = dict.fromkeys(side for pair in datasets.load(name) for side in pair[:2])
        cuts = (cut(text, span) for text in texts for span in sentence_spans(text))
        distinct = dict.fromkeys(tuple(straight(it.text) for it in tokens) for tokens in cuts)
        sentences = [list(it) for it in distinct if 2 < len(it) <= _LONGEST and it[-1] in '.?!"']
        random.shuffle(sentences)
        totals = accumulate(map(len, sentences))
        found += [it for it, total in zip(sentences, totals, strict=True) if total <= most]
    return found
