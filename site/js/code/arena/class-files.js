// Adds a class's .py files to the arena, for a teacher. Each pupil's file holds a maze bot, or one
// for each role. The bots are saved and ticked to play, and the page lists any that cannot.
import { deps } from "../../shared/dependencies.js";
import { $, embeddedResult, make, reveal } from "../../shared/dom.js";
import { base64Of } from "../../shared/files.js";
import { pluralize } from "../../shared/models/words.js";
import { UserError } from "../../shared/python/errors.js";
import { askToPersist } from "../../shared/store.js";
import { addPupil } from "./models/entrants.js";

/** @import { Entrants } from "./entrants.js" */

const { most_files: MAX_FILES, longest_code: MAX_BYTES } = embeddedResult("arena.setup");

/** @param {File} file */
export const isPython = (file) => file.name.toLowerCase().endsWith(".py");

/**
 * @param {File[]} files Chosen one by one, or as a folder.
 * @param {Entrants} entrants The list of players, which is redrawn.
 */
export async function addClassFiles(files, entrants) {
  if (files.filter(isPython).length > MAX_FILES)
    throw new UserError(`Up to ${pluralize(MAX_FILES, ".py file")} can be added at a time.`);
  const bots = await deps.ask("arena.pupils", { files: await Promise.all(files.map(readFile)) });
  if (!bots.length) throw new UserError("There is no .py file to add.");
  const pupils = new Set(bots.map((bot) => bot.name));
  const notes = [`Added ${pluralize(pupils.size, "pupil")} to your shelf.`];
  for (const name of pupils) notes.push(...(await save(bots.filter((bot) => bot.name === name))));
  $("#added").replaceChildren(...notes.map((text) => make("p", {}, text)));
  askToPersist();
  await entrants.show();
  reveal($("#added"));
}

/**
 * Save one pupil's bots, and return any notes about them for the teacher.
 * @param {Py.Reply<"arena.pupils">} bots
 */
async function save(bots) {
  const { name, path } = bots[0];
  const { docs, replaces } = await addPupil(deps, bots);
  const renamed = docs.find((doc) => doc.name !== name);
  const notes = [];
  if (replaces) notes.push(`${path} replaces the earlier file for “${name}”.`);
  if (renamed) notes.push(`${path} plays as “${renamed.name}”.`);
  const bot = bots.find(({ problem }) => problem) ?? bots[0];
  const reason = bot.problem || (await deps.ask("arena.syntax_mistake", { code: bot.code }))?.text;
  if (reason) notes.push(`${bot.path} cannot play. ${reason}`);
  return notes;
}

/**
 * Return a file's path within the chosen folder, and its content in base 64. One byte past the
 * limit is enough for Python to see that a file is too long.
 * @param {File} file
 * @returns {Promise<[string, string]>}
 */
const readFile = async (file) => [
  file.webkitRelativePath.replace(/^[^/]*\//, "") || file.name,
  isPython(file) ? await base64Of(file.slice(0, MAX_BYTES + 1)) : "",
];
