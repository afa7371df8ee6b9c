// The worker: starts Python, writes the bundles that it is handed, and runs the steps that it is asked for.
import { free } from "../free";
import { BOOT_BUNDLES, type FromWorker, type ToWorker } from "../messages";
import { boot } from "./boot";
import { unpack, write } from "./files";
import { readStep, splitArguments } from "./steps";

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

const say = (message: FromWorker, transfer: ArrayBuffer[] = []) => self.postMessage(message, { transfer });

function crash(error: unknown): void {
  const message = String((error as Error | undefined)?.message ?? error);
  say({ kind: "crashed", value: message.trim().split("\n").at(-1) ?? "" });
}

let lastRead = new ArrayBuffer(0);

/** Python copies a file at once, so the one before can go. */
function read(file: Blob): ArrayBuffer {
  free(lastRead);
  lastRead = new FileReaderSync().readAsArrayBuffer(file);
  return lastRead;
}

const deliveries = new Map<string, (content: Blob) => void>();
const [interpreter, library, numpy, follows] = BOOT_BUNDLES.map(
  (name) => new Promise<Blob>((deliver) => deliveries.set(name, deliver)),
);

// The page learns of this worker's death when the lock comes free.
const locked = new Promise((held) => {
  if (!navigator.locks) held(null);
  navigator.locks?.request(self.name, () => new Promise(() => held(null))).catch(held);
});

// Python starts while NumPy is still on its way.
async function startPython() {
  const later = Promise.all([follows.then(unpack), numpy.then(unpack)]);
  const pyodide = await boot(interpreter, library.then(unpack));
  for (const files of await later) write(pyodide.FS, files);
  pyodide.pyimport("sys").path_importer_cache.clear();
  const dispatcher = pyodide.pyimport("follows.browser.startup").start();
  await locked;
  say({ kind: "ready" });
  return { pyodide, dispatcher };
}

const python = startPython();

let turn = python.then(() => {}, crash);

/** Work is done in the order in which it was asked for, so a step sees every bundle sent before it. */
function inTurn(work: (started: Awaited<typeof python>) => Promise<void> | void): void {
  turn = turn.then(async () => work(await python)).catch(crash);
}

self.onmessage = ({ data: message }: MessageEvent<ToWorker>) => {
  if (message.kind === "bundle") {
    const { name, single, content } = message;
    const deliver = deliveries.get(name);
    if (deliver) return deliver(content);
    if (single) {
      return inTurn(({ dispatcher }) => dispatcher.receive(name, () => read(content)));
    }
    const files = unpack(content);
    return inTurn(async ({ pyodide, dispatcher }) => {
      write(pyodide.FS, await files);
      await dispatcher.receive(name);
    });
  }
  inTurn(async ({ dispatcher }) => {
    if (message.kind === "drop") return dispatcher.drop(message.id);
    if (message.kind === "begin") {
      const args = await splitArguments(message.args).catch(() => undefined);
      if (!args) return say({ kind: "error", value: "The file could not be read. Choose it again." });
      dispatcher.begin(message.id, message.name, ...args);
    }
    say(...readStep(dispatcher.step(message.id, (message.kind === "continue" && message.logits) || [])));
  });
};
