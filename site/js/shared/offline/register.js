import { siteUrl } from "../dom.js";

/** Fetch the puzzles and this page for offline use, and wait for that. Call it when the page has all that it needs. */
export async function prepareForOffline() {
  try {
    const { installing, waiting, active } = await navigator.serviceWorker.register(
      siteUrl("sw.js"),
    );
    // No worker saw a first visit begin, and a new release's worker sees none until it takes over.
    for (const worker of [installing, waiting, active]) worker?.postMessage("visited");
    await navigator.serviceWorker.ready;
  } catch {
    // With no service workers, or with storage blocked, the site still works online.
  }
}
