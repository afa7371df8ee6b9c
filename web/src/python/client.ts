// The page's one way to talk to Python.
import { fetchInOrder, request } from "./bundles";
import { reportPart, retry } from "./faults";
import type { Arguments } from "./messages";
import { startNetwork } from "./network/client";
import { type Call, Runner } from "./runner";
import { type Bundle, bundleNamed, bundlesOf } from "./site";
import { getStatus, type Status, setStatus } from "./status";
import { keepForOffline, stored } from "./storage";
import type { Calls } from "./types";

export { retry };

export interface CallOptions<Update> {
  signal?: AbortSignal;
  /** Hears what a generator yields. A call that has to begin again repeats its updates. */
  onUpdate?: (update: Update) => void;
  /** Run in the second worker, where long work cannot hold up typing. */
  background?: boolean;
}

let foreground: Runner | undefined;
let background: Runner | undefined;
let dataLoaded: Promise<void> = new Promise(() => {});
let lastId = 0;

const setNeural = (state: Status["neural"]["state"]) =>
  setStatus({ neural: { ...getStatus().neural, state } });

function onNeed(bundle: Bundle): void {
  if (bundle.stage === "reader") void request(bundle);
  if (bundle.stage === "neural") needNeural();
}

function backgroundRunner(): Runner {
  background ??= new Runner({
    patienceMs: 60_000,
    onNeed,
    onRestart: () => setStatus({ restarts: getStatus().restarts + 1 }),
  });
  return background;
}

function isDataPrecious(): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  const phone = /Mobi/.test(navigator.userAgent) || matchMedia("(hover: none) and (pointer: coarse)").matches;
  return phone || Boolean(connection?.saveData);
}

/** Fetches the neural model, after everything that the other methods need. */
export async function loadNeural(): Promise<void> {
  if (!["waiting", "offered"].includes(getStatus().neural.state)) return;
  setNeural("loading");
  await dataLoaded;
  backgroundRunner();
  startNetwork().catch(() => {}); // the first reading tries again, and reports
  await fetchInOrder(bundlesOf("neural"));
  setNeural("ready");
  await fetchInOrder(bundlesOf("neural-rest"));
}

let isNeuralNeeded = false;

/** Says that a neural verdict is wanted. It loads the model, unless that waits for the visitor's consent. */
export function needNeural(): void {
  isNeuralNeeded = true;
  if (getStatus().neural.state === "waiting") void loadNeural();
}

async function offerNeural(): Promise<void> {
  const last = bundlesOf("neural").at(-1);
  if (!last || !isDataPrecious()) return;
  setNeural("offered");
  // A copy that is stored already costs no data.
  if (!(await stored(last)) || getStatus().neural.state !== "offered") return;
  setNeural("waiting");
  if (isNeuralNeeded) needNeural();
}

/** Starts the downloads and Python. Calling it again does nothing. */
export function start(): void {
  if (foreground || getStatus().python === "unsupported") return;
  if (document.documentElement.hasAttribute("data-unsupported")) {
    setStatus({ python: "unsupported" });
    return;
  }
  const runner = new Runner({ patienceMs: 5000, onNeed });
  foreground = runner;
  void runner.started.then(() => setStatus({ python: "ready" }));
  // Waiting keeps the bulk of the data from competing with the first verdict for the processor.
  // The page itself is kept while Python starts, so that it works offline from the first verdict on.
  dataLoaded = fetchInOrder(bundlesOf("first"))
    .then(() => {
      keepForOffline();
      void request(bundleNamed("headline"));
      return runner.started;
    })
    // One by one, so that Python reads the lexicon while the parser is on its way.
    .then(() => fetchInOrder(bundlesOf("headline"), 1))
    .then(() => runner.rested)
    .then(() => fetchInOrder(bundlesOf("rest")));
  void offerNeural();
  addEventListener("online", retry);
  addEventListener("vite:preloadError", () => reportPart("could not be loaded"));
}

/**
 * Runs `function(resources, **args)` of `follows.browser.module`, given "module.function".
 * It waits through start-up, downloads and crashes, and rejects with a message that is fit to show.
 */
export function call<Name extends keyof Calls>(
  name: Name,
  args: Calls[Name]["args"],
  { signal, onUpdate, background: inBackground }: CallOptions<Calls[Name]["updates"][number]> = {},
): Promise<Calls[Name]["result"]> {
  start();
  return new Promise<unknown>((resolve, reject) => {
    const made: Call = {
      id: ++lastId,
      name,
      args: args as object as Arguments,
      onUpdate: (update) => onUpdate?.(update as Calls[Name]["updates"][number]),
      resolve,
      reject,
    };
    const cancel = () => {
      (inBackground ? background : foreground)?.cancel(made);
      reject(new DOMException("The call was cancelled.", "AbortError"));
    };
    if (signal?.aborted) return cancel();
    signal?.addEventListener("abort", cancel);
    if (inBackground) void dataLoaded.then(() => signal?.aborted || backgroundRunner().add(made));
    else foreground?.add(made);
  }) as Promise<Calls[Name]["result"]>;
}

export const isCancelled = (error: unknown) => error instanceof DOMException && error.name === "AbortError";
