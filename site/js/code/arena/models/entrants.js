// The bots on the shelf, and which of them are ticked to play.
import * as v from "valibot";
import { UserError } from "../../../shared/python/errors.js";
import {
  current,
  newDocument,
  roleOf,
  ROLES,
  withinLimits,
  withVersion,
} from "../../../shared/shelf/models/documents.js";
import { documentsOf, FULL, keepDocument } from "../../../shared/shelf/models/shelf.js";
import { recordKind } from "../../../shared/models/store.js";

/** @typedef {import("../../../shared/models/model.js").Dependencies} Dependencies */
/** @typedef {import("../../../shared/shelf/models/documents.js").Doc} Doc */

const PAGE = "arena";

/** The ids of the documents that are ticked. */
export const FIELD = recordKind({
  prefix: "field/",
  schema: v.array(v.string()),
  what: () => "choice of who plays",
  merge: (mine, theirs) => [...new Set([...mine, ...theirs])],
});

/** In the order of their names. @param {Dependencies} deps */
export async function shelvedBots(deps) {
  const [docs, ticked] = [await documentsOf(deps, ...ROLES), await deps.store.get(FIELD, PAGE)];
  return docs
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))
    .map((doc) => {
      const { text, about } = current(doc);
      return {
        id: doc.id,
        isTicked: Boolean(ticked?.includes(doc.id)),
        entry: { name: doc.name, role: roleOf(doc), code: text },
        problem: (about?.kind === "file" && about.problem) || "",
      };
    });
}

/** Those that play. @param {Dependencies} deps @returns {Promise<Py.Entry[]>} */
export const tickedEntries = async (deps) =>
  (await shelvedBots(deps)).filter((it) => it.isTicked && !it.problem).map((it) => it.entry);

/** @param {Dependencies} deps @param {string[]} ids @param {boolean} plays */
export const tick = ({ store }, ids, plays) =>
  store.transact(async (records) => {
    const others = ((await records.get(FIELD, PAGE)) ?? []).filter((it) => !ids.includes(it));
    records.put(FIELD, PAGE, plays ? [...others, ...ids] : others);
  });

/** @param {Doc} doc @param {string} file */
const cameFrom = ({ origin, versions }, file) =>
  origin === "file" &&
  versions.some(({ about, note }) => (about?.kind === "file" ? about.name : note) === file);

/**
 * Put a pupil's bots on the shelf, ticked, in place of the pupil's earlier ones. The earlier code
 * stays among their versions. A file that cannot be used is kept too, so that it has a row of marks.
 * @param {Dependencies} deps
 * @param {(Py.Entry & {problem?: string})[]} entries All with the same name.
 */
export async function addPupil(deps, entries) {
  const file = `${entries[0].name}.py`;
  const earlier = (await documentsOf(deps, ...ROLES)).filter((it) => cameFrom(it, file));
  const docs = [];
  for (const entry of entries) {
    const alike = earlier.filter((it) => it.kind === entry.role);
    const before = alike.find((it) => it.name === entry.name) ?? alike[0];
    docs.push(await keepBot(deps, entry, file, before));
  }
  const idsOf = (/** @type {Doc[]} */ some) => some.map((it) => it.id);
  await tick(deps, idsOf(earlier), false);
  await tick(deps, idsOf(docs), true);
  return { docs, replaces: earlier.length > 0 && docs.some((it) => !earlier.includes(it)) };
}

/**
 * @param {Dependencies} deps
 * @param {Py.Entry & {problem?: string}} entry
 * @param {string} file
 * @param {Doc} [before]
 */
async function keepBot(deps, { name, role, code, problem }, file, before) {
  // A file that could not be decoded has no code to compare.
  if (before && code && current(before).text === code) return before;
  /** @type {import("../../../shared/shelf/models/documents.js").Content} */
  const content = { text: code, settings: {}, about: { kind: "file", name: file, problem } };
  const now = deps.clock.now();
  const doc = before
    ? withinLimits(withVersion(before, content, now))
    : newDocument(role, content, now, { name, origin: "file" });
  const kept = await keepDocument(deps, doc, before?.revision ?? null);
  if (!kept) throw new UserError(FULL);
  return kept;
}
