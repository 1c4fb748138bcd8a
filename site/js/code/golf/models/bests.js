// Stores the visitor's shortest passing entry for each code golf challenge.
//
// In code golf, an "entry" is a program that solves a set problem (a "challenge") in as few bytes
// as it can. A best is stored with the settings under which it passed: `index` says whether it
// counts from 0 or 1, and `input` how it reads its input.
import * as v from "valibot";
import { isOwnWork } from "../../../shared/shelf/models/documents.js";
import { recordKind } from "../../../shared/models/store.js";

/** @import { Records } from "../../../shared/models/records.js" */
/** @import { Store } from "../../../shared/models/store.js" */
/** @import { Doc } from "../../../shared/shelf/models/documents.js" */

const Best = v.object({
  code: v.string(),
  bytes: v.pipe(v.number(), v.minValue(1)),
  index: v.string(),
  input: v.optional(v.string()),
});
/** @typedef {v.InferOutput<typeof Best>} Best */

export const BEST = recordKind({
  prefix: "best/golf/",
  schema: Best,
  what: () => "best entry",
  merge: (mine, theirs) => (theirs.bytes < mine.bytes ? theirs : mine),
});

export class Bests {
  /**
   * @param {Store} store
   * @param {Pick<Py.GolfSetup, "starters" | "examples">} ourPrograms
   */
  constructor(store, { starters, examples }) {
    this.store = store;
    // The starter code and our example entries never count as the visitor's best.
    this.ourCode = new Set([starters, examples].flatMap(Object.values));
  }

  /**
   * Return the stored best for a challenge, if there is one and it is not one of our own programs.
   * @param {string} challenge
   * @param {Store | Records} [source] A transaction's records, to read it as part of that.
   */
  async of(challenge, source = this.store) {
    const best = await source.get(BEST, challenge);
    return best && !this.ourCode.has(best.code) ? best : undefined;
  }

  /**
   * Store an entry that has passed, if it is the visitor's own and their shortest.
   * @param {Doc} doc The document that was judged. Its `kind` is the challenge.
   * @param {Best} entry
   * @returns {Promise<"stored" | "ignored" | "shorter, but not own">} The last means that it beats
   *   the stored best, but the visitor did not write it.
   */
  offer(doc, entry) {
    const isOwn = isOwnWork(doc) && !this.ourCode.has(entry.code);
    return this.store.transact(async (records) => {
      const best = await this.of(doc.kind, records);
      if (best && best.bytes <= entry.bytes) return "ignored";
      if (!isOwn) return best ? "shorter, but not own" : "ignored";
      records.put(BEST, doc.kind, entry);
      return "stored";
    });
  }
}
