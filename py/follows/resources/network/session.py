"""Running the graph with ONNX Runtime, outside the browser. The page has its own runtime for the same graph."""

import os

import numpy as np

from follows.resources.network import ModelUnavailableError
from follows.resources.network.shape import Floats
from follows.resources.network.store import GRAPH, Inputs, Store


class Session:
    def __init__(self, store: Store) -> None:
        try:
            import onnxruntime
        except ImportError as error:
            raise ModelUnavailableError(f"The neural method needs ONNX Runtime ({error}).") from error

        options = onnxruntime.SessionOptions()
        threads = os.environ.get("OMP_NUM_THREADS", "")
        options.intra_op_num_threads = int(threads) if threads.isdecimal() else 0  # 0 is one for each core
        # Its plans are for one length of input, and pairs have every length.
        options.enable_mem_pattern = False
        files = [np.frombuffer(store.inflated(name), np.uint8) for name in store.weight_files]
        options.add_external_initializers_from_files_in_memory(
            store.weight_files, files, list(map(len, files))
        )
        self._session = onnxruntime.InferenceSession(store.inflated(GRAPH), options, ["CPUExecutionProvider"])

    def logits(self, inputs: Inputs) -> Floats:
        logits: Floats = self._session.run(None, inputs._asdict())[0][0]
        return logits
