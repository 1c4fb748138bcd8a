import { blobOf, saveBlob } from "./files.js";
import { Progress } from "./progress.js";

/** The requests whose files are being made. @type {Set<string>} */
const underWay = new Set();

/**
 * Make a file and save it. Different files are made side by side, and a double tap makes one.
 * @template Request
 * @param {string} what @param {Request} request
 * @param {(request: Request, options: import("./progress.js").Options) => Promise<Py.File | File>} make
 * @param {(error: unknown) => void} [showError]
 */
export async function download(what, request, make, showError) {
  const key = JSON.stringify([what, request]);
  if (underWay.has(key)) return;
  underWay.add(key);
  const work = async (/** @type {import("./progress.js").Options} */ options) => {
    options.signal.addEventListener("abort", () => underWay.delete(key));
    const file = await make(request, options);
    options.signal.throwIfAborted();
    saveBlob(file.name, file instanceof File ? file : blobOf(file));
  };
  await new Progress().run(`Making the ${what}`, work, showError);
  underWay.delete(key);
}
