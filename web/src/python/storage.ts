// Keeps checked bundles for the next visit. Storage that is full or forbidden only makes that slower.
import { STALLED_MS } from "./faults";
import { type Bundle, site } from "./site";

// Sites under other paths of one host share its storage.
const open = async () => caches.open(`follows-bundles ${new URL(".", location.href).pathname}`);

const ignore = () => undefined;

export const stored = (bundle: Bundle) =>
  open()
    .then((cache) => cache.match(bundle.url))
    .catch(ignore);

export const store = (bundle: Bundle, content: Blob) =>
  open()
    .then((cache) => cache.put(bundle.url, new Response(content)))
    .catch(ignore);

async function dropEarlierDeployments(): Promise<void> {
  const cache = await open();
  const wanted = new Set(site.bundles.map(({ url }) => new URL(url, location.href).href));
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
}

/** Has the service worker keep the page itself, so that it opens with no network. Never rejects. */
export async function keepForOffline(): Promise<void> {
  try {
    const { installing } = await navigator.serviceWorker.register("service-worker.js");
    await dropEarlierDeployments();
    if (installing?.state !== "installing") return;
    await new Promise((over) => {
      installing.onstatechange = over;
      setTimeout(over, STALLED_MS);
    });
  } catch {}
}
