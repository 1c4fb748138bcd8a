/**
 * Start Pyodide in this worker, from parts that the caller has already begun to fetch.
 * @param {{loader: string, engine: string, wasm: Promise<Response>, library: Promise<Response>}} parts
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export async function boot({ loader, engine, wasm, library }) {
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
          }),
        )
        .then(resolve, reject);
    });
  } finally {
    self.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
