// Keeps checked bundles for the next visit. Storage that is full or forbidden only makes that slower.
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

/** Has the service worker keep the page itself, so that it opens with no network. */
export function keepForOffline(): void {
  const register = async () => navigator.serviceWorker.register("service-worker.js");
  register().then(dropEarlierDeployments).catch(ignore);
  // The network may go before the page is kept.
  addEventListener("online", () => register().catch(ignore));
}
