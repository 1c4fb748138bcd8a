/** Filled in by the build, in py/publish. Paths are relative to the site's root. */
declare const BUILD: {
  paths: Record<"loader" | "engine" | "wasm" | "library" | "wholeLibrary" | "guest", string>;
  lock: import("pyodide").Lockfile;
  /** The bytes of the two largest parts of a page's Python. */
  totalBytes: number;
};

/** The HTML of the sandbox's frame, and the source of its worker. */
declare const SANDBOX: { page: string; worker: string };

/** For the service worker. */
declare const RELEASE: {
  /** The files that it keeps from the first visit on. */
  kept: { url: string; revision: string | null }[];
  /** By page, the further files that it keeps once that page has been visited. */
  onVisit: Record<string, string[]>;
};

/** Started by before-paint.js, and there until the client takes it. */
declare var firstWorker: Worker | undefined;
