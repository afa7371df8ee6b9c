// Faults that the visitor is told about. Each waits for "try again" or for the network to come back.
import { setStatus } from "./status";

interface Fault {
  message: string;
  mend: () => void;
}

const faults = new Set<Fault>();

const showOldest = () => setStatus({ fault: [...faults][0]?.message ?? null });

/** Shows `message` until `retry` calls `mend`, or until the returned function withdraws it. */
export function report(message: string, mend: () => void): () => void {
  const fault = { message, mend };
  faults.add(fault);
  showOldest();
  return () => {
    if (faults.delete(fault)) showOldest();
  };
}

export const retried = (message: string) => new Promise<void>((resolve) => report(message, resolve));

export function retry(): void {
  const open = [...faults];
  faults.clear();
  showOldest();
  for (const { mend } of open) mend();
}
