// Names the cache that holds the offline copy of the site, and lets the Python worker add files to
// it.
//
// The service worker fills the cache through the Workbox library. The web worker that runs Python
// downloads the largest files first, so it adds those itself.
import { cacheNames, setCacheNameDetails } from "workbox-core";

/**
 * Tell Workbox what to call this site's cache, and return that name.
 * @param {string} home The site's path.
 */
export function nameReleaseCache(home) {
  setCacheNameDetails({ prefix: "clew", precache: "release", suffix: home });
  return cacheNames.precache;
}

/**
 * Put a downloaded file in the cache, so that the service worker need not download it again. The
 * browser's HTTP cache may not keep files as large as Python's.
 * @param {string} home
 * @param {Response} response
 */
export async function cacheForOffline(home, response) {
  try {
    const cache = await caches.open(nameReleaseCache(home));
    if (await cache.match(response.url)) response.body?.cancel();
    else await cache.put(response.url, response);
  } catch {
    // With storage blocked or full, nothing is kept.
  }
}
