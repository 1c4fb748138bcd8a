// Pure functions on documents. A document (`Doc`, in document-schema.js) is a maze or a piece of
// code that the visitor works on, with all its versions. Each version names its parent, so they form
// a tree for Undo and Redo, and `at` is the number of the current one.
//
// For example, after two edits a document has versions 1, 2 and 3, and `at` is 3. Undo moves `at`
// to 2. Another edit then adds version 4, whose parent is 2, and version 3 stays in the list.
import * as v from "valibot";
import { newId } from "../../models/model.js";

/** @typedef {import("./document-schema.js").Content} Content */
/** @typedef {import("./document-schema.js").Version} Version */
/** @typedef {import("./document-schema.js").Doc} Doc */

/**
 * Return the role of the bot that a document holds, which is its kind. Throw if it holds no bot.
 * @param {{kind: string}} doc
 */
export const roleOf = ({ kind }) => v.parse(v.picklist(ROLES), kind);
export const ROLES = /** @type {const} */ (["solver", "architect"]);

/**
 * The name of a new document of each kind.
 * @type {Record<string, string>}
 */
const DEFAULT_NAMES = {
  maze: "My maze",
  solver: "My solver",
  architect: "My architect",
  queens: "My entry",
  knot: "My entry",
};

export const LIMITS = { documents: 1000, versions: 500, characters: 10_000_000, name: 80 };
/** The share of a limit from which a document counts as nearly full. */
const NEARLY_FULL = 0.9;
/** How many milliseconds of typing go into one version. */
const TYPING_WINDOW = 60_000;

/**
 * Return a changed document, with a new revision id.
 * @param {Doc} doc
 * @param {Partial<Doc>} changes
 * @param {number} time
 * @returns {Doc}
 */
const revised = (doc, changes, time) => ({ ...doc, ...changes, revision: newId(), time });

/**
 * Create a document with one version.
 * @param {string} kind "maze", a bot's role or a golf challenge.
 * @param {Content} content
 * @param {number} time
 * @param {Partial<Doc>} [labels] Overrides, such as its name.
 * @returns {Doc}
 */
export function newDocument(kind, content, time, labels) {
  const name = DEFAULT_NAMES[kind] ?? kind;
  const history = { versions: [versionOf(content, 1, null, time)], at: 1, revision: newId(), time };
  return { id: newId(), kind, name, origin: "own", ...history, ...labels };
}

/**
 * @param {Content} content
 * @param {number} number
 * @param {number | null} parent
 * @param {number} time
 * @returns {Version}
 */
function versionOf({ text, settings, about, note }, number, parent, time) {
  // Content that was copied from an older release's version has a `note` in place of `about`.
  const description = about ? { about } : note && { note };
  return { text, settings, ...description, number, parent, time };
}

/**
 * Return the current version.
 * @param {Doc} doc
 */
export const current = (doc) =>
  /** @type {Version} */ (doc.versions.find((it) => it.number === doc.at));

/**
 * Return the version that Undo leads to.
 * @param {Doc} doc
 */
export const earlier = (doc) => doc.versions.find((it) => it.number === current(doc).parent);

/**
 * Return the version that Redo leads to.
 * @param {Doc} doc
 */
export const later = (doc) => doc.versions.findLast((it) => it.parent === doc.at);

/**
 * Return whether two versions have the same text and settings.
 * @param {Content} a
 * @param {Content} b
 */
export const sameContent = (a, b) =>
  a.text === b.text &&
  Object.keys({ ...a.settings, ...b.settings }).every((key) => a.settings[key] === b.settings[key]);

/**
 * Return the newest version that has some content, if any does.
 * @param {Doc} doc
 * @param {Content} content
 */
export const versionWith = (doc, content) =>
  doc.versions.findLast((it) => sameContent(it, content));

/**
 * Whether the user wrote or changed the current text. Changing only its settings does not count.
 * Version 1 is dropped only after hundreds of edits or if it is unreadable, so then it is theirs.
 * @param {Doc} doc
 */
export const isOwnWork = (doc) =>
  doc.origin === "own" || current(doc).text !== doc.versions.find((it) => it.number === 1)?.text;

/**
 * Make an existing version the current one.
 * @param {Doc} doc
 * @param {Version} version
 * @param {number} time
 */
export const movedTo = (doc, version, time) => revised(doc, { at: version.number }, time);

/**
 * Add a version, and make it the current one.
 * @param {Doc} doc
 * @param {Content} content
 * @param {number} time
 */
export function withVersion(doc, content, time) {
  const at = 1 + Math.max(...doc.versions.map((it) => it.number));
  const versions = [...doc.versions, versionOf(content, at, doc.at, time)];
  return revised(doc, { versions, at }, time);
}

/**
 * Put typed content into the current version, or into a new one if that version is too old. The
 * caller makes sure that the current version is the one being typed.
 * @param {Doc} doc
 * @param {Content} content
 * @param {number} time
 */
export function withTyping(doc, content, time) {
  const version = current(doc);
  if (time - version.time > TYPING_WINDOW) return withVersion(doc, content, time);
  const versions = doc.versions.map((it) => (it === version ? { ...version, ...content } : it));
  return revised(doc, { versions }, time);
}

/**
 * Add the versions that only another document has, without changing the current version.
 * @param {Doc} doc
 * @param {Doc} other
 */
export function withVersionsOf(doc, other) {
  let merged = doc;
  // Going back to `doc.at` after each one makes them all children of the current version.
  for (const version of other.versions.filter((it) => !versionWith(doc, it)))
    merged = { ...withVersion(merged, version, version.time), at: doc.at, time: doc.time };
  return merged;
}

/**
 * Keep only the given versions. Returns undefined if there are none.
 * @param {Doc} doc
 * @param {Version[]} versions
 * @returns {Doc | undefined}
 */
export function withOnly(doc, versions) {
  const shown = versions.find((it) => it.number === doc.at) ?? versions.at(-1);
  return shown && revised(doc, { versions, at: shown.number }, doc.time);
}

/**
 * Return how full these versions make a document, where 1 is at a limit.
 * @param {Version[]} versions
 */
function fullness(versions) {
  const characters = versions.reduce((sum, it) => sum + it.text.length, 0);
  return Math.max(versions.length / LIMITS.versions, characters / LIMITS.characters);
}

/**
 * Mark a nearly full document as warned, or drop the oldest versions of one that was warned before.
 * @param {Doc} doc
 * @returns {Doc}
 */
export function withinLimits(doc) {
  if (!doc.warned) return fullness(doc.versions) < NEARLY_FULL ? doc : { ...doc, warned: true };
  const versions = [...doc.versions];
  while (fullness(versions) > 1 && versions.length > 2 && versions[0].number !== doc.at)
    versions.shift();
  return { ...doc, versions };
}

/**
 * Whether a document has every version of another, and was changed at least as recently.
 * @param {Doc} doc
 * @param {Doc} other
 */
export const isAheadOf = (doc, other) =>
  doc.kind === other.kind &&
  doc.time >= other.time &&
  other.versions.every((it) => versionWith(doc, it));
