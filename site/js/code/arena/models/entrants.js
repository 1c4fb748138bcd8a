// The visitor's own maze bots in the arena, the page for tournaments: which are saved, and which of
// those are ticked to play. A teacher can add pupils' files here.
//
// The "shelf" is the visitor's saved work in this browser. It holds "documents", each of which is a
// maze or a piece of code with all its versions. A bot's "role" is architect, which builds mazes,
// or solver, which walks through them.
//
// `deps` holds the browser's store and clock. An "entry" is a bot as Python takes it: its name,
// role and code. `keepDocument` saves a document on the shelf.
import * as v from "valibot";
import { UserError } from "../../../shared/python/errors.js";
import * as documents from "../../../shared/shelf/models/documents.js";
import { documentsOf, FULL, keepDocument } from "../../../shared/shelf/models/shelf.js";
import { recordKind } from "../../../shared/models/store.js";

/** @import { Dependencies } from "../../../shared/models/model.js" */
/** @import { Content, Doc } from "../../../shared/shelf/models/documents.js" */

const PAGE = "arena";

/**
 * The stored list of the ids of the documents that are ticked. `merge` is used when this page's
 * list (`mine`) meets one from another tab or a backup file (`theirs`): a tick in either stays.
 */
export const TICKED = recordKind({
  prefix: "field/",
  schema: v.array(v.string()),
  what: () => "choice of who plays",
  merge: (mine, theirs) => [...new Set([...mine, ...theirs])],
});

/**
 * Return all the stored bots, sorted by name. A bot's `problem` says why it cannot play, or is "".
 * @param {Dependencies} deps
 */
export async function shelvedBots(deps) {
  const docs = await documentsOf(deps, ...documents.ROLES);
  const ticked = await deps.store.get(TICKED, PAGE);
  return docs
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))
    .map((doc) => {
      const { text, about } = documents.current(doc);
      return {
        id: doc.id,
        isTicked: Boolean(ticked?.includes(doc.id)),
        entry: { name: doc.name, role: documents.roleOf(doc), code: text },
        problem: (about?.kind === "file" && about.problem) || "",
      };
    });
}

/**
 * Return the bots that are ticked and able to play.
 * @param {Dependencies} deps
 * @returns {Promise<Py.Entry[]>}
 */
export const tickedEntries = async (deps) =>
  (await shelvedBots(deps)).filter((it) => it.isTicked && !it.problem).map((it) => it.entry);

/**
 * Tick or untick some bots.
 * @param {Dependencies} deps
 * @param {string[]} ids
 * @param {boolean} plays
 */
export const tick = ({ store }, ids, plays) =>
  store.transact(async (records) => {
    const others = ((await records.get(TICKED, PAGE)) ?? []).filter((it) => !ids.includes(it));
    records.put(TICKED, PAGE, plays ? [...others, ...ids] : others);
  });

/**
 * Return whether a document was added from a file with this name.
 * @param {Doc} doc
 * @param {string} file
 */
const cameFrom = ({ origin, versions }, file) =>
  origin === "file" &&
  // Versions from an earlier release have the file's name in `note`, and no `about`.
  versions.some(({ about, note }) => (about?.kind === "file" ? about.name : note) === file);

/**
 * Save the bots from one pupil's file, which may hold a solver, an architect or both, and tick
 * them. A file that cannot be used is saved too, so that the pupil appears in the teacher's table
 * of marks.
 *
 * For example, ada.py is added again with a changed solver and no architect. Ada's solver document
 * gets a new version, and her old architect stays on the shelf but is unticked.
 * @param {Dependencies} deps
 * @param {(Py.Entry & {problem?: string})[]} entries All with the same name.
 * @returns {Promise<{docs: Doc[], replaces: boolean}>} The pupil's documents as they now are, and
 *   whether this file changed or added to the code from an earlier file of the same name.
 */
export async function addPupil(deps, entries) {
  const file = `${entries[0].name}.py`;
  const earlier = (await documentsOf(deps, ...documents.ROLES)).filter((it) => cameFrom(it, file));
  const docs = [];
  for (const entry of entries) {
    // Update the earlier document of this role. If there are several, prefer one with the pupil's
    // name.
    const alike = earlier.filter((it) => it.kind === entry.role);
    const before = alike.find((it) => it.name === entry.name) ?? alike[0];
    docs.push(await keepBot(deps, entry, file, before));
  }
  const idsOf = (/** @type {Doc[]} */ some) => some.map((it) => it.id);
  await tick(deps, idsOf(earlier), false);
  await tick(deps, idsOf(docs), true);
  // `keepBot` returns the earlier object itself if its code is the same, so any other is a change.
  return { docs, replaces: earlier.length > 0 && docs.some((it) => !earlier.includes(it)) };
}

/**
 * Store one bot, as a new version of the earlier document if there is one.
 * @param {Dependencies} deps
 * @param {Py.Entry & {problem?: string}} entry
 * @param {string} file
 * @param {Doc} [before]
 */
async function keepBot(deps, { name, role, code, problem }, file, before) {
  // A file that could not be decoded has no code to compare.
  if (before && code && documents.current(before).text === code) return before;
  /** @type {Content} */
  const content = { text: code, settings: {}, about: { kind: "file", name: file, problem } };
  const now = deps.clock.now();
  const doc = before
    ? documents.withinLimits(documents.withVersion(before, content, now))
    : documents.newDocument(role, content, now, { name, origin: "file" });
  const kept = await keepDocument(deps, doc, before?.revision ?? null);
  if (!kept) throw new UserError(FULL);
  return kept;
}
