// Files on their way out of the page, and into it.
import { make } from "./dom.js";

/** @param {Py.File} file */
export function blobOf({ type, base64 }) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at); // Far quicker than `from`.
  return new Blob([bytes], { type });
}

/** @param {string} name @param {Blob} blob */
export function saveBlob(name, blob) {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Blob} blob @returns {Promise<string>} */
export function base64Of(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** @typedef {(...files: File[]) => void} Open */

/** @param {HTMLInputElement} input @param {Open} open */
export function onFileChosen(input, open) {
  input.onchange = () => {
    if (input.files?.length) open(...input.files);
    input.value = "";
  };
}

/**
 * Take files from a file input, and those dropped anywhere on the page.
 * @param {HTMLInputElement} input @param {Open} open
 */
export function acceptFiles(input, open) {
  onFileChosen(input, open);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.defaultPrevented || !event.dataTransfer?.files.length) return;
    event.preventDefault();
    if (input.disabled)
      input.closest("label")?.click(); // It says why.
    else open(...event.dataTransfer.files);
  });
}
