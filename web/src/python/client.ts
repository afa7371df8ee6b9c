// The page's one way to talk to Python.
import { fetchInOrder } from "./bundles";
import { reportPart, retry } from "./faults";
import type { Arguments } from "./messages";
import { type Call, Runner } from "./runner";
import { bundlesOf } from "./site";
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
let keptForOffline = dataLoaded;
let lastId = 0;

const setNeural = (state: Status["neural"]["state"]) =>
  setStatus({ neural: { ...getStatus().neural, state } });

function backgroundRunner(): Runner {
  background ??= new Runner({
    patienceMs: 60_000,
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
  await keptForOffline;
  backgroundRunner();
  await fetchInOrder(bundlesOf("neural"));
  setNeural("ready");
  await fetchInOrder(bundlesOf("neural-rest"));
}

async function loadOrOfferNeural(): Promise<void> {
  const last = bundlesOf("neural").at(-1);
  if (!last) return;
  if (isDataPrecious() && !(await stored(last))) return setNeural("offered");
  await dataLoaded;
  await loadNeural();
}

/** Starts the downloads and Python. Calling it again does nothing. */
export function start(): void {
  if (foreground || getStatus().python === "unsupported") return;
  if (document.documentElement.hasAttribute("data-unsupported")) {
    setStatus({ python: "unsupported" });
    return;
  }
  const runner = new Runner({ patienceMs: 5000 });
  foreground = runner;
  void runner.started.then(() => setStatus({ python: "ready" }));
  // Waiting keeps the bulk of the data from competing with the first verdict for the processor.
  dataLoaded = fetchInOrder(bundlesOf("first"))
    .then(() => runner.started)
    .then(() => fetchInOrder(bundlesOf("headline")))
    .then(() => runner.rested)
    .then(() => fetchInOrder(bundlesOf("rest")));
  keptForOffline = dataLoaded.then(keepForOffline);
  void loadOrOfferNeural();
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
    const request: Call = {
      id: ++lastId,
      name,
      args: args as object as Arguments,
      onUpdate: (update) => onUpdate?.(update as Calls[Name]["updates"][number]),
      resolve,
      reject,
    };
    const cancel = () => {
      (inBackground ? background : foreground)?.cancel(request);
      reject(new DOMException("The call was cancelled.", "AbortError"));
    };
    if (signal?.aborted) return cancel();
    signal?.addEventListener("abort", cancel);
    if (inBackground) void dataLoaded.then(() => signal?.aborted || backgroundRunner().add(request));
    else foreground?.add(request);
  }) as Promise<Calls[Name]["result"]>;
}

export const isCancelled = (error: unknown) => error instanceof DOMException && error.name === "AbortError";
