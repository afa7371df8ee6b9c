"""DeBERTa-v3 (He, Gao and Chen, 2021) with a classifier on its first token, as an ONNX graph for one pair.

Three departures from `transformers` save work and change no result. The tokens' embeddings and distances
are inputs, so the table of words stays outside. Only the distances that occur are multiplied out. The last
layer works out only the first token, which is all that the classifier reads.

With rounded weights, the large products are in 8 bits. That would let the last bit of any float tip a
rounding, and the verdict's probability would differ by up to 0.2 from one processor to the next. So every
step is made exact: a sum's terms and a function's argument and value lie on a coarse grid (`snap`), and
the rest is taken in double precision. The page and the library then give the same logits.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper

from follows.resources.network.shape import Floats, Shape
from follows.resources.network.store import ENDS, layer_file

_OPSETS = {"": 17, "com.microsoft": 1}
_IR_VERSION = 8
_ALIGNMENT = 64

# Bits after the binary point. Sums of products stay within a float's 24 bits, and no value of exp or GELU on
# its grid is so near to halfway between two points that their implementations could round it apart.
ARGUMENT_BITS, EXP_BITS, GELU_BITS = 6, 13, 8
_HEAD_BITS, _SHARE_BITS, _POSITION_BITS = 6, 13, 8


class Rounded(NamedTuple):
    """A matrix as 8-bit codes, with one scale a row."""

    codes: NDArray[np.int8]
    scales: Floats


Weights = Mapping[str, NDArray[Any] | Rounded]
"""Tensors under the names that `transformers` gives them. Beside a linear map's "weight" there may be
"outliers", the columns that were left out of it to stay floats, and "columns", which says where they belong."""


def build(shape: Shape, width: int, weights: Weights) -> tuple[bytes, dict[str, bytearray]]:
    """The graph, and by name the files that it takes its weights from."""
    net = _Network(shape, width, weights)
    x = net.norm(net.op("Add", "embeddings", net.weight("embeddings.mean")), "embeddings.LayerNorm")
    positions = net.norm(net.as_floats("encoder.rel_embeddings.weight"), "encoder.LayerNorm")
    positions = net.snap(positions, _POSITION_BITS)
    rows = net.op("Expand", "distances", net.constant([shape.heads, 1, 1]))
    for index in range(shape.layers):
        x = net.layer(f"encoder.layer.{index}", x, positions, rows, first_only=index == shape.layers - 1)
    pooled = net.gelu(net.linear(x, "pooler.dense"))
    net.nodes.append(helper.make_node("Identity", [net.float_linear(pooled, "classifier")], ["logits"]))

    describe = helper.make_tensor_value_info
    inputs = [
        describe("embeddings", TensorProto.FLOAT, ["tokens", width]),
        describe("near", TensorProto.INT32, ["rows"]),  # the rows of the position table that the pair needs
        describe("distances", TensorProto.INT32, ["tokens", "tokens"]),  # places in `near`
    ]
    outputs = [describe("logits", TensorProto.FLOAT, [1, 3])]
    graph = helper.make_graph(net.nodes, "deberta", inputs, outputs, list(net.tensors.values()))
    opsets = [helper.make_opsetid(*opset) for opset in _OPSETS.items()]
    return helper.make_model(
        graph, opset_imports=opsets, ir_version=_IR_VERSION
    ).SerializeToString(), net.files


class _Network:
    """Each method adds nodes and returns the name of their result."""

    def __init__(self, shape: Shape, width: int, weights: Weights) -> None:
        self.shape, self.width, self.weights = shape, width, weights
        self.is_rounded = any(isinstance(tensor, Rounded) for tensor in weights.values())
        self.nodes: list[NodeProto] = []
        self.tensors: dict[str, TensorProto] = {}
        self.files: dict[str, bytearray] = {}
        self._bytes_of: dict[str, tuple[str, str]] = {}

    def layer(self, name: str, x: str, positions: str, rows: str, first_only: bool) -> str:
        asking, rows = (self.first(x, 0), self.first(rows, 1)) if first_only else (x, rows)
        attended = self.attention(f"{name}.attention.self", asking, x, positions, rows)
        x = self.op("Add", asking, self.linear(attended, f"{name}.attention.output.dense"))
        x = self.norm(x, f"{name}.attention.output.LayerNorm")
        inner = self.gelu(self.linear(x, f"{name}.intermediate.dense"))
        x = self.op("Add", x, self.linear(inner, f"{name}.output.dense"))
        return self.norm(x, f"{name}.output.LayerNorm")

    def attention(self, name: str, asking: str, x: str, positions: str, rows: str) -> str:
        """Disentangled attention: content to content, content to position and position to content."""
        queries = self.heads(self.linear(asking, f"{name}.query_proj"))
        keys, values = (self.heads(self.linear(x, f"{name}.{role}_proj")) for role in ("key", "value"))
        # The projections depend on no input, so the runtime works them out once, as it loads the graph.
        position_queries, position_keys = (
            self.op("Gather", self.heads(self.float_linear(positions, f"{name}.{role}_proj")), "near", axis=1)
            for role in ("query", "key")
        )
        to_position = self.op("GatherElements", self.scores(queries, position_keys), rows, axis=2)
        from_position = self.op("GatherElements", self.scores(position_queries, keys), rows, axis=1)
        scores = self.op("Add", self.op("Add", self.scores(queries, keys), to_position), from_position)
        attended = self.op("MatMul", self.softmax(scores), values)
        by_token = self.op("Transpose", attended, perm=[1, 0, 2])
        return self.op("Reshape", by_token, self.constant([-1, self.width]))

    def scores(self, queries: str, keys: str) -> str:
        scale = (3 * self.width / self.shape.heads) ** -0.5
        return self.op("FusedMatMul", queries, keys, transB=1, alpha=scale, domain="com.microsoft")

    def softmax(self, scores: str) -> str:
        if not self.is_rounded:
            return self.op("Softmax", scores)
        # Taking away the greatest also takes away what was added.
        scores = self.op("Add", scores, self.rounder(ARGUMENT_BITS))
        odds = self.snap(self.op("Exp", self.op("Sub", scores, self.op("GlobalMaxPool", scores))), EXP_BITS)
        total = self.op("ReduceSum", odds, self.constant([2]))
        return self.snap(self.op("Div", odds, total), _SHARE_BITS)

    def heads(self, x: str) -> str:
        """Indexed by head, token and dimension."""
        x = self.snap(x, _HEAD_BITS)
        split = self.op("Reshape", x, self.constant([-1, self.shape.heads, self.width // self.shape.heads]))
        return self.op("Transpose", split, perm=[1, 0, 2])

    def linear(self, x: str, name: str) -> str:
        if not self.is_rounded:
            return self.float_linear(x, name)
        codes, largest = self.as_bytes(x)
        weights, scales = self.rounded(f"{name}.weight")
        operands = codes, weights, self.step, scales, self.zero
        product = self.op("MatMulIntegerToFloat", *operands, domain="com.microsoft")
        return self.completed(self.op("Mul", product, largest), x, name)

    def completed(self, product: str, x: str, name: str) -> str:
        """A rounded matrix's product with `x`, plus that of its outliers and the bias."""
        if f"{name}.outliers" in self.weights:
            inputs = self.op("Gather", x, self.weight(f"{name}.columns"), axis=1)
            product = self.op(
                "Add", product, self.precisely("MatMul", inputs, self.weight(f"{name}.outliers"))
            )
        return self.op("Add", product, self.weight(f"{name}.bias"))

    def as_bytes(self, x: str) -> tuple[str, str]:
        """Each token in 8 bits, as shares of its own largest value. One scale for all would lose 7 points."""
        if x not in self._bytes_of:
            largest = self.op("ReduceMax", self.op("Abs", x), axes=[1])
            codes = self.op("QuantizeLinear", self.op("Div", x, largest), self.step, self.zero)
            self._bytes_of[x] = codes, largest
        return self._bytes_of[x]

    @property
    def step(self) -> str:
        return self.constant(np.float32(1 / 127))

    @property
    def zero(self) -> str:
        return self.constant(np.uint8(128))

    def float_linear(self, x: str, name: str) -> str:
        matrix = f"{name}.weight"
        if not isinstance(self.weights[matrix], Rounded):
            return self.op("Gemm", x, self.weight(matrix), self.weight(f"{name}.bias"), transB=1)
        codes, scales = self.rounded(matrix)
        product = self.op("MatMul", x, self.op("Cast", codes, to=TensorProto.FLOAT))
        return self.completed(self.op("Mul", product, scales), x, name)

    def norm(self, x: str, name: str) -> str:
        operands = x, self.weight(f"{name}.weight"), self.weight(f"{name}.bias")
        return self.precisely("LayerNormalization", *operands, epsilon=self.shape.epsilon)

    def precisely(self, kind: str, *inputs: str, **attributes: Any) -> str:
        if not self.is_rounded:
            return self.op(kind, *inputs, **attributes)
        doubles = [self.op("Cast", operand, to=TensorProto.DOUBLE) for operand in inputs]
        return self.op("Cast", self.op(kind, *doubles, **attributes), to=TensorProto.FLOAT)

    def gelu(self, x: str) -> str:
        return self.snap(self.op("Gelu", self.snap(x, ARGUMENT_BITS), domain="com.microsoft"), GELU_BITS)

    def snap(self, x: str, bits: int) -> str:
        """To the nearest multiple of 2**-bits. A float as large as the rounder has no room for less."""
        if not self.is_rounded:
            return x
        return self.op("Sub", self.op("Add", x, self.rounder(bits)), self.rounder(bits))

    def rounder(self, bits: int) -> str:
        return self.constant(np.float32(1.5 * 2 ** (23 - bits)))

    def first(self, x: str, axis: int) -> str:
        return self.op("Gather", x, self.constant([0]), axis=axis)

    def as_floats(self, name: str) -> str:
        if not isinstance(self.weights[name], Rounded):
            return self.weight(name)
        codes, scales = self.rounded(name)
        return self.op("Transpose", self.op("Mul", self.op("Cast", codes, to=TensorProto.FLOAT), scales))

    def rounded(self, name: str) -> tuple[str, str]:
        """The codes, with one column for each output, and the columns' scales."""
        codes, scales = self.weights[name]
        return self.stored(name, codes.T), self.stored(f"{name}.scales", scales)

    def weight(self, name: str) -> str:
        return self.stored(name, np.asarray(self.weights[name]))

    def stored(self, name: str, array: NDArray[Any]) -> str:
        if name not in self.tensors:
            location = layer_file(int(name.split(".")[2])) if name.startswith("encoder.layer.") else ENDS
            file = self.files.setdefault(location, bytearray())
            file += bytes(-len(file) % _ALIGNMENT)
            kind = helper.np_dtype_to_tensor_dtype(array.dtype)
            tensor = TensorProto(
                name=name, data_type=kind, dims=array.shape, data_location=TensorProto.EXTERNAL
            )
            for key, value in {"location": location, "offset": len(file), "length": array.nbytes}.items():
                tensor.external_data.add(key=key, value=str(value))
            file += array.tobytes()
            self.tensors[name] = tensor
        return name

    def constant(self, value: list[int] | np.generic) -> str:
        name = str(value)
        self.tensors[name] = numpy_helper.from_array(np.array(value), name)
        return name

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        name = f"{kind}.{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, inputs, [name], **attributes))
        return name
