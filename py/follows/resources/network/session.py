"""Running the graph with ONNX Runtime outside the browser, as web/src/python/network/ does inside it."""

import os
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from follows.resources.network import ModelUnavailableError
from follows.resources.network.shape import Floats
from follows.resources.network.store import GRAPH, PRELUDE, Inputs, Store


class Session:
    def __init__(self, store: Store) -> None:
        files = {name: np.frombuffer(store.inflated(name), np.uint8) for name in store.weight_files}
        prelude = _opened(store.inflated(PRELUDE), files)
        for output, values in zip(prelude.get_outputs(), prelude.run(None, {}), strict=True):
            files[output.name] = values.ravel().view(np.uint8)
        self._session = _opened(store.inflated(GRAPH), files)

    def logits(self, inputs: Inputs) -> Floats:
        logits: Floats = self._session.run(None, inputs._asdict())[0][0]
        return logits


def _opened(graph: bytes, files: Mapping[str, NDArray[np.uint8]]) -> Any:
    try:
        import onnxruntime
    except ImportError as error:
        raise ModelUnavailableError(f"The neural method needs ONNX Runtime ({error}).") from error

    options = onnxruntime.SessionOptions()
    threads = os.environ.get("OMP_NUM_THREADS", "")
    options.intra_op_num_threads = int(threads) if threads.isdecimal() else 0  # 0 is one for each core
    # Fused nodes could round differently, and a plan of memory holds for one length of pair only.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.enable_mem_pattern = False
    contents = list(files.values())
    options.add_external_initializers_from_files_in_memory(list(files), contents, list(map(len, contents)))
    return onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
