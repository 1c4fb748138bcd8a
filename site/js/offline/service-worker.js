// Keeps one release, whole, for when there is no connection. It never calls skipWaiting, so a new
// release takes over only when no page of the old one is open.
import { clientsClaim } from "workbox-core";
import { addRoute, matchPrecache, precache } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst, NetworkFirst } from "workbox-strategies";
import { nameReleaseCache } from "./cache.js";

const home = new URL(".", location.href);
const visited = `clew-visited-${home.pathname}-`;
const cacheName = visited + RELEASE.name;

/** @param {Request} request */
const pageOf = ({ url }) => new URL(url).pathname.replace(/\/$/, "/index.html");

nameReleaseCache(home.pathname);
clientsClaim();
precache(RELEASE.kept);
// A page names its assets by their content, so whichever page comes, the rest matches it.
registerRoute(
  ({ request }) => request.mode === "navigate",
  new NetworkFirst({
    cacheName,
    networkTimeoutSeconds: 3,
    plugins: [
      {
        cacheKeyWillBeUsed: async ({ request }) => pageOf(request),
        cachedResponseWillBeUsed: async ({ request, cachedResponse }) =>
          (await matchPrecache(pageOf(request))) ?? cachedResponse,
        handlerDidError: async () => {
          const page = await (await matchPrecache("offline.html"))?.text();
          const headers = { "Content-Type": "text/html" };
          return new Response(page?.replace('href="./"', `href="${home}"`), { headers });
        },
      },
    ],
  }),
);
addRoute();
registerRoute(({ url }) => url.href.startsWith(`${home}assets/`), new CacheFirst({ cacheName }));

async function sweep() {
  const stale = (await caches.keys()).filter((it) => it.startsWith(visited) && it !== cacheName);
  await Promise.all(stale.map((name) => caches.delete(name)));
}

addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(sweep()));
