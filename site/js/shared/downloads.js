// Runs a download button: makes the file with a progress bar, and then saves it.
//
// `make` turns a request, such as a form's values, into the file, usually by calling Python. The
// visitor can cancel it from the progress bar, which aborts `options.signal`.
import { blobOf, saveBlob } from "./files.js";
import { Progress } from "./progress.js";

/** @import { Options } from "./progress.js" */

/**
 * The requests whose files are being made, as JSON.
 * @type {Set<string>}
 */
const inProgress = new Set();

/**
 * Make a file and save it. A request that is already in progress is ignored, so a double tap saves
 * one file.
 * @template Request
 * @param {string} what Names the file in the progress bar, after "Making the".
 * @param {Request} request
 * @param {(request: Request, options: Options) => Promise<Py.File | File>} make
 * @param {(error: unknown) => void} [showError]
 */
export async function download(what, request, make, showError) {
  const key = JSON.stringify([what, request]);
  if (inProgress.has(key)) return;
  inProgress.add(key);
  const work = async (/** @type {Options} */ options) => {
    options.signal.addEventListener("abort", () => inProgress.delete(key));
    const file = await make(request, options);
    options.signal.throwIfAborted();
    saveBlob(file.name, file instanceof File ? file : blobOf(file));
  };
  await new Progress().run(`Making the ${what}`, work, showError);
  inProgress.delete(key);
}
