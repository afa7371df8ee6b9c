"""DeBERTa-v3 (He, Gao and Chen, 2021) with a classifier on its first token, as an ONNX graph for one pair.

Four departures from `transformers` save work and change no result. The tokens' embeddings are an input, so
the table of words stays outside. Positions are projected once, by a prelude whose outputs the graph reads as
files of weights; the runtime's own folding of constants would take 300 MB for it. Only the distances that
occur are multiplied out. The last layer works out only the first token, which is all the classifier reads.
"""

import numpy as np
from onnx import TensorProto
from onnx.helper import make_tensor_value_info

from follows.resources.network.nodes import MICROSOFT, Nodes, Weights
from follows.resources.network.shape import Shape
from follows.resources.network.store import GRAPH, PRELUDE

# Grids on which the sums of products stay within a float's 24 bits.
_HEAD_BITS, _POSITION_BITS = 6, 8


def graph_files(shape: Shape, width: int, weights: Weights) -> dict[str, bytes | bytearray]:
    """The two graphs, and the files that they take their weights from."""
    network = _Network(shape, width, weights)
    return {PRELUDE: network.prelude(), GRAPH: network.main(), **network.files}


class _Network(Nodes):
    def __init__(self, shape: Shape, width: int, weights: Weights) -> None:
        super().__init__(weights)
        self.shape, self.width, self.head_width = shape, width, width // shape.heads
        self.layers = [f"encoder.layer.{index}" for index in range(shape.layers)]

    def prelude(self) -> bytes:
        positions = self.norm(self.weight("encoder.rel_embeddings.weight"), "encoder.LayerNorm")
        positions = self.snap(positions, _POSITION_BITS)
        maps = [f"{layer}.attention.self.{role}_proj" for layer in self.layers for role in ("query", "key")]
        projected = {name: self.heads(self.linear(positions, name, in_bytes=False)) for name in maps}
        return self.graph(
            [], [self.packed(x, _HEAD_BITS, name) for name, x in projected.items()], self.packing
        )

    def main(self) -> bytes:
        x = self.norm(self.op("Add", "embeddings", self.weight("embeddings.mean")), "embeddings.LayerNorm")
        rows = self.op("Expand", "distances", self.constant([self.shape.heads, 1, 1]))
        for layer in self.layers[:-1]:
            x = self.layer(layer, x, x, rows)
        first = self.constant([0])
        x = self.layer(
            self.layers[-1], self.op("Gather", x, first), x, self.op("Gather", rows, first, axis=1)
        )
        pooled = self.gelu(self.linear(x, "pooler.dense"))
        classifier = self.weight("classifier.weight"), self.weight("classifier.bias")
        inputs = [
            make_tensor_value_info("embeddings", TensorProto.FLOAT, ["tokens", self.width]),
            make_tensor_value_info("near", TensorProto.INT32, ["rows"]),
            make_tensor_value_info("distances", TensorProto.INT32, ["tokens", "tokens"]),
        ]
        return self.graph(
            inputs, [self.op("Gemm", pooled, *classifier, transB=1, name="logits")], np.dtype(np.float32)
        )

    def layer(self, name: str, asking: str, x: str, rows: str) -> str:
        """The new state of the tokens that are `asking`, given that of all."""
        attended = self.attention(f"{name}.attention.self", asking, x, rows)
        x = self.op("Add", asking, self.linear(attended, f"{name}.attention.output.dense"))
        x = self.norm(x, f"{name}.attention.output.LayerNorm")
        inner = self.gelu(self.linear(x, f"{name}.intermediate.dense"))
        x = self.op("Add", x, self.linear(inner, f"{name}.output.dense"))
        return self.norm(x, f"{name}.output.LayerNorm")

    def attention(self, name: str, asking: str, x: str, rows: str) -> str:
        """Disentangled attention: content to content, content to position and position to content."""
        queries = self.heads(self.linear(asking, f"{name}.query_proj"))
        keys, values = (self.heads(self.linear(x, f"{name}.{role}_proj")) for role in ("key", "value"))
        position_queries, position_keys = (self.positions(f"{name}.{role}_proj") for role in ("query", "key"))
        to_position = self.op("GatherElements", self.scores(queries, position_keys), rows, axis=2)
        from_position = self.op("GatherElements", self.scores(position_queries, keys), rows, axis=1)
        scores = self.op("Add", self.op("Add", self.scores(queries, keys), to_position), from_position)
        by_token = self.op("Transpose", self.op("MatMul", self.softmax(scores), values), perm=[1, 0, 2])
        return self.op("Reshape", by_token, self.constant([-1, self.width]))

    def positions(self, name: str) -> str:
        dims = self.shape.heads, 2 * self.shape.buckets, self.head_width
        near = self.op("Gather", self.external(name, self.packing, dims, file=name), "near", axis=1)
        return self.unpacked(near, _HEAD_BITS)

    def scores(self, queries: str, keys: str) -> str:
        scale = (3 * self.head_width) ** -0.5
        return self.op("FusedMatMul", queries, keys, transB=1, alpha=scale, domain=MICROSOFT)

    def heads(self, x: str) -> str:
        """Indexed by head, token and dimension."""
        dims = self.constant([-1, self.shape.heads, self.head_width])
        return self.op("Transpose", self.op("Reshape", self.snap(x, _HEAD_BITS), dims), perm=[1, 0, 2])

    def norm(self, x: str, name: str) -> str:
        gain, bias = self.weight(f"{name}.weight"), self.weight(f"{name}.bias")
        return self.layer_norm(x, gain, bias, self.shape.epsilon)
