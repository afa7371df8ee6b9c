/** Running the code. The last results stay while another view is open. */

import { ask } from "../evaluate/api";
import { isCancelled } from "../python/client";
import type { Scores } from "../python/types";
import { createStore } from "../ui/store";
import type { News, Note } from "./news";
import { Sandbox } from "./sandbox";

const MOST_NOTES = 500;

export interface Scored {
  /** Tells this run's figures from every other's. */
  serial: number;
  code: string;
  data: string;
  scores: Scores;
}

interface Bench {
  phase: "idle" | "starting" | "running" | "stopped";
  /** The code that the notes, the examples and the error are about. */
  code?: string;
  notes: Note[];
  examples?: Scores["chosen"];
  error?: string;
  progress?: { done: number; total: number };
  latest?: Scored;
  /** The last run on the same data whose code was another. */
  previous?: Scored;
}

export const bench = createStore<Bench>({ phase: "idle", notes: [] });
const change = (changes: Partial<Bench>) => bench.set({ ...bench.get(), ...changes });

let warm: { sandbox: Sandbox; prepared: Promise<void> } | undefined;
let serial = 0;

const setsOf = (data: string) => ask("workbench.sets", { data });

export const isBusy = ({ phase }: Bench) => phase === "starting" || phase === "running";

/** Starts the sandbox's Python ahead of the first run. None of the user's code runs yet. */
export function warmUp(data: string) {
  if (!warm || warm.sandbox.closed) {
    const sandbox = new Sandbox();
    const prepared = sandbox.call(
      "workbench_sandbox.prepare",
      setsOf(data).then((sets) => ({ sets })),
    );
    warm = { sandbox, prepared };
    warm.prepared.catch(() => {});
  }
  return warm;
}

/** Ends whatever runs, and with it all that earlier code may have left behind. */
export const closeSandbox = () => warm?.sandbox.close();

export async function run(code: string, data: string): Promise<void> {
  if (isBusy(bench.get())) return;
  const { latest, previous } = bench.get();
  bench.set({ phase: "starting", code, notes: [], latest, previous });
  let scores: Scores | undefined;
  const hear = (news: News) => {
    const { notes } = bench.get();
    if (news.kind === "scores") scores = { development: news.development, chosen: news.chosen };
    else if (news.kind === "examples") change({ examples: news.scores });
    else if (news.kind === "progress") change({ progress: news });
    else if (notes.length < MOST_NOTES) change({ notes: [...notes, news] });
  };
  try {
    const { sandbox, prepared } = warmUp(data);
    await prepared;
    change({ phase: "running" });
    await sandbox.call(
      "workbench_sandbox.run",
      setsOf(data).then((sets) => ({ code, sets })),
      hear,
    );
    const before = latest?.code === code ? previous : latest;
    const kept = before?.data === data ? before : undefined;
    if (scores) change({ latest: { serial: ++serial, code, data, scores }, previous: kept });
    change({ phase: "idle" });
  } catch (error) {
    change(isCancelled(error) ? { phase: "stopped" } : { phase: "idle", error: (error as Error).message });
  }
}
