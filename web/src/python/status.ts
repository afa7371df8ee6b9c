import { useEffect, useState } from "preact/hooks";
import { bundlesOf, site, sizeOf } from "./site";

export interface Progress {
  loaded: number;
  total: number;
}

export interface Status {
  python: "loading" | "ready" | "unsupported";
  /** The bytes that a first verdict needs. */
  firstVerdict: Progress;
  /** The bytes of everything but the neural model. */
  data: Progress;
  /** What went wrong, to be shown beside a button that calls `retry`. */
  fault: string | null;
  /** How often the background worker has died, and with it whatever Python held there. */
  restarts: number;
  neural: Progress & {
    /** "waiting" starts on `needNeural`; "offered" waits for `loadNeural`; "absent" has a `reason`. */
    state: "absent" | "waiting" | "offered" | "loading" | "ready";
    reason: string;
  };
}

const withoutNeural = site.missing.find(({ name }) => name === "neural");

let status: Status = {
  python: "loading",
  firstVerdict: { loaded: 0, total: sizeOf(bundlesOf("first")) },
  data: { loaded: 0, total: sizeOf(bundlesOf("first", "headline", "rest")) },
  fault: null,
  restarts: 0,
  neural: {
    state: withoutNeural ? "absent" : "waiting",
    loaded: 0,
    total: sizeOf(bundlesOf("neural", "neural-rest")),
    reason: withoutNeural?.reason ?? "",
  },
};

const listeners = new Set<(status: Status) => void>();

export const getStatus = () => status;

export function setStatus(change: Partial<Status>): void {
  status = { ...status, ...change };
  for (const listener of listeners) listener(status);
}

export function subscribe(listener: (status: Status) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useStatus(): Status {
  const [current, setCurrent] = useState(status);
  useEffect(() => {
    setCurrent(status);
    return subscribe(setCurrent);
  }, []);
  return current;
}
