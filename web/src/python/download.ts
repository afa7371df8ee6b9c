// Gets one bundle, from storage or from the site, and does not give up until it is whole and checked.
import { report, retried, STALLED_MS } from "./faults";
import { gunzip } from "./gunzip";
import type { Bundle } from "./site";
import { store, stored } from "./storage";

export type Bytes = Uint8Array<ArrayBuffer>;

/** Hears how many bytes there are so far, first when the server answers. */
type OnProgress = (loaded: number) => void;

class DownloadFault extends Error {}

async function isIntact(bundle: Bundle, bytes: Bytes): Promise<boolean> {
  // Browsers withhold SHA-256 from a plain http address on a local network.
  if (!isSecureContext) return gunzip(bytes).then(Boolean, () => false);
  const digest = new DataView(await crypto.subtle.digest("SHA-256", bytes));
  return bundle.url.includes(digest.getBigUint64(0).toString(16).padStart(16, "0"));
}

async function fromStorage(bundle: Bundle): Promise<Bytes | undefined> {
  const buffer = await (await stored(bundle))?.arrayBuffer().catch(() => undefined);
  const bytes = buffer && new Uint8Array(buffer);
  return bytes && (await isIntact(bundle, bytes)) ? bytes : undefined;
}

async function receive(bundle: Bundle, init: RequestInit, onProgress: OnProgress): Promise<Bytes> {
  const response = await fetch(bundle.url, init);
  if (!response.ok || !response.body) {
    throw new DownloadFault(`is missing: the server answered ${response.status}`);
  }
  const bytes = new Uint8Array(bundle.size);
  const reader = response.body.getReader();
  let loaded = 0;
  for (;;) {
    onProgress(loaded);
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (!value) break;
    if (loaded + value.length > bundle.size) throw new DownloadFault("arrived damaged");
    bytes.set(value, loaded);
    loaded += value.length;
  }
  if (loaded < bundle.size) throw new DownloadFault("was cut off");
  if (!(await isIntact(bundle, bytes))) throw new DownloadFault("arrived damaged");
  return bytes;
}

/** Whether the site has been deployed anew since this page opened, which takes the old files away. */
async function isOutdated(): Promise<boolean> {
  const ours = document.querySelector("script[type=module]")?.getAttribute("src") ?? "";
  const response = await fetch("./?latest", { cache: "no-store" }).catch(() => undefined);
  return Boolean(response?.ok) && !(await response?.text())?.includes(ours);
}

export async function download(bundle: Bundle, onProgress: OnProgress): Promise<Bytes> {
  const kept = await fromStorage(bundle);
  if (kept) {
    onProgress(kept.length);
    return kept;
  }
  const file = `A file that Follows needs (${bundle.name})`;
  // The browser's own cache may hold the very copy that failed.
  for (let cache: RequestCache = "default"; ; cache = "reload") {
    const attempt = new AbortController();
    let timer = 0;
    let withdraw = () => {};
    const stopWatching = () => {
      clearTimeout(timer);
      withdraw();
    };
    // A stalled download stays open, so the message goes away by itself if the bytes come after all.
    const watch = () => {
      stopWatching();
      timer = window.setTimeout(() => {
        withdraw = report(`${file} has stalled. Check your connection.`, () => attempt.abort());
      }, STALLED_MS);
    };
    try {
      watch();
      const bytes = await receive(bundle, { cache, signal: attempt.signal }, (loaded) => {
        watch();
        onProgress(loaded);
      }).finally(stopWatching);
      void store(bundle, bytes);
      return bytes;
    } catch (error) {
      if (attempt.signal.aborted) continue;
      if (!(error instanceof DownloadFault)) {
        await retried(`${file} could not be fetched. Check your connection.`);
      } else if (await isOutdated()) {
        await retried(
          "Follows has been updated since this page was opened. Try again to get the new version.",
        );
        location.reload();
      } else {
        await retried(`${file} ${error.message}.`);
      }
    }
  }
}
