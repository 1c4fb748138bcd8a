// The service worker's offline copy of one release (one build) of the site. There are two caches,
// one for the files that every visitor gets and one for the pages that this visitor has opened. The
// build defines `RELEASE`. Its `kept` files are downloaded at installation. Its `onVisit` maps each
// remaining page to the files that it needs, which are downloaded once that page is visited.
//
// In the names here, to "keep" a file is to cache it. For example, installation caches all of
// `RELEASE.kept`. When the visitor later opens a page of `onVisit`, `keepVisited` caches its files
// and notes the visit. The next release sees that note, and caches its own files for the same page.
import { getCacheKeyForURL, precache } from "workbox-precaching";
import { nameReleaseCache } from "./cache.js";

export const home = new URL(".", location.href);
const releaseCache = nameReleaseCache(home.pathname);
/** Holds what the pages of `RELEASE.onVisit` need, and an empty entry for each that was visited. */
const visitedCache = `clew-visited-${home.pathname}`;

const onVisit = new Map(Object.entries(RELEASE.onVisit));
const files = new Set([...RELEASE.kept.map((it) => it.url), ...[...onVisit.values()].flat()]);

/**
 * Return the path of the release's file at a URL, if there is one. A page's URL may lack its last
 * slash.
 * @param {string} address
 */
export function fileAt(address) {
  if (!address.startsWith(home.href)) return undefined;
  const path = new URL(address).pathname.slice(home.pathname.length);
  const index = path === "" || path.endsWith("/") ? `${path}index.html` : `${path}/index.html`;
  return [path, index].find((it) => files.has(it));
}

/**
 * Return the cached copy of a file. Unlike Workbox's `matchPrecache`, this never recreates a
 * deleted cache.
 * @param {string} file
 */
export function keptFile(file) {
  const key = getCacheKeyForURL(file);
  return caches.match(key ?? file, { cacheName: key ? releaseCache : visitedCache });
}

/**
 * Return the cached copy of a page, unless a file that it needs is missing.
 * @param {string} page
 */
export async function keptPage(page) {
  const needs = await Promise.all((onVisit.get(page) ?? []).map(keptFile));
  return needs.every(Boolean) ? keptFile(page) : undefined;
}

/**
 * Cache the files that a page needs, and note the visit so that later releases do the same.
 * @param {string} page
 */
export async function keepVisited(page) {
  const needs = onVisit.get(page);
  if (!needs) return;
  const cache = await caches.open(visitedCache);
  await cache.put(page, new Response());
  await Promise.all(needs.map(async (file) => (await cache.match(file)) ?? cache.add(file)));
}

/** Cache this release's files for the pages that were visited in earlier releases. */
async function keepEarlierVisits() {
  for (const page of onVisit.keys()) {
    if (await caches.match(page, { cacheName: visitedCache })) await keepVisited(page);
  }
}

/** Delete visited files that are not in this release. Workbox cleans the main cache. */
async function dropEarlierReleases() {
  const cache = await caches.open(visitedCache);
  for (const request of await cache.keys()) {
    if (!fileAt(request.url)) await cache.delete(request);
  }
}

/** Delete our two caches. Other sites, and other copies of Clew, may share this origin. */
export const dropEverything = () =>
  Promise.all([caches.delete(releaseCache), caches.delete(visitedCache)]);

/**
 * Download the release when the service worker installs, and delete older ones when it activates.
 * @param {ServiceWorkerGlobalScope} worker
 */
export function keepRelease(worker) {
  precache(RELEASE.kept);
  worker.addEventListener("install", (event) => event.waitUntil(keepEarlierVisits()));
  worker.addEventListener("activate", (event) => event.waitUntil(dropEarlierReleases()));
}
