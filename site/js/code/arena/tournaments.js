// The three ways to get a tournament between maze bots: play it, read a results file, or open
// results that this browser has stored. Each is a slow call to Python, which can be cancelled.
import { deps } from "../../shared/dependencies.js";
import { embeddedResult } from "../../shared/dom.js";
import { base64Of } from "../../shared/files.js";
import { job } from "../../shared/python/client.js";
import { prepareSandbox, withSandbox } from "../sandbox/sandboxes.js";
import { keepResults, readResults } from "./models/results.js";

/** @import { Options } from "../../shared/progress.js" */

const MAX_FILE_BYTES = embeddedResult("arena.setup").largest_file;

/**
 * Play a tournament. Its `entries` are the visitor's own bots, whose code runs in a sandbox.
 * @param {Py.Args<"arena.tournament">} request
 * @param {Options} options
 */
export function play(request, options) {
  if (request.entries.length) prepareSandbox();
  return withSandbox(options.signal, (runCode) =>
    job("arena.tournament", request, { ...options, runCode }),
  );
}

/**
 * @param {Blob} file
 * @param {Options} options
 */
export async function fromFile(file, { signal }) {
  // Python refuses a file that is too large by its size alone.
  const base64 = file.size > MAX_FILE_BYTES ? "" : await base64Of(file);
  return job("arena.from_file", { base64, size: file.size }, { signal });
}

/**
 * @param {string} id
 * @param {Options} options
 */
export const fromStore = (id, options) =>
  readResults(deps.store, id, (text) => fromFile(new Blob([text]), options));

/**
 * Store a tournament that its settings alone cannot reproduce. Return the URL query that opens it,
 * or "" if it is too large to store.
 * @param {Py.Tournament} tournament
 * @param {string} settingsQuery
 */
export async function store(tournament, settingsQuery) {
  const id = await keepResults(deps.store, tournament);
  return id && `${settingsQuery}&results=${id}`;
}
