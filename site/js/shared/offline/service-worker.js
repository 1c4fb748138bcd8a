// The service worker, which serves the site's files from a cache when the server is unreachable or
// slow. Requests for anything else go to the network as usual.
// It never calls skipWaiting, so a new release takes over only when no page of the old one is open.
//
// Each request for one of the site's files is handled in one of three ways:
// - A page comes from the server. If that fails or is slow, it comes from the cache, and failing
//   that the "No connection" page is shown.
// - A file in assets/ is named by its content and never changes, so the cache is tried first.
// - Any other file comes from the server, with the cache as a fallback.
//
// Another site may later be served at our address, as often happens on localhost. So each page load
// also starts a `takeoverCheck`, a promise of whether that has happened. If it has, this worker
// empties its cache and uninstalls itself, and any page that it served meanwhile reloads.
//
// release.js owns the cache. Its `fileAt` turns a URL into the path of one of our files, `keptFile`
// and `keptPage` return cached copies, and `keepRelease` and `keepVisited` fill the cache.
import { clientsClaim } from "workbox-core";
import { isOutage, whatIsServedAt } from "./host.js";
import * as release from "./release.js";

/** How long to wait for the server before using a cached copy. */
const NETWORK_WAIT_MS = 3000;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Uninstall if another site now has our address, and return whether it has. */
async function uninstallIfTakenOver() {
  if ((await whatIsServedAt(release.home.href)) !== "other") return false;
  await Promise.all([worker.registration.unregister(), release.dropEverything()]);
  return true;
}

/**
 * Return the server's response or, if that fails or is slow, the cached one.
 * @param {Request} request
 * @param {() => Promise<Response | undefined>} fromCache
 * @param {Promise<boolean>} [takeoverCheck]
 * @returns {Promise<Response>}
 */
async function networkFirst(request, fromCache, takeoverCheck) {
  const fetching = fetch(request);
  const tooSlow = new Promise((resolve) => setTimeout(resolve, NETWORK_WAIT_MS, undefined));
  const timely = await Promise.race([unlessFailed(fetching, takeoverCheck), tooSlow]);
  // With no cached copy either, go on waiting for the server, and return whatever it says.
  return timely ?? (await fromCache()) ?? fetching;
}

/**
 * Return the server's response, or undefined if the server is unreachable or says that it is down.
 * @param {Promise<Response>} fetching
 * @param {Promise<boolean>} [takeoverCheck]
 */
async function unlessFailed(fetching, takeoverCheck) {
  const response = await fetching.catch(() => undefined);
  if (!response || !isOutage(response)) return response;
  // The error page may be another site's. If so, waiting lets our cache be emptied before it is used.
  await takeoverCheck;
  return undefined;
}

/** Return the "No connection" page, for a page that is not cached. */
async function offlinePage() {
  const page = await (await release.keptFile("offline.html"))?.text();
  if (!page) return Response.error();
  const headers = { "Content-Type": "text/html" };
  return new Response(page.replace('href="./"', `href="${release.home}"`), { headers });
}

/**
 * Reload a page that came from the cache, if the slow server turns out to host another site.
 * @param {string} clientId
 * @param {Promise<boolean>} takeoverCheck
 */
async function reloadIfTakenOver(clientId, takeoverCheck) {
  if (!(await takeoverCheck)) return;
  const client = /** @type {WindowClient | undefined} */ (await worker.clients.get(clientId));
  await client?.navigate(client.url.split("#")[0]); // With a fragment, it would only scroll.
}

/**
 * Respond to a page load. Assets are named by their content, so an old page and a new one each get
 * the right assets.
 * @param {FetchEvent} event
 * @param {string} page The path of its file, such as "knot/index.html".
 * @param {Promise<boolean>} takeoverCheck
 */
function openPage(event, page, takeoverCheck) {
  async function fromCache() {
    const url = new URL(event.request.url);
    // As a server would, redirect "knot" to "knot/", since the page's links are relative to that.
    const namesFile = url.pathname === release.home.pathname + page; // As in "knot/index.html".
    if (!namesFile && !url.pathname.endsWith("/") && (await release.keptFile(page))) {
      url.pathname += "/";
      return Response.redirect(url);
    }
    const copy = await release.keptPage(page);
    if (copy) event.waitUntil(reloadIfTakenOver(event.resultingClientId, takeoverCheck));
    return copy;
  }
  return networkFirst(event.request, fromCache, takeoverCheck).catch(offlinePage);
}

clientsClaim();
release.keepRelease(worker);

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const file = release.fileAt(request.url);
  if (request.mode === "navigate") {
    const takeoverCheck = uninstallIfTakenOver();
    event.waitUntil(takeoverCheck);
    if (file) event.respondWith(openPage(event, file, takeoverCheck));
  } else if (file?.startsWith("assets/")) {
    event.respondWith(release.keptFile(file).then((copy) => copy ?? fetch(request)));
  } else if (file) {
    // The server comes first, since it may now have a newer file, or another site's, by this name.
    event.respondWith(networkFirst(request, () => release.keptFile(file)));
  }
});

worker.addEventListener("message", (event) => {
  const page = release.fileAt(/** @type {Client} */ (event.source).url);
  if (event.data === "visited" && page) event.waitUntil(release.keepVisited(page));
});
