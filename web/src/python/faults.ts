// Faults that the visitor is told about. Each waits for "try again" or for the network to come back.
import { setStatus } from "./status";

interface Fault {
  message: string;
  mend: () => void;
}

export const STALLED_MS = 8000;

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

/** The site's page as it is now, past every cache. There is none without a network. */
export async function latestPage(): Promise<string | undefined> {
  try {
    const response = await fetch("./?latest", { cache: "no-store", signal: AbortSignal.timeout(STALLED_MS) });
    return response.ok ? await response.text() : undefined;
  } catch {
    return undefined;
  }
}

/** Only once the site answers, since the browser would otherwise put its error page in place of this one. */
export async function reload(): Promise<void> {
  while (!(await latestPage())) await retried("Follows cannot reach its site. Check your connection.");
  location.reload();
}

/** A browser remembers that a module failed until the page is reloaded, and may have cached a bad copy. */
export const reportPart = (trouble: string) =>
  report(`A part of the page ${trouble}. Check your connection.`, async () => {
    const parts = performance.getEntriesByType("resource").filter(({ name }) => name.includes("/assets/"));
    const signal = AbortSignal.timeout(STALLED_MS);
    await Promise.allSettled(
      parts.map(async ({ name }) => (await fetch(name, { cache: "reload", signal })).blob()),
    );
    await reload();
  });

/** A lazy import, with a message while it is stalled. */
export function watched<Module>(loading: Promise<Module>): Promise<Module> {
  let withdraw = () => {};
  const timer = setTimeout(() => {
    withdraw = reportPart("has stalled");
  }, STALLED_MS);
  return loading.finally(() => {
    clearTimeout(timer);
    withdraw();
  });
}
