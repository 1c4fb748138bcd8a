/** The parts of the name of the cache that holds a release. @param {string} home The site's path. */
export const releaseCache = (home) => ({ prefix: "clew", precache: "release", suffix: home });

/**
 * Leave a file where the service worker looks before it fetches. The browser's own cache may find
 * the runtime too large to keep.
 * @param {string} home @param {Response} response
 */
export async function leaveForOffline(home, response) {
  try {
    const cache = await caches.open(Object.values(releaseCache(home)).join("-"));
    if (await cache.match(response.url)) response.body?.cancel();
    else await cache.put(response.url, response);
  } catch {
    // With storage blocked or full, nothing is kept.
  }
}
