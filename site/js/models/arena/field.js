// The bots on the shelf, and which of them are ticked to play.
import * as v from "valibot";
import { Refusal } from "../../python/errors.js";
import { current, newDocument, roleOf, ROLES } from "../shelf/documents.js";
import { documentsOf, FULL, keepDocument } from "../shelf/shelf.js";
import { recordKind } from "../store.js";

/** @typedef {import("../model.js").Given} Given */

const PAGE = "arena";

/** The ids of the documents that are ticked. */
export const FIELD = recordKind({
  prefix: "field/",
  schema: v.array(v.string()),
  what: () => "choice of who plays",
  merge: (mine, theirs) => [...new Set([...mine, ...theirs])],
});

/** In the order of their names. @param {Given} given */
export async function shelvedBots(given) {
  const [docs, ticked] = [await documentsOf(given, ...ROLES), await given.store.get(FIELD, PAGE)];
  return docs
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))
    .map((doc) => ({
      id: doc.id,
      plays: Boolean(ticked?.includes(doc.id)),
      entry: { name: doc.name, role: roleOf(doc), code: current(doc).text },
    }));
}

/** Those that play. @param {Given} given @param {string} [except] A document's id. @returns {Promise<Py.Entry[]>} */
export const tickedEntries = async (given, except) =>
  (await shelvedBots(given)).filter((it) => it.plays && it.id !== except).map((it) => it.entry);

/** @param {Given} given @param {string[]} ids @param {boolean} plays */
export const tick = ({ store }, ids, plays) =>
  store.transact(async (records) => {
    const others = ((await records.get(FIELD, PAGE)) ?? []).filter((it) => !ids.includes(it));
    records.put(FIELD, PAGE, plays ? [...others, ...ids] : others);
  });

/** Put a bot from a file on the shelf, ticked, unless it is there already. @param {Given} given @param {Py.Entry} entry @param {string} file Its name. */
export async function addBot(given, { name, role, code }, file) {
  /** @type {import("../shelf/documents.js").Content} */
  const content = { text: code, settings: {}, about: { kind: "file", name: file } };
  const fresh = newDocument(role, content, given.clock.now(), { name, origin: "file" });
  const same = (await documentsOf(given, role)).find((it) => {
    const { text, about, note } = current(it);
    return text === code && (about?.kind === "file" ? about.name : note) === file;
  });
  const doc = same ?? (await keepDocument(given, fresh, null));
  if (!doc) throw new Refusal(FULL);
  await tick(given, [doc.id], true);
  return doc;
}
