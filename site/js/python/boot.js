/**
 * Start Pyodide in this worker, from parts that the caller has already begun to fetch.
 * @param {{loader: string, engine: string, wasm: Promise<Response>, library: Promise<Response>}} parts
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export function boot({ loader, engine, wasm, library }) {
  return new Promise((resolve, reject) => {
    // Pyodide's loader fetches two files by fixed names, and only logs it if they fail.
    self.fetch = (url) => (String(url).endsWith(".wasm") ? wasm : library);
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instance = instantiate(source, imports);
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
}
