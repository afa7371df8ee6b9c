// Runs the graph that Python built, as follows/resources/network/session.py does outside the browser.
import { env, InferenceSession, Tensor } from "onnxruntime-web/wasm";
import { free } from "../free";
import { gunzip, inflate } from "../gunzip";
import type { FromNetwork, Inputs, Parts, ToNetwork } from "./messages";

const unpack = async (bundle: Blob) => new Uint8Array(await inflate(await gunzip(bundle), "deflate"));

async function open({ runtime, files }: Parts): Promise<InferenceSession> {
  const binary = await gunzip(runtime);
  env.wasm.wasmBinary = binary;
  // Threads need an isolated page, and isolating it on a reload makes Chromium drop the typed text.
  env.wasm.numThreads = 1;
  const { "prelude.bin": prelude, "graph.bin": graph, ...weights } = files;
  const externalData: { path: string; data: Uint8Array }[] = [];
  for (const [path, bundle] of Object.entries(weights))
    externalData.push({ path, data: await unpack(bundle) });
  const options = { externalData, graphOptimizationLevel: "disabled" } as const;
  const first = await InferenceSession.create(await unpack(prelude), options);
  free(binary);
  for (const [path, { data }] of Object.entries(await first.run({}))) {
    externalData.push({ path, data: new Uint8Array((data as Int16Array | Float32Array).buffer) });
  }
  await first.release();
  const session = await InferenceSession.create(await unpack(graph), options);
  free(...externalData.map(({ data }) => data.buffer)); // the runtime has its own copies
  return session;
}

async function run(session: InferenceSession, { embeddings, near, distances }: Inputs): Promise<number[]> {
  const tokens = Math.sqrt(distances.length);
  const { logits } = await session.run({
    embeddings: new Tensor(embeddings, [tokens, embeddings.length / tokens]),
    near: new Tensor(near),
    distances: new Tensor(distances, [tokens, tokens]),
  });
  return [...(logits.data as Float32Array)];
}

let session: InferenceSession;

const say = (message: FromNetwork) => self.postMessage(message);

self.onmessage = async ({ data }: MessageEvent<ToNetwork>) => {
  try {
    if ("runtime" in data) session = await open(data);
    say({ logits: "runtime" in data ? [] : await run(session, data) });
  } catch (error) {
    say({ error: String((error as Error | undefined)?.message ?? error) });
  }
};
