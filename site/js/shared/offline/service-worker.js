// Answers for one release's own files when the host cannot, and leaves all else to the network.
// It never calls skipWaiting, so a new release takes over only when no page of the old one is open.
import { clientsClaim } from "workbox-core";
import { isOutage, whatIsServedAt } from "./host.js";
import {
  dropEverything,
  fileAt,
  home,
  keepRelease,
  keepVisited,
  keptFile,
  keptPage,
} from "./release.js";

const PATIENCE_MS = 3000;
const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));

/** Leave if another site has taken our address, as is usual on localhost. Says whether it left. */
async function stepAsideIfReplaced() {
  if ((await whatIsServedAt(home.href)) !== "other") return false;
  await Promise.all([worker.registration.unregister(), dropEverything()]);
  return true;
}

/**
 * The host's answer, unless it fails or is slow and there is a kept one.
 * @param {Request} request
 * @param {() => Promise<Response | undefined>} kept
 * @param {Promise<unknown>} [hostChecked] An error waits for this: it may be another site's own.
 * @returns {Promise<Response>}
 */
async function networkFirst(request, kept, hostChecked) {
  const fresh = fetch(request);
  const usable = fresh.then(
    async (response) => {
      if (!isOutage(response)) return response;
      await hostChecked;
      return undefined;
    },
    () => undefined,
  );
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return (await Promise.race([usable, late])) ?? (await kept()) ?? fresh;
}

async function offlinePage() {
  const page = await (await keptFile("offline.html"))?.text();
  if (!page) return Response.error();
  const headers = { "Content-Type": "text/html" };
  return new Response(page.replace('href="./"', `href="${home}"`), { headers });
}

/**
 * A slow site may prove to be another one after our page was shown for it.
 * @param {string} clientId @param {Promise<boolean>} steppedAside
 */
async function reloadIfReplaced(clientId, steppedAside) {
  if (!(await steppedAside)) return;
  const client = await worker.clients.get(clientId);
  await client?.navigate(client.url.split("#")[0]); // With a fragment, it would only scroll.
}

/**
 * A page names its assets by their content, so whichever page comes, the rest matches it.
 * @param {WorkerEvents["fetch"]} event @param {string} page @param {Promise<boolean>} steppedAside
 */
function openPage(event, page, steppedAside) {
  async function kept() {
    const url = new URL(event.request.url);
    const lacksSlash = !url.pathname.endsWith("/") && url.pathname !== home.pathname + page;
    if (lacksSlash && (await keptFile(page))) {
      url.pathname += "/"; // The page's links are relative to its folder.
      return Response.redirect(url);
    }
    const copy = await keptPage(page);
    if (copy) event.waitUntil(reloadIfReplaced(event.resultingClientId, steppedAside));
    return copy;
  }
  return networkFirst(event.request, kept, steppedAside).catch(offlinePage);
}

clientsClaim();
keepRelease(worker);

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const file = fileAt(request.url);
  if (request.mode === "navigate") {
    const steppedAside = stepAsideIfReplaced();
    event.waitUntil(steppedAside);
    if (file) event.respondWith(openPage(event, file, steppedAside));
  } else if (file?.startsWith("assets/")) {
    event.respondWith(keptFile(file).then((copy) => copy ?? fetch(request)));
  } else if (file) {
    // Another site may have a file of the same name, such as manifest.json.
    event.respondWith(networkFirst(request, () => keptFile(file)));
  }
});

worker.addEventListener("message", (event) => {
  const page = fileAt(event.source.url);
  if (event.data === "visited" && page) event.waitUntil(keepVisited(page));
});
