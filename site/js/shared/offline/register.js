// Registers the service worker, which makes the site work offline.
import { siteUrl } from "../dom.js";

/**
 * Have the puzzles and this page saved for offline use, and wait for that. Call it once the page
 * has loaded all that it needs.
 */
export async function prepareForOffline() {
  try {
    const script = siteUrl("sw.js");
    const { installing, waiting, active } = await navigator.serviceWorker.register(script);
    // Tell each service worker about this visit, since only the active one sees page loads.
    for (const worker of [installing, waiting, active]) worker?.postMessage("visited");
    await navigator.serviceWorker.ready;
  } catch {
    // With no service workers, or with storage blocked, the site still works online.
  }
}
