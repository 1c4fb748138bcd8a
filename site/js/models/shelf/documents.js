// A document is a maze or a piece of code, with every version of it. Nothing here changes one in place.
import * as v from "valibot";
import { newId } from "../model.js";

export const Content = v.object({
  text: v.string(),
  /** Those that belong to the text, such as its indexing. */
  settings: v.record(v.string(), v.string()),
  /** What to know it by in a list. Code that was typed needs nothing. */
  about: v.optional(
    v.variant("kind", [
      v.object({ kind: v.literal("maze"), size: v.number(), walls: v.number() }),
      v.object({ kind: v.literal("file"), name: v.string() }),
      v.object({ kind: v.picklist(["starter", "shared", "ours", "best"]) }),
    ]),
  ),
  /** The same in words. It is read, but no longer written. */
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
    /** Oldest first. */
    versions: v.array(Version),
    /** The number of the version on show. */
    at: Whole,
    /** Changes whenever `versions` or `at` does. */
    revision: v.string(),
    /** When it last did. */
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

/** A bot's file that was stored with no origin is known by its name in the first note. @param {Version} first @returns {"own" | "link" | "file"} */
const originOf = ({ number, note = "" }) => (number === 1 && /\.py$/i.test(note) ? "file" : "own");

/** Of a document that holds a bot. @param {{kind: string}} doc */
export const roleOf = ({ kind }) => v.parse(v.picklist(ROLES), kind);
export const ROLES = /** @type {const} */ (["solver", "architect"]);

/** What a new document of each kind is called. @type {Record<string, string>} */
const NAMES = {
  maze: "My maze",
  solver: "My solver",
  architect: "My architect",
  queens: "My entry",
  knot: "My entry",
};

export const LIMITS = { documents: 1000, versions: 500, characters: 10_000_000, name: 80 };
/** The share of a limit from which a document counts as nearly full. */
const NEARLY = 0.9;
/** Milliseconds for which typing goes on in one version. */
const SITTING = 60_000;

/** @param {Doc} doc @param {Partial<Doc>} changes @param {number} time @returns {Doc} */
const revised = (doc, changes, time) => ({ ...doc, ...changes, revision: newId(), time });

/** @param {string} kind @param {Content} content @param {number} time @param {Partial<Doc>} [labels] @returns {Doc} */
export function newDocument(kind, content, time, labels) {
  const [name, versions] = [NAMES[kind] ?? kind, [versionOf(content, 1, null, time)]];
  return {
    id: newId(),
    kind,
    name,
    origin: "own",
    versions,
    at: 1,
    revision: newId(),
    time,
    ...labels,
  };
}

/** @param {Content} content @param {number} number @param {number | null} parent @param {number} time @returns {Version} */
function versionOf({ text, settings, about, note }, number, parent, time) {
  return { text, settings, ...(about ? { about } : note && { note }), number, parent, time };
}

/** @param {Doc} doc */
export const current = (doc) =>
  /** @type {Version} */ (doc.versions.find((it) => it.number === doc.at));

/** The version that Undo leads to. @param {Doc} doc */
export const earlier = (doc) => doc.versions.find((it) => it.number === current(doc).parent);

/** The version that Redo leads to. @param {Doc} doc */
export const later = (doc) => doc.versions.findLast((it) => it.parent === doc.at);

/** @param {Content} a @param {Content} b */
export const sameContent = (a, b) =>
  a.text === b.text &&
  Object.keys({ ...a.settings, ...b.settings }).every((key) => a.settings[key] === b.settings[key]);

/** @param {Doc} doc @param {Content} content */
export const versionWith = (doc, content) =>
  doc.versions.findLast((it) => sameContent(it, content));

/** Whether the text on show is not someone else's as it came, whatever its settings. @param {Doc} doc */
export const isOwnWork = (doc) =>
  doc.origin === "own" || current(doc).text !== doc.versions.find((it) => it.number === 1)?.text;

/** @param {Doc} doc @param {Version} version @param {number} time */
export const movedTo = (doc, version, time) => revised(doc, { at: version.number }, time);

/** @param {Doc} doc @param {Content} content @param {number} time */
export function withVersion(doc, content, time) {
  const at = 1 + Math.max(...doc.versions.map((it) => it.number));
  const versions = [...doc.versions, versionOf(content, at, doc.at, time)];
  return revised(doc, { versions, at }, time);
}

/**
 * Go on typing in the current version, unless that is old.
 * @param {Doc} doc @param {Content} content @param {number} time
 */
export function withTyping(doc, content, time) {
  const version = current(doc);
  if (time - version.time > SITTING) return withVersion(doc, content, time);
  const versions = doc.versions.map((it) => (it === version ? { ...version, ...content } : it));
  return revised(doc, { versions }, time);
}

/** One document, with the versions that only another has as branches of its own. @param {Doc} doc @param {Doc} other */
export const withVersionsOf = (doc, other) =>
  other.versions
    .filter((it) => !versionWith(doc, it))
    .reduce(
      (whole, it) => ({ ...withVersion(whole, it, it.time), at: doc.at, time: doc.time }),
      doc,
    );

/** With only some of its versions, if any are left. @param {Doc} doc @param {Version[]} versions @returns {Doc | undefined} */
export function cutTo(doc, versions) {
  const shown = versions.find((it) => it.number === doc.at) ?? versions.at(-1);
  return shown && revised(doc, { versions, at: shown.number }, doc.time);
}

/** The greater share of its two limits that these versions take. @param {Version[]} versions */
function fullness(versions) {
  const characters = versions.reduce((sum, it) => sum + it.text.length, 0);
  return Math.max(versions.length / LIMITS.versions, characters / LIMITS.characters);
}

/** Marked as warned once it is nearly full, and only after that cut to its limits. @param {Doc} doc @returns {Doc} */
export function withinLimits(doc) {
  if (!doc.warned) return fullness(doc.versions) < NEARLY ? doc : { ...doc, warned: true };
  const versions = [...doc.versions];
  while (fullness(versions) > 1 && versions.length > 2 && versions[0].number !== doc.at)
    versions.shift();
  return { ...doc, versions };
}

/**
 * The name or, if it is taken, the same with a number. A number that ends it is counted on from
 * only if it is one of such a series, as a year is not.
 * @param {string} name @param {{name: string}[]} others
 */
export function freeName(name, others) {
  const taken = new Set(others.map((it) => it.name));
  const series = (/** @type {string} */ stem) => {
    const names = [stem];
    while (taken.has(names[names.length - 1])) names.push(`${stem} ${names.length + 1}`);
    return names;
  };
  const counted = series(name.replace(/ \d+$/, ""));
  return (counted.includes(name) ? counted : series(name)).at(-1) ?? name;
}

/** Whether one document has all that another has. @param {Doc} whole @param {Doc} part */
export const holdsAllOf = (whole, part) =>
  whole.kind === part.kind && part.versions.every((it) => versionWith(whole, it));
