/** The latest check. It lives outside the view, so that it goes on while a pair is open and is there on return. */

import { isCancelled } from "../python/client";
import { announce } from "../ui/announce";
import { createStore } from "../ui/store";
import { type Claim, check, type Finding, type Input, type Method, type Update } from "./api";
import { tally } from "./statuses";

export interface Run extends Input {
  method: Method;
  state: "running" | "done" | "stopped" | "failed";
  error: string;
  header: string;
  list: Claim[];
  findings: Finding[];
  /** What `features` found for the same input, shown until `neural` has caught up. */
  earlier: Finding[];
  selected: number;
}

export const latest = createStore<Run | null>(null);

let controller = new AbortController();

export const isAbout = (run: Run | null, { source, claims }: Input): run is Run =>
  run?.source === source && run.claims === claims;

function change(changes: Partial<Run>): Run {
  const run = { ...(latest.get() as Run), ...changes };
  latest.set(run);
  return run;
}

export const select = (selected: number) => void change({ selected });

function receive(update: Update): void {
  if (!update) return;
  // A call that begins again repeats its updates, and what is on screen stays meanwhile.
  if ("claims" in update) change({ list: update.claims, header: update.header });
  else
    change({
      findings: Object.assign([...(latest.get() as Run).findings], { [update.index]: update.finding }),
    });
}

export function begin(input: Input, method: Method): void {
  controller.abort();
  controller = new AbortController();
  const last = latest.get();
  const same = isAbout(last, input) ? last : null;
  latest.set({
    ...input,
    method,
    state: "running",
    error: "",
    header: same?.header ?? "",
    list: same?.list ?? [],
    findings: [],
    earlier: same?.method === "features" && method === "neural" ? same.findings : [],
    selected: same?.selected ?? 0,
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
  const { findings, list } = change({ state: "stopped" });
  announce(`Stopped after ${findings.length} of ${list.length} claims.`);
}

export const shownFinding = (run: Run, index: number): Finding | undefined =>
  run.findings[index] ?? (run.state === "running" ? run.earlier[index] : undefined);
