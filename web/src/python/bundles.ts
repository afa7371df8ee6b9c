// The queue of downloads. Its order is the build's and never depends on what is typed.
import { download } from "./download";
import { gunzip } from "./gunzip";
import { type Bundle, bundleNamed, bundlesOf, type Stage } from "./site";
import { getStatus, setStatus } from "./status";

const REDRAW_MS = 100;

interface Arrival {
  content: Promise<Blob>;
  deliver: (content: Promise<Blob>) => void;
  loaded: number;
  requested: boolean;
}

const arrivals = new Map<Bundle, Arrival>();

function arrivalOf(bundle: Bundle): Arrival {
  let arrival = arrivals.get(bundle);
  if (!arrival) {
    let deliver: Arrival["deliver"] = () => {};
    const content = new Promise<Blob>((resolve) => {
      deliver = resolve;
    });
    arrival = { content, deliver, loaded: 0, requested: false };
    arrivals.set(bundle, arrival);
  }
  return arrival;
}

/** A bundle's gzipped content, once the queue has come to it. */
export const arrived = (bundle: Bundle) => arrivalOf(bundle).content;

const scripts = new Map<string, Promise<string>>();

/** A worker made from a blob is bound by the page's content-security policy; one with an address is not. */
export async function createWorker(bundle: string, name: string): Promise<Worker> {
  const script =
    scripts.get(bundle) ??
    arrived(bundleNamed(bundle))
      .then(gunzip)
      .then((code) => URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
  scripts.set(bundle, script);
  return new Worker(await script, { type: "module", name });
}

const loadedOf = (...stages: Stage[]) =>
  bundlesOf(...stages).reduce((sum, bundle) => sum + arrivalOf(bundle).loaded, 0);

let redrawDue = false;

function showProgress(): void {
  if (redrawDue) return;
  redrawDue = true;
  setTimeout(() => {
    redrawDue = false;
    const { firstVerdict, data, neural } = getStatus();
    setStatus({
      firstVerdict: { ...firstVerdict, loaded: loadedOf("first") },
      data: { ...data, loaded: loadedOf("first", "headline", "rest") },
      neural: { ...neural, loaded: loadedOf("neural", "neural-rest") },
    });
  }, REDRAW_MS);
}

/** Starts a download, and resolves as soon as it is answered. */
export function request(bundle: Bundle): Promise<void> {
  const arrival = arrivalOf(bundle);
  return new Promise((answered) => {
    if (arrival.requested) return answered();
    arrival.requested = true;
    arrival.deliver(
      download(bundle, (loaded) => {
        arrival.loaded = loaded;
        showProgress();
        answered();
      }),
    );
  });
}

/** Two at a time are enough to keep the line full, and early ones still finish early. */
export async function fetchInOrder(bundles: Bundle[], atATime = 2): Promise<void> {
  const underWay = new Set<Promise<unknown>>();
  for (const bundle of bundles) {
    if (underWay.size === atATime) await Promise.race(underWay);
    await request(bundle);
    const finished: Promise<unknown> = arrived(bundle).then(() => underWay.delete(finished));
    underWay.add(finished);
  }
  await Promise.all(underWay);
}
