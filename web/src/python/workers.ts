// Making workers and handing them bundles.
import { arrived } from "./bundles";
import { gunzip } from "./gunzip";
import type { ToWorker } from "./messages";
import { type Bundle, bundleNamed } from "./site";

let script: Promise<string> | undefined;

/** A worker made from a blob is bound by the page's content-security policy; one with an address is not. */
export async function createWorker(name: string): Promise<Worker> {
  script ??= arrived(bundleNamed("worker"))
    .then(gunzip)
    .then((code) => URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
  return new Worker(await script, { type: "module", name });
}

// A timer would do, but for being slowed to one a second in a hidden tab.
const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/** Each copy is a task of its own, since all of them at once would freeze the page. */
export async function copyTo(worker: Worker | undefined, bundle: Bundle): Promise<void> {
  const bytes = await arrived(bundle);
  await nextTask();
  worker?.postMessage({ kind: "bundle", name: bundle.name, bytes } satisfies ToWorker);
}
