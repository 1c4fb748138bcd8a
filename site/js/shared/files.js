// Files on their way out of the page, and into it.
import { make } from "./dom.js";

/** @param {Py.File} file */
export function blobOf({ type, base64 }) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Blob([bytes], { type });
}

/** @param {Py.File} file */
export function save(file) {
  const href = URL.createObjectURL(blobOf(file));
  make("a", { href, download: file.name }).click();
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

/**
 * Take files from a file input, and those dropped anywhere on the page.
 * @param {HTMLInputElement} input @param {(file: File) => void} open
 */
export function acceptFiles(input, open) {
  input.onchange = () => {
    if (input.files?.length) open(input.files[0]);
    input.value = "";
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.defaultPrevented || !event.dataTransfer?.files.length) return;
    event.preventDefault();
    open(event.dataTransfer.files[0]);
  });
}
