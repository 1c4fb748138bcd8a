// The document type, and pure functions on it. A document (`Doc`) is a maze or a piece of code that
// the visitor works on, with all its versions. Each version names its parent, so they form a tree
// for Undo and Redo. Documents are immutable: each change returns a new one.
//
// For example, after two edits a document has versions 1, 2 and 3, and `at` is 3. Undo moves `at`
// to 2. Another edit then adds version 4, whose parent is 2, and version 3 stays in the list.
//
// `v` is the schema library Valibot, which checks documents as they are read from storage.
import * as v from "valibot";
import { newId } from "../../models/model.js";

/** What one version holds. */
export const Content = v.object({
  text: v.string(),
  /** Settings that belong to the text, such as a golf entry's indexing. */
  settings: v.record(v.string(), v.string()),
  /** Facts that identify the version in a list. Typed code has none. */
  about: v.optional(
    v.variant("kind", [
      v.object({ kind: v.literal("maze"), size: v.number(), walls: v.number() }),
      // `problem` says why the file cannot be used.
      v.object({ kind: v.literal("file"), name: v.string(), problem: v.optional(v.string()) }),
      v.object({ kind: v.picklist(["starter", "shared", "ours", "best"]) }),
    ]),
  ),
  /** The same facts as a sentence. It is read, but no longer written. */
  note: v.optional(v.string()),
});

const Time = v.pipe(v.number(), v.finite());
const Whole = v.pipe(v.number(), v.integer());
const Version = v.object({
  ...Content.entries,
  number: Whole,
  parent: v.nullable(Whole),
  time: Time,
});

export const Doc = v.pipe(
  v.object({
    id: v.string(),
    kind: v.string(),
    name: v.string(),
    /** When the user last renamed it. */
    renamed: v.optional(Time),
    /** Oldest first. */
    versions: v.array(Version),
    /** The number of the current version. */
    at: Whole,
    /** Changes whenever `versions` or `at` does. */
    revision: v.string(),
    /** When `revision` last changed. */
    time: Time,
    /** Where its first version came from. */
    origin: v.optional(v.picklist(["own", "link", "file"])),
    deleted: v.optional(v.boolean()),
    /** Whether its owner has been told that old versions will be dropped. */
    warned: v.optional(v.boolean()),
  }),
  v.check(({ versions, at }) => versions.some((it) => it.number === at)),
  v.transform((doc) => ({ ...doc, origin: doc.origin ?? originOf(doc.versions[0]) })),
);

/** @typedef {v.InferOutput<typeof Content>} Content */
/** @typedef {v.InferOutput<typeof Version>} Version */
/** @typedef {v.InferOutput<typeof Doc>} Doc */

/**
 * Infer the origin of a document stored without one. One from a file has that name as its note.
 * @param {Version} first
 * @returns {"own" | "link" | "file"}
 */
const originOf = ({ number, note = "" }) => (number === 1 && /\.py$/i.test(note) ? "file" : "own");

/**
 * Return the role of the bot that a document holds.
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
  return { text, settings, ...(about ? { about } : note && { note }), number, parent, time };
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
 * Put typed content into the current version, or into a new one if that version is too old.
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
  const missing = other.versions.filter((it) => !versionWith(doc, it));
  const { at, time } = doc; // Each added version is a child of the current one.
  return missing.reduce((sum, it) => ({ ...withVersion(sum, it, it.time), at, time }), doc);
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
 * Return the name, with a number added if it is taken. "Maze 2" becomes "Maze 3" only if "Maze" is
 * taken too, so that "Birthday 2026" keeps its year.
 * @param {string} name
 * @param {{name: string}[]} others
 */
export function freeName(name, others) {
  const taken = new Set(others.map((it) => it.name));
  // List "Maze", "Maze 2", "Maze 3" and so on, up to and including the first that is free.
  const series = (/** @type {string} */ stem) => {
    const names = [stem];
    while (taken.has(names[names.length - 1])) names.push(`${stem} ${names.length + 1}`);
    return names;
  };
  // If the name is in the series of its own stem, continue that series. Otherwise start a new one.
  const counted = series(name.replace(/ \d+$/, ""));
  return (counted.includes(name) ? counted : series(name)).at(-1) ?? name;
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
