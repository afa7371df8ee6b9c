// The network's worker as the page sees it: one reading at a time, and a new worker after any failure.
import { arrived, createWorker } from "../bundles";
import { bundleNamed, bundlesOf } from "../site";
import type { FromNetwork, Inputs, ToNetwork } from "./messages";

const GRAPH_FILE = /^neural-(prelude|graph|ends|layer-\d+)$/;

let running: Promise<Worker> | undefined;
let turn: Promise<unknown> = Promise.resolve();

function exchange(worker: Worker, message: ToNetwork): Promise<number[]> {
  return new Promise((resolve, reject) => {
    const fail = (why: string) => {
      worker.terminate();
      running = undefined;
      reject(
        new Error(`The neural model stopped (${why}). It may need more memory than this browser allows.`),
      );
    };
    worker.onerror = ({ message }) => fail(message ?? "its script did not run");
    worker.onmessage = ({ data }: MessageEvent<FromNetwork>) =>
      "error" in data ? fail(data.error) : resolve(data.logits);
    worker.postMessage(message);
  });
}

async function open(): Promise<Worker> {
  const files: Record<string, Blob> = {};
  for (const bundle of bundlesOf("neural")) {
    const match = GRAPH_FILE.exec(bundle.name);
    if (match) files[`${match[1]}.bin`] = await arrived(bundle);
  }
  const worker = await createWorker("neural-worker", "follows-network");
  await exchange(worker, { runtime: await arrived(bundleNamed("neural-runtime")), files });
  return worker;
}

/** Opens the graph as soon as its files are there, while the rest are still coming. */
export function startNetwork(): Promise<Worker> {
  running ??= open();
  return running;
}

/** The logits, or none if they were no longer wanted when their turn came. */
export function read(inputs: Inputs, isWanted: () => boolean): Promise<number[]> {
  const reading = turn.then(startNetwork).then((worker) => (isWanted() ? exchange(worker, inputs) : []));
  turn = reading.catch(() => {});
  return reading;
}
