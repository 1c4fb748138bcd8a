// Runs before the first paint, even in a browser that cannot read our other scripts.
const root = document.documentElement;

// The last of our needs to reach Firefox, Chrome and Safari, in that order. See manual/hosting.md.
const isRecent =
  CSS.supports("selector(:has(*))") &&
  CSS.supports("color", "color-mix(in srgb, red, red)") &&
  "CompressionStream" in self;
if (!isRecent) root.dataset.unfit = "old";
else if (typeof WebAssembly === "undefined") root.dataset.unfit = "no-wasm";

// A page comes with the answer to its default question, which must not be seen, even for a moment,
// under an address that asks another.
const defaults = new URLSearchParams(root.dataset.defaults);
const isAddressCustom = [...new URLSearchParams(location.search)].some(
  ([name, value]) => defaults.has(name) && defaults.get(name) !== value,
);
root.toggleAttribute("data-other", isAddressCustom || location.hash.includes("="));

// The worker starts beside the page's script. js/shared/python/client.js takes it up, and has it fetch Python.
if (root.dataset.worker) {
  self.firstWorker = new Worker(root.dataset.home + root.dataset.worker, {
    type: "module",
    name: root.dataset.bundle,
  });
  self.firstWorker.onerror = () => delete self.firstWorker;
  // From the offline copy, or from a host within 30 ms, Python holds up nothing, and need not wait.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const isNear = visit && visit.responseStart - visit.requestStart < 30;
  if (isNear || navigator.serviceWorker?.controller) self.firstWorker.postMessage("start");
}
