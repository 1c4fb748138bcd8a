// Remembers which kind of code (such as "solver" or "architect") was last open on a page. Each tab
// remembers its own, and a new tab starts with the latest from any tab.
import { CHOICE } from "../../../shared/shelf/models/choice.js";

/** @import { Dependencies } from "../../../shared/models/model.js" */

/**
 * @param {Dependencies} deps
 * @param {string} page
 */
export const lastKind = async ({ store }, page) =>
  store.getInTab(CHOICE.prefix + page, CHOICE.schema) ?? store.get(CHOICE, page);

/**
 * @param {Dependencies} deps
 * @param {string} page
 * @param {string} kind
 */
export function rememberKind({ store, report }, page, kind) {
  if (store.getInTab(CHOICE.prefix + page, CHOICE.schema) === kind) return;
  store.setInTab(CHOICE.prefix + page, kind);
  store.put(CHOICE, page, kind).catch(report);
}
