"""Writing ONNX graphs: nodes, weights in files of their own, and arithmetic in 8 bits that is exact.

A product in 8 bits lets the last bit of any float tip a rounding, so that a verdict's probability would
differ by as much as 0.2 from one processor to the next. Here every step is exact instead: the terms of a sum,
and a function's argument and value, lie on a coarse grid, and the rest is done in double precision.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, ValueInfoProto, helper, numpy_helper

from follows.resources.network.shape import Floats
from follows.resources.network.store import ENDS, layer_file

MICROSOFT = "com.microsoft"
_OPSETS = {"": 17, MICROSOFT: 1}
_IR_VERSION = 8
_ALIGNMENT = 64

# Bits after the binary point. On these grids, no value of exp or GELU is so near to halfway between two
# points that their implementations could round it apart.
ARGUMENT_BITS, EXP_BITS, GELU_BITS = 6, 13, 8


class Rounded(NamedTuple):
    """A matrix as 8-bit codes, with one scale a row."""

    codes: NDArray[np.int8]
    scales: Floats


Weights = Mapping[str, NDArray[Any] | Rounded]
"""Tensors under the names that `transformers` gives them. Beside a linear map's "weight" there may be
"outliers", the columns that were left out of it to stay floats, and "columns", which says where they were."""


class Nodes:
    """Each method adds nodes and returns the name of their result. With float weights nothing is rounded."""

    def __init__(self, weights: Weights) -> None:
        self.files: dict[str, bytearray] = {}
        self._weights = weights
        self._is_rounded = any(isinstance(tensor, Rounded) for tensor in weights.values())
        self.packing: np.dtype[Any] = np.dtype(np.int16 if self._is_rounded else np.float32)
        self._nodes: list[NodeProto] = []
        self._tensors: dict[str, TensorProto] = {}
        self._as_bytes = cache(self._quantised)

    def linear(self, x: str, name: str, in_bytes: bool = True) -> str:
        """Without `in_bytes`, the product is of floats, and `x` must be on a grid."""
        if not self._is_rounded:
            return self.op("Gemm", x, self.weight(f"{name}.weight"), self.weight(f"{name}.bias"), transB=1)
        codes, scales = self._rounded(f"{name}.weight")
        if in_bytes:
            shares, step, zero, largest = self._as_bytes(x)
            product = self.op("MatMulIntegerToFloat", shares, codes, step, scales, zero, domain=MICROSOFT)
            product = self.op("Mul", product, largest)
        else:
            product = self.op(
                "Mul", self.op("MatMul", x, self.op("Cast", codes, to=TensorProto.FLOAT)), scales
            )
        if f"{name}.outliers" in self._weights:
            product = self.op("Add", product, self._outliers(x, name))
        return self.op("Add", product, self.weight(f"{name}.bias"))

    def _outliers(self, x: str, name: str) -> str:
        inputs = self.op("Gather", x, self.weight(f"{name}.columns"), axis=1)
        outliers = self.weight(f"{name}.outliers")
        if len(self._weights[f"{name}.columns"]) == 1:  # no sum, so floats are exact, and far quicker
            return self.op("Mul", inputs, outliers)
        return self.precisely("MatMul", inputs, outliers)

    def _quantised(self, x: str) -> tuple[str, str, str, str]:
        """Each token in 8 bits, as shares of its own largest value. One scale for all loses 7 points."""
        largest = self.op("ReduceMax", self.op("Abs", x), axes=[1])
        step, zero = self.constant(np.float32(1 / 127)), self.constant(np.uint8(128))
        return self.op("QuantizeLinear", self.op("Div", x, largest), step, zero), step, zero, largest

    def softmax(self, scores: str) -> str:
        if not self._is_rounded:
            return self.op("Softmax", scores)
        # Taking away the greatest also takes away the rounder.
        scores = self.op("Add", scores, self._rounder(ARGUMENT_BITS))
        odds = self.snap(self.op("Exp", self.op("Sub", scores, self.op("GlobalMaxPool", scores))), EXP_BITS)
        return self.snap(self.op("Div", odds, self.op("ReduceSum", odds, self.constant([2]))), EXP_BITS)

    def gelu(self, x: str) -> str:
        return self.snap(self.op("Gelu", self.snap(x, ARGUMENT_BITS), domain=MICROSOFT), GELU_BITS)

    def layer_norm(self, x: str, gain: str, bias: str, epsilon: float) -> str:
        if not self._is_rounded:
            return self.op("LayerNormalization", x, gain, bias, epsilon=epsilon)
        # Spelled out, since the runtime's own takes three times as long on doubles.
        x, gain, bias = (self.op("Cast", operand, to=TensorProto.DOUBLE) for operand in (x, gain, bias))
        centred = self.op("Sub", x, self.op("ReduceMean", x, axes=[1]))
        variance = self.op("ReduceMean", self.op("Mul", centred, centred), axes=[1])
        spread = self.op("Sqrt", self.op("Add", variance, self.constant(np.float64(np.float32(epsilon)))))
        scaled = self.op("Mul", self.op("Div", centred, spread), gain)
        return self.op("Cast", self.op("Add", scaled, bias), to=TensorProto.FLOAT)

    def packed(self, x: str, bits: int, name: str) -> str:
        """Values on a grid as whole numbers of 16 bits, which halves their memory."""
        if not self._is_rounded:
            return self.op("Identity", x, name=name)
        return self.op(
            "Cast", self.op("Mul", x, self.constant(np.float32(2**bits))), to=TensorProto.INT16, name=name
        )

    def unpacked(self, x: str, bits: int) -> str:
        if not self._is_rounded:
            return x
        return self.op("Mul", self.op("Cast", x, to=TensorProto.FLOAT), self.constant(np.float32(2**-bits)))

    def snap(self, x: str, bits: int) -> str:
        """To the nearest multiple of 2**-bits. A float as large as the rounder has no room for less."""
        if not self._is_rounded:
            return x
        return self.op("Sub", self.op("Add", x, self._rounder(bits)), self._rounder(bits))

    def _rounder(self, bits: int) -> str:
        return self.constant(np.float32(1.5 * 2 ** (23 - bits)))

    def precisely(self, kind: str, *inputs: str, **attributes: Any) -> str:
        if not self._is_rounded:
            return self.op(kind, *inputs, **attributes)
        doubles = [self.op("Cast", operand, to=TensorProto.DOUBLE) for operand in inputs]
        return self.op("Cast", self.op(kind, *doubles, **attributes), to=TensorProto.FLOAT)

    def op(self, kind: str, *inputs: str, name: str = "", **attributes: Any) -> str:
        name = name or f"{kind}.{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, inputs, [name], **attributes))
        return name

    def constant(self, value: list[int] | np.generic) -> str:
        name = str(value)
        self._tensors[name] = numpy_helper.from_array(np.array(value), name)
        return name

    def weight(self, name: str) -> str:
        """As floats, however it is stored."""
        tensor = self._weights[name]
        if not isinstance(tensor, Rounded):
            return self._stored(name, tensor)
        codes, scales = self._rounded(name)
        return self.op("Transpose", self.op("Mul", self.op("Cast", codes, to=TensorProto.FLOAT), scales))

    def _rounded(self, name: str) -> tuple[str, str]:
        """The codes, with one column for each output, and the columns' scales."""
        codes, scales = self._weights[name]
        return self._stored(name, codes.T), self._stored(f"{name}.scales", scales)

    def _stored(self, name: str, array: NDArray[Any]) -> str:
        if name not in self._tensors:
            location = layer_file(int(name.split(".")[2])) if name.startswith("encoder.layer.") else ENDS
            file = self.files.setdefault(location, bytearray())
            file += bytes(-len(file) % _ALIGNMENT)
            self.external(name, array.dtype, array.shape, location, len(file))
            file += array.tobytes()
        return name

    def external(
        self, name: str, kind: np.dtype[Any], dims: Sequence[int], file: str, offset: int = 0
    ) -> str:
        tensor = TensorProto(name=name, data_type=helper.np_dtype_to_tensor_dtype(kind), dims=dims)
        tensor.data_location = TensorProto.EXTERNAL
        for key, value in {
            "location": file,
            "offset": offset,
            "length": np.prod(dims) * kind.itemsize,
        }.items():
            tensor.external_data.add(key=key, value=str(value))
        self._tensors[name] = tensor
        return name

    def graph(self, inputs: Sequence[ValueInfoProto], outputs: Sequence[str], kind: np.dtype[Any]) -> bytes:
        """A model of the nodes that were added since the last one."""
        nodes, self._nodes = self._nodes, []
        used = {name for node in nodes for name in node.input}
        tensors = [tensor for name, tensor in self._tensors.items() if name in used]
        results = [
            helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(kind), None)
            for name in outputs
        ]
        graph = helper.make_graph(nodes, "follows", inputs, results, tensors)
        opsets = [helper.make_opsetid(*opset) for opset in _OPSETS.items()]
        model: bytes = helper.make_model(
            graph, opset_imports=opsets, ir_version=_IR_VERSION
        ).SerializeToString()
        return model
