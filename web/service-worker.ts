// Keeps the page's own files for offline use. The page keeps the large bundles itself: see python/storage.ts.
import shell from "built:shell";
import { clientsClaim } from "workbox-core";
import { addRoute, matchPrecache, type PrecacheEntry, precache } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";

const PATIENCE_MS = 2000;

precache(shell as PrecacheEntry[]);

// index.html names every other file by its hash, so whichever copy wins brings one whole deployment.
registerRoute(
  new NavigationRoute(
    async ({ url }) => {
      const latest = fetch(url.pathname, { cache: "no-cache", redirect: "manual" });
      const kept = await matchPrecache("index.html").catch(() => undefined);
      if (!kept) return latest;
      return Promise.race([
        latest.then((response) => (response.status >= 400 ? kept : response)).catch(() => kept),
        new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept)),
      ]);
    },
    {
      allowlist: [
        new RegExp(`^${new URL(".", location.href).pathname.replace(/\W/g, "\\$&")}(index\\.html)?(\\?|$)`),
      ],
    },
  ),
);
addRoute({ ignoreURLParametersMatching: [] });

void (self as unknown as { skipWaiting(): Promise<void> }).skipWaiting();
clientsClaim();
