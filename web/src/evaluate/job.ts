/** Reading the data and running the methods over it. The work carries on while another view is open. */

import { useEffect } from "preact/hooks";
import { type CallOptions, isCancelled, loadNeural } from "../python/client";
import { type Status, useStatus } from "../python/status";
import { announce } from "../ui/announce";
import { megabytes } from "../ui/format";
import { createStore } from "../ui/store";
import { ask, type Progress, type Reading } from "./api";
import { type Chosen, chosen, FILE } from "./file";

const MOST_BYTES = 50 * 2 ** 20;
const MOST_RESTARTS = 2;

interface Work {
  key: string;
  phase: "running" | "stopped" | "failed" | "done";
  progress?: Progress;
  error?: string;
}

export interface Job extends Work {
  /** Names what the worker holds. It changes with the data, and when the worker has been replaced. */
  source: string;
  finished: string[];
  reading?: Reading;
  stop: () => void;
  resume: () => void;
}

const work = createStore<Work>({ key: "", phase: "done" });
const finished = new Set<string>();
let opened: { source: string; reading: Reading } | undefined;
let controller = new AbortController();
let attempt = { request: "", restarts: 0 };

const HELD = "evaluate-slow-cancelled";
let held = false;
try {
  held = sessionStorage.getItem(HELD) === "true";
} catch {
  // Without storage, only a reload forgets.
}

/** A slow method that was cancelled stays so, whatever the address says, until it is asked for again. */
function hold(value: boolean): void {
  held = value;
  try {
    sessionStorage.setItem(HELD, String(value));
  } catch {
    // As above.
  }
}

export const isUnfetched = ({ state }: Status["neural"]) => state === "offered" || state === "waiting";

export function askForSlow(): void {
  hold(false);
  void loadNeural();
}

async function read({ file, choices, predictions }: Chosen, options: CallOptions<Progress>) {
  if (file.size > MOST_BYTES) {
    const advice = "Split it, or give it to “follows evaluate” on the command line, which has no limit.";
    throw new Error(`The file has ${megabytes(file.size)} and the page takes up to 50 MB. ${advice}`);
  }
  await file
    .slice(0, 1)
    .arrayBuffer()
    .catch(() => {
      throw new Error("This cannot be read: it is a folder, or it has moved or changed since it was chosen.");
    });
  const numbers = Object.fromEntries(predictions.map(({ name, number }) => [name, number]));
  return ask(
    "evaluate_file.read",
    { name: file.name, content: file, choices, predictions: numbers },
    options,
  );
}

async function start(
  key: string,
  source: string,
  data: string,
  methods: string[],
  slow: string[],
): Promise<void> {
  controller.abort();
  controller = new AbortController();
  const options = {
    signal: controller.signal,
    onUpdate: (progress: Progress | null) => progress && work.set({ key, phase: "running", progress }),
  };
  work.set({ key, phase: "running" });
  try {
    const file = data === FILE ? chosen.get() : null;
    if (file && opened?.source !== source) opened = { source, reading: await read(file, options) };
    for (const method of file && opened?.reading.question ? [] : methods) {
      if (finished.has(`${source} ${method}`)) continue;
      if (held && slow.includes(method)) return work.set({ key, phase: "stopped" });
      await ask("evaluate.run", { data, method }, options);
      finished.add(`${source} ${method}`);
      work.set({ key, phase: "running" });
    }
    work.set({ key, phase: "done" });
    announce(
      file && opened?.reading.question ? "There is a question about the file." : "The results are in.",
    );
  } catch (error) {
    if (!isCancelled(error)) work.set({ key, phase: "failed", error: (error as Error).message });
  }
}

/** Runs the methods in this order, and says how far they have got. */
export function useJob(data: string, methods: string[], slow: string[] = []): Job {
  const { restarts } = useStatus();
  const file = chosen.use();
  const origin = data === FILE ? `${FILE} ${file?.serial}` : data;
  const source = `${origin} ${restarts}`;
  const request = `${origin} ${[...methods].sort()}`;
  const key = `${request} ${restarts}`;
  const begin = () => {
    attempt = { request, restarts };
    void start(key, source, data, methods, slow);
  };
  useEffect(() => {
    if (work.get().key === key) return;
    if (attempt.request !== request) begin();
    else if (restarts - attempt.restarts <= MOST_RESTARTS) void start(key, source, data, methods, slow);
    else {
      controller.abort();
      work.set({ key, phase: "failed", error: "Python keeps stopping on this data; it may be too large." });
    }
  }, [key]);
  const now = work.use();
  const done = methods.filter((method) => finished.has(`${source} ${method}`));
  return {
    ...(now.key === key ? now : { key, phase: "running" }),
    source,
    finished: done,
    reading: opened?.source === source ? opened.reading : undefined,
    stop() {
      if (slow.some((method) => !done.includes(method))) hold(true);
      controller.abort();
      work.set({ ...work.get(), phase: "stopped" });
    },
    resume() {
      if (slow.length) hold(false);
      begin();
    },
  };
}
