// Saves files to the visitor's device, and receives the files that they choose or drop. Bytes
// travel to and from Python as base64.
import { make } from "./dom.js";

/**
 * Convert a file from Python into a Blob.
 * @param {Py.File} file
 */
export function blobOf({ type, base64 }) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at); // Far quicker than `from`.
  return new Blob([bytes], { type });
}

/**
 * Download a Blob under a file name.
 * @param {string} name
 * @param {Blob} blob
 */
export function saveBlob(name, blob) {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Encode a Blob's bytes as base64.
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
export function base64Of(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** @typedef {(...files: File[]) => void} Open */

/**
 * Call a function with the files chosen in an input. The same file can be chosen twice.
 * @param {HTMLInputElement} input
 * @param {Open} open
 */
export function onFileChosen(input, open) {
  input.onchange = () => {
    if (input.files?.length) open(...input.files);
    input.value = "";
  };
}

/**
 * Call a function with the files chosen in an input, or dropped anywhere on the page.
 * @param {HTMLInputElement} input
 * @param {Open} open
 */
export function acceptFiles(input, open) {
  onFileChosen(input, open);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.defaultPrevented || !event.dataTransfer?.files.length) return;
    event.preventDefault();
    // A click on a disabled control shows why it is disabled: see needs.js.
    if (input.disabled) input.closest("label")?.click();
    else open(...event.dataTransfer.files);
  });
}
