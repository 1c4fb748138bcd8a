import { siteUrl } from "../shared/dom.js";

/** Fetch the puzzles for offline use. Call it when the page has all that it needs itself. */
export async function prepareForOffline() {
  try {
    await navigator.serviceWorker?.register(siteUrl("sw.js"));
  } catch {
    // With storage blocked, the site still works online.
  }
}
