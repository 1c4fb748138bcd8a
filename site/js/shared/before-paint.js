// Runs inline in each page's <head>, before the first paint and even in an old browser, for
// which the build compiles it to ES2015. It sets attributes on <html> that the style sheet reads, and
// starts the Python worker early.
//
// The attributes are `data-unfit`, which shows a notice that this browser cannot run the site, and
// `data-other`, which means that the address asks for something other than the default settings.

const root = document.documentElement;

// The newest features that we need from Firefox, Chrome and Safari. See manual/hosting.md.
const isRecent =
  CSS.supports("selector(:has(*))") &&
  CSS.supports("color", "color-mix(in srgb, red, red)") &&
  "CompressionStream" in self;
if (!isRecent) root.dataset.unfit = "old";
else if (typeof WebAssembly === "undefined") root.dataset.unfit = "no-wasm";

// The HTML holds the result for the default settings. `data-other` hides it if the address
// has other settings.
const defaults = new URLSearchParams(root.dataset.defaults);
const asked = [...new URLSearchParams(location.search)].filter(([name]) => defaults.has(name));
const isAddressCustom = asked.some(([name, value]) => value !== defaults.get(name));
root.toggleAttribute("data-other", isAddressCustom || location.hash.includes("="));

// The page's script blocks the first paint, so that the page appears complete. A slow connection
// does not wait for it, and shows the HTML first.
const LONGEST_BLOCK_MS = 250;
const unblock = () => document.querySelector("[blocking]")?.removeAttribute("blocking");
setTimeout(unblock, LONGEST_BLOCK_MS);

// python/python-worker.js takes this worker over, and tells it when to download Python.
// `home` is the site's root, `worker` its script, and `bundle` the path of our Python code.
const { home, worker, bundle } = root.dataset;
if (worker) {
  self.firstWorker = new Worker(home + worker, { type: "module", name: bundle });
  self.firstWorker.onerror = () => delete self.firstWorker;
  // With a fast host or an offline copy, the download delays nothing else, so it starts at once.
  const FAST_HOST_MS = 30;
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const isFast = visit && visit.responseStart - visit.requestStart < FAST_HOST_MS;
  if (isFast || navigator.serviceWorker?.controller) self.firstWorker.postMessage("start");
}
