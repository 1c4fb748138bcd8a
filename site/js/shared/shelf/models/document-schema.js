// The stored form of a document: a maze or a piece of code that the visitor works on, with all its
// versions. documents.js has the functions on it.
//
// `v` is the schema library Valibot, which checks documents as they are read from storage.
import * as v from "valibot";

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
      // Code that came from the starter, a shared link, our golf entry, or the visitor's best one.
      v.object({ kind: v.picklist(["starter", "shared", "ours", "best"]) }),
    ]),
  ),
  /** What older releases stored in place of `about`: a sentence, or the name of a file. */
  note: v.optional(v.string()),
});

const Time = v.pipe(v.number(), v.finite());
const Whole = v.pipe(v.number(), v.integer());
const Version = v.object({
  ...Content.entries,
  /** Counts from 1 within a document. */
  number: Whole,
  /** The number of the version that Undo leads to. */
  parent: v.nullable(Whole),
  time: Time,
});

export const Doc = v.pipe(
  v.object({
    id: v.string(),
    /** "maze", a bot's role such as "solver", or a golf challenge such as "queens". */
    kind: v.string(),
    name: v.string(),
    /** When the user last renamed it. */
    renamed: v.optional(Time),
    /** Oldest first. */
    versions: v.array(Version),
    /** The number of the current version. */
    at: Whole,
    /** A random id that changes with `versions` or `at`, and so reveals another tab's edit. */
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
 * Infer the origin of a document that an older release stored without one. If it came from a file,
 * its first version has the file's name, such as "bot.py", as its `note`.
 * @param {Version} first
 * @returns {"own" | "link" | "file"}
 */
const originOf = ({ number, note = "" }) => (number === 1 && /\.py$/i.test(note) ? "file" : "own");
