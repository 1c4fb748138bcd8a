// The service worker's copy of its release: what belongs to it, keeping that, and finding it again.
import { getCacheKeyForURL, precache } from "workbox-precaching";
import { nameReleaseCache } from "./cache.js";

export const home = new URL(".", location.href);
const releaseCache = nameReleaseCache(home.pathname);
/** Holds what the pages of `RELEASE.onVisit` need, and an empty entry for each that was visited. */
const visitedCache = `clew-visited-${home.pathname}`;

const onVisit = new Map(Object.entries(RELEASE.onVisit));
const files = new Set([...RELEASE.kept.map((it) => it.url), ...[...onVisit.values()].flat()]);

/**
 * The release's file at an address, if it has one. A page may be named without its last slash.
 * @param {string} address
 */
export function fileAt(address) {
  if (!address.startsWith(home.href)) return undefined;
  const path = new URL(address).pathname.slice(home.pathname.length);
  const index = path === "" || path.endsWith("/") ? `${path}index.html` : `${path}/index.html`;
  return [path, index].find((it) => files.has(it));
}

/**
 * The kept copy of a file. Unlike Workbox's `matchPrecache`, it brings no dropped cache back.
 * @param {string} file
 */
export function keptFile(file) {
  const key = getCacheKeyForURL(file);
  return caches.match(key ?? file, { cacheName: key ? releaseCache : visitedCache });
}

/** The kept copy of a page, unless something that it needs is missing. @param {string} page */
export async function keptPage(page) {
  const needs = await Promise.all((onVisit.get(page) ?? []).map(keptFile));
  return needs.every(Boolean) ? keptFile(page) : undefined;
}

/** Keep what a page needs, in this release and in later ones. @param {string} page */
export async function keepVisited(page) {
  const needs = onVisit.get(page);
  if (!needs) return;
  const cache = await caches.open(visitedCache);
  await cache.put(page, new Response());
  await Promise.all(needs.map(async (file) => (await cache.match(file)) ?? cache.add(file)));
}

async function keepEarlierVisits() {
  for (const page of onVisit.keys()) {
    if (await caches.match(page, { cacheName: visitedCache })) await keepVisited(page);
  }
}

/** Other sites, and other copies of Clew, may have caches at this origin too. */
async function ownCaches() {
  const isOwn = (/** @type {string} */ name) =>
    name === releaseCache || name === visitedCache || name.startsWith(`${visitedCache}-`);
  return (await caches.keys()).filter(isOwn);
}

/** Workbox does the same for the cache of the release. */
async function dropEarlierReleases() {
  for (const name of await ownCaches()) {
    if (name !== releaseCache && name !== visitedCache) await caches.delete(name);
  }
  const cache = await caches.open(visitedCache);
  for (const request of await cache.keys()) {
    if (!fileAt(request.url)) await cache.delete(request);
  }
}

export async function dropEverything() {
  await Promise.all((await ownCaches()).map((name) => caches.delete(name)));
}

/** Fetch the release as the worker installs, and drop earlier ones as it takes over. @param {WorkerScope} worker */
export function keepRelease(worker) {
  precache(RELEASE.kept);
  worker.addEventListener("install", (event) => event.waitUntil(keepEarlierVisits()));
  worker.addEventListener("activate", (event) => event.waitUntil(dropEarlierReleases()));
}
