// Starts Pyodide (Python compiled to WebAssembly) inside a worker. Both the site's own worker and
// the sandbox for visitors' code use this.

/** @import { PyodideAPI } from "pyodide" */

/**
 * Make Pyodide treat Safari on a Mac as an iPad.
 *
 * Pyodide avoids wasm-gc on an iPad, because it crashes iOS 18. But an iPad's user agent says that
 * it is a Mac, and a worker cannot check for a touch screen to tell them apart.
 */
function applyIpadWorkaround() {
  const { userAgent } = navigator;
  if (/Macintosh.*AppleWebKit\/605/.test(userAgent))
    Object.defineProperty(navigator, "userAgent", { value: `${userAgent} iPad` });
}

/**
 * Start Pyodide from files that the caller has already begun to fetch.
 * @param {{loader: string, engine: string, wasm: Promise<Response>, library: Promise<Response>}}
 *   parts The URLs of Pyodide's two scripts, its WebAssembly, and the standard library.
 * @param {object} [options] More options for `loadPyodide`.
 * @returns {Promise<PyodideAPI>}
 */
export async function boot({ loader, engine, wasm, library }, options = {}) {
  applyIpadWorkaround();
  const settings = { indexURL: "memory://python/", lockFileContents: BUILD.lock };
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      // Pyodide's loader fetches two files by fixed names, and only logs a failure. So replace the
      // two functions that it uses, to supply our files and to catch its errors.
      self.fetch = (url) => (String(url).endsWith(".wasm") ? wasm : library);
      WebAssembly.instantiateStreaming = (source, imports) => {
        const instance = instantiateStreaming(source, imports);
        instance.catch(reject);
        return instance;
      };
      Promise.all([import(loader), import(engine), wasm, library])
        .then(([{ loadPyodide }, { default: createPyodideModule }]) =>
          loadPyodide({ ...settings, createPyodideModule, ...options }),
        )
        .then(resolve, reject);
    });
  } finally {
    self.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
