// A document is a maze or a piece of code, with every version of it. Nothing here changes one in place.

/**
 * @typedef {object} Content
 * @property {string} text
 * @property {Record<string, string>} settings Those that belong to the text, such as its indexing.
 * @property {string} [note] A few words by which to know it in a list.
 *
 * @typedef {Content & {number: number, parent: number | null, time: number}} Version
 *
 * @typedef {object} Doc
 * @property {string} id
 * @property {string} kind
 * @property {string} name
 * @property {Version[]} versions Oldest first.
 * @property {number} at The number of the version on show.
 * @property {string} revision Changes whenever `versions` or `at` does.
 * @property {number} time When it last did.
 * @property {boolean} [deleted]
 * @property {boolean} [warned] Whether its owner has been told that old versions will be dropped.
 */

export const LIMITS = { documents: 1000, versions: 500, characters: 10_000_000, name: 80 };
/** The share of a limit from which a document counts as nearly full. */
const NEARLY = 0.9;
/** Milliseconds for which typing goes on in one version. */
const SITTING = 60_000;

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** @param {Doc} doc @param {Partial<Doc>} changes @returns {Doc} */
const revised = (doc, changes) => ({ ...doc, ...changes, revision: newId(), time: Date.now() });

/** @param {string} kind @param {string} name @param {Content} content @returns {Doc} */
export function newDocument(kind, name, content) {
  const versions = [versionOf(content, 1, null)];
  return { id: newId(), kind, name, versions, at: 1, revision: newId(), time: Date.now() };
}

/** @param {Content} content @param {number} number @param {number | null} parent @returns {Version} */
function versionOf({ text, settings, note = "" }, number, parent) {
  return { text, settings, note, number, parent, time: Date.now() };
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

/** @param {Doc} doc @param {Version} version */
export const movedTo = (doc, version) => revised(doc, { at: version.number });

/** @param {Doc} doc @param {Content} content */
export function withVersion(doc, content) {
  const at = 1 + Math.max(...doc.versions.map((it) => it.number));
  return revised(doc, { versions: [...doc.versions, versionOf(content, at, doc.at)], at });
}

/**
 * Go on typing in the current version, unless that is old.
 * @param {Doc} doc @param {Content} content
 */
export function withTyping(doc, content) {
  const version = current(doc);
  if (Date.now() - version.time > SITTING) {
    return withVersion(doc, content);
  }
  const typed = { ...version, ...content };
  return revised(doc, { versions: doc.versions.map((it) => (it === version ? typed : it)) });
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

/** The name or, if it is taken, the same with a number. @param {string} name @param {Doc[]} others */
export function freeName(name, others) {
  const taken = new Set(others.map((it) => it.name));
  const stem = name.replace(/ \d+$/, "");
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${stem} ${number}`;
  return free;
}

/** Whether one document has all that another has. @param {Doc} whole @param {Doc} part */
export const holdsAllOf = (whole, part) =>
  whole.kind === part.kind && part.versions.every((it) => versionWith(whole, it));

export const isText = (/** @type {unknown} */ value) => typeof value === "string";

/** @param {any} it */
export const isContent = (it) =>
  isText(it?.text) && it.settings instanceof Object && Object.values(it.settings).every(isText);

/** @param {any} it */
export const isDocument = (it) =>
  [it?.id, it?.kind, it?.name, it?.revision].every(isText) &&
  Number.isFinite(it.time) &&
  Array.isArray(it.versions) &&
  it.versions.every(
    (/** @type {any} */ version) => isContent(version) && Number.isInteger(version.number),
  ) &&
  current(it) !== undefined;
