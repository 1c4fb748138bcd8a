// The document that this tab is working on. It changes at once, and is stored soon after.
import { warn } from "../shared/messages.js";
import { keepInTab, recallInTab } from "../shared/storage.js";
import {
  current,
  isContent,
  LIMITS,
  movedTo,
  newDocument,
  sameContent,
  versionWith,
  withinLimits,
  withTyping,
  withVersion,
} from "./documents.js";
import { NAMES } from "./kinds.js";
import { migrate } from "./migration.js";
import { allDocuments, store } from "./shelf.js";

/** @typedef {import("./documents.js").Doc} Doc */
/** @typedef {import("./documents.js").Content} Content */

const migrated = migrate();
// A page that comes back from the browser's memory knows nothing of the work done since.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

/** Take back what has been said of the open document, which only holds until another is chosen. */
export let withdrawNews = () => {};

/** @param {string} text */
function tellNews(text) {
  withdrawNews();
  withdrawNews = warn(text);
}

/** The documents of a kind that are not deleted, latest first. @param {string} kind */
export async function documentsOf(kind) {
  await migrated;
  return (await allDocuments()).filter((it) => it.kind === kind && !it.deleted);
}

/** What this tab last showed of a kind. @param {string} kind @returns {{id: string, content: Content, unsaved: boolean} | undefined} */
const lastInTab = (kind) => recallInTab(`open/${kind}`, (it) => isContent(it.content));

export class OpenDocument {
  /** Hears that the document has been stored, which may give it another name. */
  stored = () => {};
  /** Whether it shows an earlier version than the shelf has. A change then makes a new document. */
  isEarlier = false;
  /** The revision on the shelf that ours follows from. @type {string | null} */
  #base;
  #unsaved = false;
  #saving = Promise.resolve();
  /** Whether the current version is being typed in this page, so that more may be typed into it. */
  #typing = false;

  /** @param {Doc} doc @param {string | null} [base] None if it is not on the shelf as it stands. */
  constructor(doc, base = doc.revision) {
    this.doc = doc;
    this.#base = base;
  }

  /** A document that goes onto the shelf when it is first changed. @param {string} kind @param {Content} content */
  static fresh(kind, content, name = NAMES[kind]) {
    return new OpenDocument(newDocument(kind, name, content), null);
  }

  /** What this tab last had open, or else the latest of its kind. @param {string} kind @param {Content} blank */
  static async resume(kind, blank) {
    withdrawNews();
    const [docs, last] = [await documentsOf(kind), lastInTab(kind)];
    const doc = docs.find((it) => it.id === last?.id);
    if (last?.unsaved) {
      const open = doc ? new OpenDocument(doc) : OpenDocument.fresh(kind, blank);
      open.write(last.content);
      return open;
    }
    if (!doc || !last)
      return docs.length ? new OpenDocument(docs[0]) : OpenDocument.fresh(kind, blank);
    return OpenDocument.#showing(doc, last.content) ?? new OpenDocument(doc);
  }

  /** The document on the shelf that has, or once had, this content. @param {string} kind @param {Content} content */
  static async holding(kind, content) {
    const docs = await documentsOf(kind);
    const doc =
      docs.find((it) => sameContent(current(it), content)) ??
      docs.find((it) => versionWith(it, content));
    return doc && OpenDocument.#showing(doc, content);
  }

  /** @param {Doc} doc @param {Content} content */
  static #showing(doc, content) {
    if (sameContent(current(doc), content)) return new OpenDocument(doc);
    const version = versionWith(doc, content);
    if (!version) return undefined;
    tellNews(`This is an earlier version of “${doc.name}”. The latest is on the shelf.`);
    return Object.assign(new OpenDocument(movedTo(doc, version), null), { isEarlier: true });
  }

  get content() {
    return current(this.doc);
  }

  /** Make this the one that the tab comes back to. */
  remember() {
    const { id, kind } = this.doc;
    keepInTab(`open/${kind}`, { id, content: this.content, unsaved: this.#unsaved });
  }

  /** Keep the current version as it is, whatever is typed next. */
  seal() {
    this.#typing = false;
  }

  /** Add a version. @param {Content} content */
  write(content) {
    this.seal();
    if (!sameContent(content, this.content)) this.#change(withVersion(this.doc, content));
  }

  /** As `write`, but a run of typing makes one version. @param {Content} content */
  type(content) {
    if (sameContent(content, this.content)) return;
    this.#change(this.#typing ? withTyping(this.doc, content) : withVersion(this.doc, content));
    this.#typing = true;
  }

  /** @param {import("./documents.js").Version} version */
  moveTo(version) {
    this.#change(movedTo(this.doc, version));
  }

  /** Put it on the shelf now, changed or not. */
  save() {
    this.#change(this.doc);
    return this.#saving;
  }

  /** Wait until every change so far is on the shelf. */
  settled() {
    return this.#saving;
  }

  /** @param {Doc} doc */
  #change(doc) {
    const wasWarned = this.doc.warned;
    this.doc = withinLimits(doc);
    if (this.doc.warned && !wasWarned) {
      warn(
        `“${doc.name}” is near its limit of ${LIMITS.versions} versions or ${LIMITS.characters / 1e6} million ` +
          "characters. Past that its oldest versions are dropped. To keep them, duplicate it on the shelf.",
      );
    }
    this.#unsaved = true;
    this.remember();
    this.#saving = this.#saving.then(() => this.#store());
  }

  async #store() {
    if (!this.#unsaved) return;
    const sent = this.doc;
    const stored = await store(sent, this.#base);
    if (!stored) return;
    if (stored.id !== sent.id) {
      const cause = this.isEarlier ? "has a later version" : "was changed in another tab";
      this.isEarlier = false;
      tellNews(
        `“${sent.name}” ${cause}, so this goes on as “${stored.name}”. Both are on the shelf.`,
      );
    }
    const isRemembered = lastInTab(sent.kind)?.id === sent.id;
    this.#unsaved = this.doc.revision !== sent.revision;
    this.#base = stored.revision;
    this.doc = { ...this.doc, id: stored.id, name: stored.name };
    if (isRemembered) this.remember();
    this.stored();
  }
}
