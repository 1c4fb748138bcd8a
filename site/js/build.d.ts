/** Filled in by the build, in py/publish. Paths are relative to the site's root. */
declare const BUILD: {
  paths: Record<"loader" | "engine" | "wasm" | "library" | "wholeLibrary" | "clew", string>;
  lock: import("pyodide").Lockfile;
  worker: string;
};
