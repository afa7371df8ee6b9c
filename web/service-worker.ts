// Keeps the page's own files for offline use. The page keeps the large bundles itself: see python/storage.ts.
import shell from "built:shell";
import { clientsClaim } from "workbox-core";
import { addRoute, matchPrecache, type PrecacheEntry, precache } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";

const PATIENCE_MS = 2000;

precache(shell as PrecacheEntry[]);

/** index.html names every other file by its hash, so whichever copy wins brings one whole deployment. */
async function page(url: URL): Promise<Response> {
  const latest = fetch(url.pathname, { cache: "no-cache", redirect: "manual" });
  const kept = await matchPrecache("index.html").catch(() => undefined);
  if (!kept) return latest;
  return Promise.race([
    latest.then((response) => (response.status >= 400 ? kept : response)).catch(() => kept),
    new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept)),
  ]);
}

/** Lets the network use threads. Unlike COOP and COEP, this header leaves the tab's history and opener alone. */
function isolated(response: Response): Response {
  if (!response.ok) return response;
  const headers = new Headers(response.headers);
  headers.set("Document-Isolation-Policy", "isolate-and-require-corp");
  return new Response(response.body, { headers });
}

registerRoute(
  new NavigationRoute(({ url }) => page(url).then(isolated), {
    allowlist: [
      new RegExp(`^${new URL(".", location.href).pathname.replace(/\W/g, "\\$&")}(index\\.html)?(\\?|$)`),
    ],
  }),
);
addRoute({ ignoreURLParametersMatching: [] });

void (self as unknown as { skipWaiting(): Promise<void> }).skipWaiting();
clientsClaim();
