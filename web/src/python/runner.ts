// One Python worker as the page sees it: a queue of calls that outlives the worker's crashes.
import { arrived, createWorker } from "./bundles";
import { retried } from "./faults";
import type { Arguments, FromWorker, Step, ToWorker } from "./messages";
import { read } from "./network/client";
import type { Inputs } from "./network/messages";
import { type Bundle, bundleNamed, site } from "./site";

export interface Call {
  id: number;
  name: string;
  args: Arguments;
  onUpdate: (update: unknown) => void;
  resolve: (result: unknown) => void;
  reject: (error: Error) => void;
  begun?: boolean;
  crashes?: number;
  /** The network's answer to the call's last step, until the next has taken it. */
  logits?: number[];
}

interface Options {
  /** How long a cancelled step may hold up the queue before the worker is replaced. */
  patienceMs: number;
  onRestart?: () => void;
  /** Hears that a call waits for a bundle, which may be one that is fetched only on demand. */
  onNeed: (bundle: Bundle) => void;
}

/** Handed to a worker as they arrive. Any other bundle takes memory there, and waits until Python asks. */
const UNASKED = site.bundles.filter(
  ({ name, stage, single }) => name !== "worker" && (single || stage === "first" || stage === "headline"),
);

export class Runner {
  private onStarted = () => {};
  private onRested = () => {};
  readonly started = new Promise<void>((resolve) => {
    this.onStarted = resolve;
  });
  /** Resolves when Python has first done all that it can for now. */
  readonly rested = new Promise<void>((resolve) => {
    this.onRested = resolve;
  });

  private worker?: Worker;
  private sent = new Map<Bundle, Promise<void>>();
  private ready = false;
  private deathsInARow = 0;
  private readonly calls = new Set<Call>();
  private queue: Call[] = [];
  private running?: Call;
  private impatience = 0;

  constructor(private readonly options: Options) {
    void this.start();
  }

  add(call: Call): void {
    this.calls.add(call);
    this.enqueue(call);
  }

  cancel(call: Call): void {
    if (!this.calls.delete(call)) return;
    this.queue = this.queue.filter((other) => other !== call);
    if (call.begun) this.post({ kind: "drop", id: call.id });
    if (call === this.running) {
      this.impatience = window.setTimeout(() => this.restart("it hung"), this.options.patienceMs);
    }
  }

  private async start(): Promise<void> {
    const name = `follows-${Math.random()}`;
    const worker = await createWorker("worker", name);
    const died = (why: string) => worker === this.worker && this.restart(why);
    this.worker = worker;
    this.sent = new Map();
    worker.onerror = (event) => died(event.message ?? "its script did not run");
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (worker !== this.worker) return;
      if (data.kind === "crashed") return died(data.value);
      if (data.kind !== "ready") return this.finishStep(data);
      // A worker that is killed says nothing, but the lock that it holds comes free.
      navigator.locks?.request(name, () => died("it was stopped")).catch(() => {});
      this.ready = true;
      this.onStarted();
      this.next();
    };
    for (const bundle of UNASKED) void this.send(bundle);
  }

  private async restart(why: string): Promise<void> {
    this.worker?.terminate();
    clearTimeout(this.impatience);
    const { running, ready } = this;
    this.worker = this.running = undefined;
    this.ready = false;
    if (running) {
      running.crashes = (running.crashes ?? 0) + 1;
      if (running.crashes > 1 && this.calls.delete(running)) {
        this.deathsInARow = 0;
        running.reject(new Error(`Python stopped twice on this input (${why}). Try a shorter one.`));
      }
    }
    this.queue = [...this.calls];
    for (const call of this.calls) call.begun = false;
    if (ready) this.options.onRestart?.();
    if (++this.deathsInARow > 2) await retried(`Python keeps stopping in this browser (${why}).`);
    await this.start();
  }

  private post(message: ToWorker): void {
    this.worker?.postMessage(message);
  }

  private send(bundle: Bundle): Promise<void> {
    const { worker, sent } = this;
    const { name, single } = bundle;
    const hand = (content: Blob) =>
      worker?.postMessage({ kind: "bundle", name, single, content } satisfies ToWorker);
    const sending = sent.get(bundle) ?? arrived(bundle).then(hand);
    sent.set(bundle, sending);
    return sending;
  }

  private enqueue(call: Call): void {
    if (this.calls.has(call) && call !== this.running && !this.queue.includes(call)) this.queue.push(call);
    this.next();
  }

  private next(): void {
    if (!this.ready || this.running) return;
    this.running = this.queue.shift();
    if (!this.running) {
      this.onRested();
      return;
    }
    const { id, name, args, begun, logits } = this.running;
    this.running.begun = true;
    this.post(begun ? { kind: "continue", id, logits } : { kind: "begin", id, name, args });
  }

  private async relay(call: Call, inputs: Inputs): Promise<void> {
    const { worker } = this;
    // A worker that has been replaced meanwhile has begun the call again.
    const isWanted = () => this.calls.has(call) && worker === this.worker;
    try {
      const logits = await read(inputs, isWanted);
      if (!isWanted()) return;
      call.logits = logits;
      this.enqueue(call);
    } catch (error) {
      if (!isWanted()) return;
      this.cancel(call);
      call.reject(error as Error);
    }
  }

  private finishStep(step: Step): void {
    const call = this.running;
    this.running = undefined;
    this.deathsInARow = 0;
    clearTimeout(this.impatience);
    if (!call || !this.calls.has(call)) {
      this.next();
    } else if (step.kind === "update") {
      this.enqueue(call);
      call.onUpdate(step.value);
    } else if (step.kind === "read") {
      void this.relay(call, step.value.inputs);
      this.next();
      call.onUpdate(step.value.update);
    } else if (step.kind === "needs") {
      const bundle = bundleNamed(step.value);
      this.options.onNeed(bundle);
      void this.send(bundle).then(() => this.enqueue(call));
      this.next();
    } else {
      this.calls.delete(call);
      this.next();
      if (step.kind === "error") call.reject(new Error(step.value));
      else call.resolve(step.value);
    }
  }
}
