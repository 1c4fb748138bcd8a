// The shelf's file, on its way out of this browser and into it.
import { checkFitsToSave, describeLoad, loadShelf, shelfText } from "../models/shelf/shelf-file.js";
import { saveBlob } from "../shared/files.js";
import { given } from "../shared/given.js";

export async function saveShelfFile() {
  const file = new Blob([await shelfText(given)], { type: "application/json" });
  checkFitsToSave(file);
  saveBlob("clew-shelf.json", file);
}

/** Says what was new, in words. @param {File} file */
export const loadShelfFile = async (file) => describeLoad(await loadShelf(given, file));
