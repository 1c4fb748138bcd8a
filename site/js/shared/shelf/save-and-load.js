// Saving and loading the shelf file in a page.
import { checkFitsToSave, loadShelf, shelfText } from "./models/shelf-file.js";
import { saveBlob } from "../files.js";
import { given } from "../given.js";

export async function saveShelfFile() {
  const file = new Blob([await shelfText(given)], { type: "application/json" });
  checkFitsToSave(file);
  saveBlob("clew-shelf.json", file);
}

/**
 * Load a shelf file, and return a message about what changed.
 * @param {File} file
 */
export const loadShelfFile = (file) => loadShelf(given, file);
