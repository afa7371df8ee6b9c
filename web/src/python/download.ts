// Gets one bundle, from storage or from the site, and does not give up until it is whole and checked.
import { latestPage, reload, report, retried, STALLED_MS } from "./faults";
import { free } from "./free";
import { gunzip } from "./gunzip";
import type { Bundle } from "./site";
import { store, stored } from "./storage";

/** Hears how many bytes there are so far, first when the server answers. */
type OnProgress = (loaded: number) => void;

class DownloadFault extends Error {}

async function isIntact(bundle: Bundle, content: Blob): Promise<boolean> {
  // Browsers withhold SHA-256 from a plain http address on a local network.
  if (!isSecureContext) return gunzip(content).then(Boolean, () => false);
  const bytes = await content.arrayBuffer();
  const digest = new DataView(await crypto.subtle.digest("SHA-256", bytes));
  free(bytes);
  return bundle.url.includes(digest.getBigUint64(0).toString(16).padStart(16, "0"));
}

async function fromStorage(bundle: Bundle): Promise<Blob | undefined> {
  const content = await (await stored(bundle))?.blob();
  return content && (await isIntact(bundle, content)) ? content : undefined;
}

async function receive(bundle: Bundle, init: RequestInit, onProgress: OnProgress): Promise<Blob> {
  const response = await fetch(bundle.url, init);
  if (!response.ok || !response.body) {
    throw new DownloadFault(`is missing: the server answered ${response.status}`);
  }
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  const reader = response.body.getReader();
  let loaded = 0;
  for (;;) {
    onProgress(loaded);
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (!value) break;
    if (loaded + value.length > bundle.size) throw new DownloadFault("arrived damaged");
    pieces.push(value);
    loaded += value.length;
  }
  if (loaded < bundle.size) throw new DownloadFault("was cut off");
  const content = new Blob(pieces);
  free(...pieces.map(({ buffer }) => buffer));
  if (!(await isIntact(bundle, content))) throw new DownloadFault("arrived damaged");
  return content;
}

/** Whether the site has been deployed anew since this page opened, which takes the old files away. */
async function isOutdated(): Promise<boolean> {
  const ours = document.querySelector("script[type=module]")?.getAttribute("src") ?? "";
  return (await latestPage())?.includes(ours) === false;
}

export async function download(bundle: Bundle, onProgress: OnProgress): Promise<Blob> {
  const kept = await fromStorage(bundle).catch(() => undefined);
  if (kept) {
    onProgress(kept.size);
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
      const content = await receive(bundle, { cache, signal: attempt.signal }, (loaded) => {
        watch();
        onProgress(loaded);
      }).finally(stopWatching);
      void store(bundle, content);
      return content;
    } catch (error) {
      if (attempt.signal.aborted) continue;
      if (!(error instanceof DownloadFault)) {
        await retried(`${file} could not be fetched. Check your connection.`);
      } else if (await isOutdated()) {
        await retried(
          "Follows has been updated since this page was opened. Try again to get the new version.",
        );
        await reload();
      } else {
        await retried(`${file} ${error.message}.`);
      }
    }
  }
}
