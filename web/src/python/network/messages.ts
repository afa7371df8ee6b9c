// What the page and the network's worker say to each other. Python decides what the numbers mean.

/** `follows.resources.network.store.Inputs`, flattened. */
export interface Inputs {
  embeddings: Float32Array;
  near: Int32Array;
  distances: Int32Array;
}

/** Gzipped bundles: ONNX Runtime, and by name the model's graphs and their files of weights. */
export interface Parts {
  runtime: Blob;
  files: Record<string, Blob>;
}

/** The parts come first and once. Each message gets one answer, for the parts an empty one. */
export type ToNetwork = Parts | Inputs;

export type FromNetwork = { logits: number[] } | { error: string };
