/**
 * Pyodide avoids wasm-gc on an iPad, where it crashes iOS 18. But an iPad says that it is a Mac, and a
 * worker cannot see the touch screen by which Pyodide would know better. So all Apple's WebKit is one.
 */
function takeMacsForIpads() {
  const { userAgent } = navigator;
  if (/Macintosh.*AppleWebKit\/605/.test(userAgent))
    Object.defineProperty(navigator, "userAgent", { value: `${userAgent} iPad` });
}

/**
 * Start Pyodide in this worker, from parts that the caller has already begun to fetch.
 * @param {{loader: string, engine: string, wasm: Promise<Response>, library: Promise<Response>}} parts
 * @param {object} [options] More options for `loadPyodide`.
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export async function boot({ loader, engine, wasm, library }, options = {}) {
  takeMacsForIpads();
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      // Pyodide's loader fetches two files by fixed names, and only logs it if they fail.
      self.fetch = (url) => (String(url).endsWith(".wasm") ? wasm : library);
      WebAssembly.instantiateStreaming = (source, imports) => {
        const instance = instantiateStreaming(source, imports);
        instance.catch(reject);
        return instance;
      };
      Promise.all([import(loader), import(engine), wasm, library])
        .then(([{ loadPyodide }, { default: createPyodideModule }]) =>
          loadPyodide({
            indexURL: "memory://python/",
            lockFileContents: BUILD.lock,
            createPyodideModule,
            ...options,
          }),
        )
        .then(resolve, reject);
    });
  } finally {
    self.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
