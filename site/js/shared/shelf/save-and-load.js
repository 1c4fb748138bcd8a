// The actions behind "Save to a file" and "Load a file", which back up and restore everything that
// the site has stored. The file's format is in models/shelf-file.js.
//
// The "shelf" is the visitor's saved mazes and code. The backup is called the shelf file, but also
// holds their game results.
import { checkFitsToSave, loadShelf, shelfText } from "./models/shelf-file.js";
import { saveBlob } from "../files.js";
import { deps } from "../dependencies.js";

/** Download the shelf file. */
export async function saveShelfFile() {
  const file = new Blob([await shelfText(deps)], { type: "application/json" });
  checkFitsToSave(file);
  saveBlob("clew-shelf.json", file);
}

/**
 * Load a shelf file, and return a message about what changed.
 * @param {File} file
 */
export const loadShelfFile = (file) => loadShelf(deps, file);
