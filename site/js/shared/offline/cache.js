import { cacheNames, setCacheNameDetails } from "workbox-core";

/** Tell Workbox what to call the cache of a release, and give that name. @param {string} home The site's path. */
export function nameReleaseCache(home) {
  setCacheNameDetails({ prefix: "clew", precache: "release", suffix: home });
  return cacheNames.precache;
}

/**
 * Leave a file where the service worker looks before it fetches. The browser's own cache may find
 * the runtime too large to keep.
 * @param {string} home @param {Response} response
 */
export async function leaveForOffline(home, response) {
  try {
    const cache = await caches.open(nameReleaseCache(home));
    if (await cache.match(response.url)) response.body?.cancel();
    else await cache.put(response.url, response);
  } catch {
    // With storage blocked or full, nothing is kept.
  }
}
