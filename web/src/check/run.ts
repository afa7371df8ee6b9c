/** The latest check. It lives outside the view, so that it goes on while a pair is open and is there on return. */

import { isCancelled } from "../python/client";
import { announce } from "../ui/announce";
import { createStore } from "../ui/store";
import { type Claim, check, type Finding, type Input, type Method, type NamedText, type Update } from "./api";
import { isSame } from "./keys";
import { tally } from "./statuses";

/** By a sentence's place in the list. */
type Findings = Record<number, Finding>;

export interface Run {
  input: Input;
  method: Method;
  state: "running" | "done" | "stopped" | "failed";
  error: string;
  header: string;
  list: Claim[];
  /** The sources as they are shown. */
  seen: NamedText[];
  findings: Findings;
  /** What was on screen when `neural` began. Each stays, in the exports too, until it has a successor. */
  earlier: Findings;
  selected: number | null;
}

export const latest = createStore<Run | null>(null);

let controller = new AbortController();

export const isAbout = (run: Run | null, input: Input): run is Run =>
  run !== null && isSame(run.input, input);

export const shown = (run: Run): Findings => ({ ...run.earlier, ...run.findings });

export const progress = ({ findings, list }: Run) => ({
  done: Object.keys(findings).length,
  all: list.filter(({ number }) => number).length,
});

function change(changes: Partial<Run>): Run {
  const run = { ...(latest.get() as Run), ...changes };
  latest.set(run);
  return run;
}

export const select = (selected: number) => void change({ selected });

function receive(update: Update): void {
  if (!update) return;
  const { findings, seen, selected } = latest.get() as Run;
  // A call that begins again repeats its updates, and what is on screen stays meanwhile.
  if ("claims" in update)
    change({ list: update.claims, header: update.header, seen: seen.length ? seen : update.sources });
  else
    change({ findings: { ...findings, [update.index]: update.finding }, selected: selected ?? update.index });
}

export function begin(input: Input, method: Method): void {
  controller.abort();
  controller = new AbortController();
  const last = latest.get();
  const same = isAbout(last, input) ? last : null;
  latest.set({
    ...(same ?? { header: "", list: [], seen: [], selected: null }),
    input,
    method,
    state: "running",
    error: "",
    findings: {},
    earlier: same && method === "neural" ? shown(same) : {},
  });
  check(input, method, controller.signal, receive).then(
    () => {
      const counts = tally(change({ state: "done" }).findings).map(
        ({ status, count }) => `${count} ${status}`,
      );
      announce(`Checked with ${method}: ${counts.join(", ")}.`);
    },
    (error: Error) => isCancelled(error) || change({ state: "failed", error: error.message }),
  );
}

export function stop(): void {
  if (latest.get()?.state !== "running") return;
  controller.abort();
  const { done, all } = progress(change({ state: "stopped" }));
  announce(`Stopped after ${done} of ${all} claims.`);
}
